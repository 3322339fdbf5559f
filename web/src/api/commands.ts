import { gamePath, post, report, ServerError } from "./http";
import { notify } from "./notices";
import type { Command, Message, Reply, Status } from "./schema";
import { autopilotTurns, busy, inOrder, status } from "./session";
import { keepThumbnail } from "./thumbnail";
import { takeReply, wantedViews } from "./views";

export interface Result {
  ok: boolean;
  /** Why nothing happened, in words for the player. */
  refusal: string | null;
  /** What this seat saw happen, computer players' turns included. */
  messages: Message[];
}

const listeners = new Set<(result: Result) => void>();
let last: { order: string; result: Promise<Result> } | undefined;

let inSecondClick = false;
for (const kind of ["click", "keydown", "pointerdown"] as const) {
  const note = (event: UIEvent) => {
    inSecondClick = kind === "click" && event.detail === 2;
  };
  window.addEventListener(kind, note, { capture: true });
}

/** Gives a command. Commands go one at a time, in order; the player is told of a refusal. */
export function send(command: Command): Promise<Result> {
  const order = JSON.stringify(command);
  const doubled = last?.order === order && (inSecondClick || busy.peek());
  inSecondClick = false;
  if (!last || !doubled) last = { order, result: enqueue("/commands", command) };
  return last.result;
}

let undos = 0;

export function undosGiven(): number {
  return undos;
}

/** Takes back the last command, if it rolled nothing and revealed nothing. */
export function undo(): Promise<Result> {
  last = undefined;
  undos += 1;
  return enqueue("/undo");
}

/** Lets the computer play this seat, a turn at a time so that the player can watch and stop it. */
export async function autopilot(turns: number): Promise<void> {
  const running = autopilotTurns.peek() > 0;
  autopilotTurns.value = turns;
  if (running) return;
  const seat = status.peek()?.seat;
  while (autopilotTurns.peek() > 0) {
    const { ok } = await enqueue("/autopilot");
    const now = status.peek();
    const goOn = ok && now?.seat === seat && !now?.ended;
    autopilotTurns.value = goOn ? Math.max(0, autopilotTurns.peek() - 1) : 0;
  }
}

export function stopAutopilot(): void {
  autopilotTurns.value = 0;
}

/** Hears of every accepted command, for animation. Returns the way to stop listening. */
export function onOutcome(listener: (result: Result) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function enqueue(route: string, command?: Command): Promise<Result> {
  const givenIn = status.peek();
  if (!givenIn) return Promise.resolve(refused("No game is open."));
  return inOrder(() => deliver(givenIn, route, command));
}

async function deliver({ game, seat }: Status, route: string, command?: Command): Promise<Result> {
  const revision = status.peek()?.revision ?? 0;
  const views = wantedViews(command);
  let outcome: Reply;
  try {
    outcome = await post<Reply>(gamePath(game, route), { command, seat, revision, views });
  } catch (error) {
    report(error);
    return refused(error instanceof ServerError ? error.message : String(error));
  }
  takeReply(outcome, route === "/commands");
  if (outcome.refusal) {
    notify(outcome.refusal.text, "refusal");
    return refused(outcome.refusal.text);
  }
  const result = { ok: true, refusal: null, messages: outcome.messages };
  for (const listener of listeners) listener(result);
  keepThumbnail(outcome.status);
  return result;
}

function refused(refusal: string): Result {
  return { ok: false, refusal, messages: [] };
}
