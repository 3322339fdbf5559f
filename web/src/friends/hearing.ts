import { computed, effect, signal, untracked } from "@preact/signals";
import { notify, session } from "../api";
import { opened } from "../api/game";
import { get, isLockedOut, reconnections, report } from "../api/http";
import type { Line } from "../api/schema";
import { t } from "../texts";
import { routeOf, table } from "./table";

/** Null until it has been fetched. */
export const chat = signal<Line[] | null>(null);
export const isChatOnShow = signal(false);
const readUpTo = signal(0);

function saidByOthersSince(at: number, lines: Line[]): Line[] {
  return lines.filter((line) => line.at > at && line.place !== table.peek()?.place);
}

export const unread = computed(() => saidByOthersSince(readUpTo.value, chat.value ?? []).length);

function takeIn(lines: Line[]): void {
  const before = chat.peek();
  chat.value = lines;
  if (!before || isChatOnShow.peek()) return;
  for (const { name, text, to } of saidByOthersSince(before.at(-1)?.at ?? 0, lines).slice(-3)) {
    const speaker = to === null ? name : `${name}, ${t("friends-to-you-alone")}`;
    notify(name ? `${speaker}: ${text}` : text);
  }
}

function followChat(): void {
  const lastWord = computed(() => table.value?.last_word);
  const readKey = computed(() => `chat read in ${session.value?.game}`); // not shown
  effect(() => {
    chat.value = null;
    readUpTo.value = opened.value ? Number(sessionStorage.getItem(readKey.peek())) : 0;
  });
  effect(() => {
    if (lastWord.value === undefined) return undefined;
    let isWanted = reconnections.value >= 0;
    get<Line[]>(routeOf("/chat")).then((lines) => isWanted && takeIn(lines), report);
    return () => {
      isWanted = false;
    };
  });
  effect(() => {
    const last = isChatOnShow.value && chat.value?.at(-1);
    if (!last) return;
    readUpTo.value = last.at;
    sessionStorage.setItem(readKey.peek(), String(last.at));
  });
}

/** The tab's title says when it is this seat's turn, and so does a notification if it is hidden. */
function followTurn(): void {
  const title = document.title;
  const turn = computed(() => {
    const now = session.value;
    return now?.withFriends && now.awaited && !now.waiting && !isLockedOut.value ? now.turn : null;
  });
  effect(() => {
    document.title = turn.value === null ? title : t("friends-tab-title", { title });
    if (turn.value === null || document.hasFocus() || !mayNotify()) return undefined;
    const body = untracked(() => session.value?.title);
    try {
      const notice = new Notification(t("friends-notification"), { body });
      notice.onclick = () => focus();
      return () => notice.close();
    } catch {
      return undefined; // Android allows a page none, even with permission.
    }
  });
}

/** Browsers offer notifications only to a page from this machine or over HTTPS. */
export const canNotify = isSecureContext && "Notification" in window; // not shown

function mayNotify(): boolean {
  return canNotify && Notification.permission === "granted";
}

export function heedFriends(): void {
  followChat();
  followTurn();
}
