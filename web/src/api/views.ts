import { useLayoutEffect } from "preact/hooks";
import { fetchAnswer, filedUnder, type Question, useAnswer } from "./answers";
import type { Sitting } from "./game";
import { get, post } from "./http";
import type { Command, Message, Reply, Screens, Verdict } from "./schema";

type Screen = keyof Screens;
type Params<S extends Screen> = Screens[S]["params"];
type View<S extends Screen> = Screens[S]["view"];

/** As many as the server sends with one reply. */
const MOST_VIEWS = 16;

const MESSAGES: Question<Message[]> = {
  key: "messages",
  ask: (path, seat) => get(path("/messages"), { seat }),
};

/** Its answer is null when the view's subject is gone or is not this seat's to see. */
function viewOf<S extends Screen>(screen: S, given?: Params<S>): Question<View<S> | null> {
  const params = JSON.stringify(given ?? {});
  return {
    key: `${screen}/${params}`,
    ask: (path, seat) => get(path(`/views/${screen}`), { seat, params }),
  };
}

const watched = new Set<{ key: string; screen: Screen; params: object }>();

/** The views that a command asks to have back with its reply, which saves a round trip. */
export function wantedViews(command?: Command): Record<string, { screen: Screen; params: object }> {
  // A step is seen on the map, which need not wait for the top bar's forecasts.
  const wanted = [...watched].filter(({ screen }) => screen !== "gauges" || command?.do !== "move");
  const byKey = new Map(wanted.map(({ key, ...view }) => [key, view]));
  return Object.fromEntries([...byKey].slice(0, MOST_VIEWS));
}

/** Files the views of a reply that is about to be taken in. `addsOnly` unless it is an undo's. */
export function keepViews({ game, answers }: Sitting, reply: Reply, addsOnly: boolean): void {
  const [before, { edition, turn }] = [game.status.peek(), reply.status];
  const heard = answers.getQueryData(filedUnder(MESSAGES.key, before.edition));
  answers.removeQueries({ fetchStatus: "idle" });
  for (const [key, view] of Object.entries(reply.views)) {
    answers.setQueryData(filedUnder(key, edition), view);
  }
  const isNext = edition === before.edition + 1 && turn === before.turn;
  const isQuiet = addsOnly && isNext && reply.messages.length === 0;
  if (isQuiet) answers.setQueryData(filedUnder(MESSAGES.key, edition), heard);
}

/** A screen's view, or undefined when its subject is gone or is not this seat's to see. */
export async function fetchView<S extends Screen>(
  screen: S,
  params?: Params<S>,
): Promise<View<S> | undefined> {
  return (await fetchAnswer(viewOf(screen, params))) ?? undefined;
}

/** Has a view come back with every command's reply, as it may be wanted straight after. */
export function useViewAtHand<S extends Screen>(screen: S, params?: Params<S> | null): void {
  const key = params === null ? null : viewOf(screen, params).key;
  useLayoutEffect(() => {
    if (!key) return undefined;
    const view = { key, screen, params: params ?? {} };
    watched.add(view);
    return () => void watched.delete(view);
  }, [key]);
}

/** A view that is slow to work out. It is fetched after a command's reply, and never delays it. */
export function useLateView<S extends Screen>(
  screen: S,
  params?: Params<S> | null,
): View<S> | undefined {
  return useAnswer(screen, params === null ? null : viewOf(screen, params)) ?? undefined;
}

/** A screen's view, kept current through every command. With `null` params, nothing is fetched. */
export function useView<S extends Screen>(
  screen: S,
  params?: Params<S> | null,
): View<S> | undefined {
  useViewAtHand(screen, params);
  return useLateView(screen, params);
}

/** Like `useView`, but null once the view's subject is gone. */
export function useViewOrNull<S extends Screen>(screen: S, params?: Params<S>) {
  useViewAtHand(screen, params);
  return useAnswer(screen, viewOf(screen, params));
}

/** Why a command would be refused now, or null. */
export function useCheck(command: Command | null): string | null {
  const trial: Question<Verdict> = {
    key: JSON.stringify(command),
    ask: (path, seat) => post(path("/checks"), { seat, command }),
  };
  return useAnswer("check", command && trial)?.refusal?.text ?? null;
}

/** What this seat has been told in recent turns, oldest first. */
export function useMessages(): Message[] | undefined {
  return useAnswer(MESSAGES.key, MESSAGES);
}
