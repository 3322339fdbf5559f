import { effect } from "@preact/signals";
import { t } from "../texts";
import { type OpenGame, opened, type Sitting, sitting } from "./game";
import { gamePath, post, report, ServerError } from "./http";
import { notify } from "./notices";
import type { Command, Message, Reply } from "./schema";
import { keepThumbnail } from "./thumbnail";
import { keepViews, wantedViews } from "./views";

export interface Result {
  ok: boolean;
  /** Why nothing happened, in words for the player. */
  refusal: string | null;
  /** What this seat saw happen, computer players' turns included. */
  messages: Message[];
}

const listeners = new Set<(result: Result) => void>();
const lastOrders = new WeakMap<Sitting, { order: string; result: Promise<Result> }>();

/** Gives a command, unless that very one is still on its way. The player is told of a refusal. */
export function send(command: Command): Promise<Result> {
  const giver = sitting.peek();
  const last = giver?.game.requestsUnderWay.peek() ? lastOrders.get(giver) : undefined;
  return last?.order === JSON.stringify(command) ? last.result : sendAnother(command);
}

/** Like `send`, for a command of which two are more than one, such as a purchase. */
export function sendAnother(command: Command): Promise<Result> {
  return enqueue("/commands", command);
}

let undos = 0;

export function undosGiven(): number {
  return undos;
}

/** Takes back the last command, if it rolled nothing and revealed nothing. */
export function undo(): Promise<Result> {
  undos += 1;
  return enqueue("/undo");
}

/** Lets the computer play this seat, a turn at a time so that the player can watch and stop it. */
export function autopilot(turns: number): void {
  const giver = sitting.peek();
  if (giver) setAutopilot(giver.game, giver.seat, turns);
}

export function stopAutopilot(seat: number): void {
  const game = opened.peek();
  if (game) setAutopilot(game, seat, 0);
}

function setAutopilot(game: OpenGame, seat: number, turns: number): void {
  game.autopilots.value = { ...game.autopilots.peek(), [seat]: Math.max(0, turns) };
}

// In hot-seat play a seat's autopilot waits for its turn, and plays it behind the curtain.
effect(() => {
  const game = opened.value;
  if (!game || game.requestsUnderWay.value > 0) return;
  const { seat, awaited } = game.status.value;
  if (!game.autopilots.value[seat] || !awaited) return;
  void game.inOrder(async () => {
    const { ok } = await deliver(game, seat, "/autopilot");
    setAutopilot(game, seat, ok ? (game.autopilots.peek()[seat] ?? 0) - 1 : 0);
  });
});

/** Hears of every accepted command, for animation. Returns the way to stop listening. */
export function onOutcome(listener: (result: Result) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Commands go one at a time, in order, to the game in which they were given. */
function enqueue(route: string, command?: Command): Promise<Result> {
  const giver = sitting.peek();
  if (!giver) return Promise.resolve(refused(t("api-no-game")));
  const { game, seat } = giver;
  const delivery = game.inOrder(async () =>
    game.chair.peek() === giver
      ? deliver(game, seat, route, command)
      : refused(t("api-chair-passed")),
  );
  const result = giver.during(delivery);
  lastOrders.set(giver, { order: JSON.stringify(command ?? route), result });
  return result;
}

async function deliver(
  game: OpenGame,
  seat: number,
  route: string,
  command?: Command,
): Promise<Result> {
  const [before, watcher] = [game.status.peek(), game.chair.peek()];
  const views = watcher?.isOver === false ? wantedViews(command) : {};
  const move = { command, seat, revision: before.revision, views };
  let reply: Reply;
  try {
    reply = await post<Reply>(gamePath(before.game, route), move);
  } catch (error) {
    if (opened.peek() === game) report(error);
    return refused(error instanceof ServerError ? error.message : String(error));
  }
  if (watcher && !reply.refusal) keepViews(watcher, reply, route === "/commands");
  game.advance(reply.status);
  if (reply.refusal) {
    if (opened.peek() === game) notify(reply.refusal.text, "refusal");
    return refused(reply.refusal.text);
  }
  // The game may have been left, and opened again, while the command was on its way.
  if (opened.peek() !== game) opened.peek()?.advance(reply.status);
  const result = { ok: true, refusal: null, messages: reply.messages };
  if (watcher && !watcher.isOver) {
    for (const listener of listeners) listener(result);
    keepThumbnail(watcher);
  }
  return result;
}

function refused(refusal: string): Result {
  return { ok: false, refusal, messages: [] };
}
