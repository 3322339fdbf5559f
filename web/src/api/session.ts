import { computed, signal } from "@preact/signals";
import { gamePath, get, reconnections, report } from "./http";
import type { Lobby, Status } from "./schema";

export interface Session {
  game: string;
  title: string;
  /** Whose view is shown, and on whose behalf commands are sent. */
  seat: number;
  revision: number;
  turn: number;
  canUndo: boolean;
  /** Turns that the autopilot has still to play. */
  autopilotTurns: number;
  /** In hot-seat play, the nation whose player must take the chair before anything is shown. */
  handover: string | null;
  /** What a 1994 file held that this game does not. */
  leftOut: string[];
}

export const status = signal<Status | null>(null);
const requestsUnderWay = signal(0);
/** A command is on its way. It is kept out of the session, which every panel follows. */
export const busy = computed(() => requestsUnderWay.value > 0);
export const autopilotTurns = signal(0);
const seatInChair = signal<number | null>(null);

export const session = computed<Session | null>(() => {
  const now = status.value;
  if (!now) return null;
  const mustHandOver = now.hot_seat && seatInChair.value !== now.seat;
  return {
    game: now.game,
    title: now.title,
    seat: now.seat,
    revision: now.revision,
    turn: now.turn,
    canUndo: now.can_undo,
    autopilotTurns: autopilotTurns.value,
    handover: mustHandOver ? now.nation : null,
    leftOut: now.left_out,
  };
});

let queue: Promise<unknown> = Promise.resolve();

/** Resolves once every command given so far has been answered. */
export function commandsDone(): Promise<unknown> {
  return queue;
}

const reads = new Set<Promise<unknown>>();

/** Notes a request for a seat's view, which the server would refuse once the chair has passed. */
export function asRead<Content>(request: Promise<Content>): Promise<Content> {
  reads.add(request);
  return request.finally(() => reads.delete(request));
}

function readsDone(): Promise<unknown> | null {
  return status.peek()?.hot_seat ? Promise.allSettled(reads) : null;
}

/** Makes a request that changes the game, after those that were asked for before it. */
export function inOrder<Result>(request: () => Promise<Result>): Promise<Result> {
  requestsUnderWay.value += 1;
  const result = queue
    .then(readsDone)
    .then(request)
    .finally(() => {
      requestsUnderWay.value -= 1;
    });
  queue = result.catch(() => null);
  return result;
}

export function useSession(): Session | null {
  return session.value;
}

/** Shows a game, and names it in the address so that reloading the page returns to it. */
export function openGame(opened: Status): void {
  seatInChair.value = null;
  status.value = opened;
  history.replaceState(null, "", `/?game=${encodeURIComponent(opened.game)}${location.hash}`);
}

export function leaveGame(): void {
  autopilotTurns.value = 0;
  status.value = null;
  history.replaceState(null, "", "/?start");
}

/** The next hot-seat player says that the screen is theirs. */
export function takeSeat(): void {
  seatInChair.value = status.value?.seat ?? null;
}

/** Opens the game in the address, or the one the server was started with. Await it once. */
export async function resumeGame(): Promise<void> {
  const query = new URLSearchParams(location.search);
  if (query.has("start")) return;
  try {
    const game = query.get("game") ?? (await get<Lobby>("/lobby")).launched;
    if (game) openGame(await get<Status>(gamePath(game)));
  } catch (error) {
    report(error);
  }
}

/** Takes in news of the open game, unless something newer has arrived meanwhile. */
export function advance(news: Status): void {
  const known = status.peek();
  if (known?.game === news.game && news.revision >= known.revision) status.value = news;
}

/** Catches up with whatever another tab, or a restarted server, has made of the game. */
export async function refresh(): Promise<void> {
  const game = status.peek()?.game;
  if (game) await get<Status>(gamePath(game)).then(advance, report);
}

reconnections.subscribe(refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
