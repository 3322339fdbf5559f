import { signal } from "@preact/signals";

export interface Notice {
  id: number;
  text: string;
  /** A refusal fades by itself; trouble stays until it is dismissed or its game is left. */
  kind: "info" | "refusal" | "trouble";
  /** It is true of every game, so it stays up from one to the next. */
  lasting: boolean;
}

const FADE_AFTER_MS = 5000;
export const notices = signal<Notice[]>([]);
let lastId = 0;

export function notify(text: string, kind: Notice["kind"] = "info", lasting = false): number {
  const id = ++lastId;
  const others = notices.peek().filter((notice) => notice.text !== text);
  notices.value = [...others, { id, text, kind, lasting }];
  if (kind !== "trouble") setTimeout(() => dismiss(id), FADE_AFTER_MS);
  return id;
}

export function dismiss(id: number): void {
  notices.value = notices.value.filter((notice) => notice.id !== id);
}

export function dismissAll(): void {
  notices.value = notices.peek().filter((notice) => notice.lasting);
}
