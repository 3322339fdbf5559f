import { computed } from "@preact/signals";
import { afterSitting, OpenGame, opened, Sitting } from "./game";
import { gamePath, get, reconnections, report } from "./http";
import { dismissAll } from "./notices";
import type { Lobby, Person, Status } from "./schema";

export interface Session {
  game: string;
  title: string;
  /** Whose view is shown, and on whose behalf commands are sent. */
  seat: number;
  revision: number;
  /** Rises whenever this seat has something new to read. */
  edition: number;
  awaited: boolean;
  withFriends: boolean;
  together: boolean;
  /** Friends are in the waiting room. */
  waiting: boolean;
  guest: boolean;
  turn: number;
  canUndo: boolean;
  ended: boolean;
  hotSeat: boolean;
  /** Turns that the autopilot has still to play for this seat. */
  autopilotTurns: number;
  /** Tells this spell in the chair from every other. Null behind the hot-seat curtain. */
  sitting: number | null;
  people: (Person & { autopilotTurns: number })[];
  /** What a 1994 file held that this game does not. */
  leftOut: string[];
}

/** A command is on its way. It is kept out of the session, which every panel follows. */
export const busy = computed(() => (opened.value?.requestsUnderWay.value ?? 0) > 0);

export const session = computed<Session | null>(() => {
  const game = opened.value;
  if (!game) return null;
  const [now, seat, autopilots] = [game.status.value, game.called.value, game.autopilots.value];
  return {
    game: now.game,
    title: now.title,
    seat,
    revision: now.revision,
    edition: now.edition,
    awaited: now.awaited,
    withFriends: now.play !== "hot_seat",
    together: now.play === "together",
    waiting: now.waiting,
    guest: now.guest,
    turn: now.turn,
    canUndo: now.can_undo,
    ended: now.ended,
    hotSeat: now.hot_seat,
    autopilotTurns: autopilots[seat] ?? 0,
    sitting: game.chair.value?.id ?? null,
    people: now.people.map((each) => ({ ...each, autopilotTurns: autopilots[each.seat] ?? 0 })),
    leftOut: now.left_out,
  };
});

export function useSession(): Session | null {
  return session.value;
}

let awaitedOpening: Promise<Status> | null = null;

/** Shows the game that a request brings, unless the player has gone elsewhere meanwhile. */
export async function openGame(opening: Promise<Status>): Promise<void> {
  awaitedOpening = opening;
  try {
    const status = await opening;
    if (awaitedOpening === opening) show(new OpenGame(status));
  } catch (error) {
    if (awaitedOpening === opening) report(error);
  }
}

export function leaveGame(): void {
  awaitedOpening = null;
  show(null);
}

function show(game: OpenGame | null): void {
  dismissAll();
  opened.value = game;
}

/** The next hot-seat player says that the screen is theirs. */
export function takeSeat(): void {
  const game = opened.peek();
  if (game) game.chair.value = new Sitting(game, game.called.peek());
}

/** Once the game is over, draws the curtain so that another person can read their ending. */
export function passChair(seat: number): void {
  opened.peek()?.call(seat);
}

/** Opens the game in the address, or the one the server was started with. Await it once. */
export async function resumeGame(): Promise<void> {
  const query = new URLSearchParams(location.search);
  if (query.has("start")) return;
  try {
    const game = query.get("game") ?? (await get<Lobby>("/lobby")).launched;
    if (game) await openGame(get<Status>(gamePath(game)));
  } catch (error) {
    report(error);
  }
}

/** Catches up with whatever another tab, or a restarted server, has made of the game. */
async function refresh(): Promise<void> {
  const game = opened.peek();
  if (!game) return;
  try {
    game.advance(await get<Status>(gamePath(game.status.peek().game)));
  } catch (error) {
    if (opened.peek() === game) report(error);
  }
}

afterSitting(dismissAll);
reconnections.subscribe(refresh);
// Back can bring a page out of the browser's cache just as it was left.
addEventListener("pagehide", () => {
  const now = session.peek();
  if (now?.hotSeat) passChair(now.seat);
});
document.addEventListener("visibilitychange", () => document.hidden || refresh());
