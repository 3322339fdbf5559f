import { signal } from "@preact/signals";

export interface Notice {
  id: number;
  text: string;
  /** A refusal fades by itself; trouble stays until it is dismissed or mended. */
  kind: "info" | "refusal" | "trouble";
}

const FADE_AFTER_MS = 5000;
const notices = signal<Notice[]>([]);
let lastId = 0;

export function notify(text: string, kind: Notice["kind"] = "info"): number {
  const id = ++lastId;
  notices.value = [...notices.value.filter((notice) => notice.text !== text), { id, text, kind }];
  if (kind !== "trouble") setTimeout(() => dismiss(id), FADE_AFTER_MS);
  return id;
}

export function dismiss(id: number): void {
  notices.value = notices.value.filter((notice) => notice.id !== id);
}

export function dismissAll(): void {
  notices.value = [];
}

export function useNotices(): Notice[] {
  return notices.value;
}
