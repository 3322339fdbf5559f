import { computed } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gamePath, get, post, reconnections, report, ServerError } from "./http";
import type { Command, Message, Reply, Screens, Verdict } from "./schema";
import { advance, asRead, commandsDone, session, status } from "./session";

type Screen = keyof Screens;
type Params<S extends Screen> = Screens[S]["params"];
type View<S extends Screen> = Screens[S]["view"];

/** Whose eyes we look through. Nothing fetched for one viewer is ever shown to another. */
const viewer = computed(() => {
  const now = session.value;
  return now && !now.handover ? `${now.game}/${now.seat}` : null;
});
const moment = computed(() => `${viewer.value}/${status.value?.revision}/${reconnections.value}`);

/** As many as the server sends with one reply. */
const MOST_VIEWS = 16;
const MESSAGES = "messages";

interface Answer<Content> {
  promise: Promise<Content>;
  arrived?: { content: Content };
}

const answers = new Map<string, Answer<unknown>>();
let answeredAt = "";

function currentAnswers(): typeof answers {
  if (answeredAt !== moment.peek()) answers.clear();
  answeredAt = moment.peek();
  return answers;
}

/** Screens that ask for the same thing at the same revision share one request. */
function once<Content>(
  key: string,
  ask: (game: string, seat: number) => Promise<Content>,
): Promise<Content> {
  const now = status.peek();
  if (!now) return Promise.reject(new ServerError("No game is open.", 0));
  const known = currentAnswers().get(key);
  if (known) return known.promise as Promise<Content>;
  const askedBy = viewer.peek();
  // A command that is on its way may bring the answer, or pass the chair to another player.
  const askAfterCommands = async (): Promise<Content> => {
    await commandsDone();
    if (viewer.peek() !== askedBy) throw new ServerError("Another seat is to move.", 0);
    const newer = currentAnswers().get(key);
    return newer && newer !== answer
      ? (newer.promise as Promise<Content>)
      : asRead(ask(now.game, now.seat));
  };
  const answer: Answer<Content> = {
    promise: askAfterCommands().then((content) => {
      answer.arrived = { content };
      return content;
    }),
  };
  answers.set(key, answer);
  return answer.promise;
}

/** Keeps an answer current. The last one stays up while the next is on its way. */
function useAnswer<Content>(
  topic: string,
  key: string | null,
  ask: () => Promise<Content>,
): Content | undefined {
  const last = useRef<{ about: string; content: Content } | null>(null);
  const [, rerender] = useState({});
  const about = `${viewer.value}/${topic}`;
  const question = key && viewer.value && `${moment.value}/${key}`;
  const arrived = question ? currentAnswers().get(key)?.arrived : undefined;
  if (arrived) last.current = { about, content: arrived.content as Content };
  if (!question) last.current = null;
  // An ordinary effect would wait for the next frame before it even asked.
  useLayoutEffect(() => {
    if (!question || arrived) return undefined;
    let wanted = true;
    const show = (content: Content) => {
      last.current = { about, content };
      rerender({});
    };
    ask().then(
      (content) => wanted && show(content),
      (error) => wanted && report(error),
    );
    return () => {
      wanted = false;
    };
  }, [question]);
  return last.current?.about === about ? last.current.content : undefined;
}

function keyOf(screen: Screen, params?: object | null): string | null {
  return params === null ? null : `${screen}/${JSON.stringify(params ?? {})}`;
}

const watched = new Set<{ key: string; screen: Screen; params: object }>();

/** The views that a command asks to have back with its reply, which saves a round trip. */
export function wantedViews(command?: Command): Record<string, { screen: Screen; params: object }> {
  // A step is seen on the map, which need not wait for the top bar's forecasts.
  const wanted = [...watched].filter(({ screen }) => screen !== "gauges" || command?.do !== "move");
  const byKey = new Map(wanted.map(({ key, ...view }) => [key, view]));
  return Object.fromEntries([...byKey].slice(0, MOST_VIEWS));
}

/** Moves on to a reply's revision, with its views. `addsOnly` unless it takes something back. */
export function takeReply(reply: Reply, addsOnly: boolean): void {
  const [before, heard] = [status.peek(), currentAnswers().get(MESSAGES)];
  advance(reply.status);
  if (reply.refusal || status.peek() !== reply.status || before?.seat !== reply.status.seat) return;
  const known = currentAnswers();
  for (const [key, view] of Object.entries(reply.views)) {
    const content = view ?? undefined;
    known.set(key, { promise: Promise.resolve(content), arrived: { content } });
  }
  const isQuiet = addsOnly && reply.messages.length === 0 && before.turn === reply.status.turn;
  if (isQuiet && heard?.arrived) known.set(MESSAGES, heard);
}

/** A screen's view, or undefined when its subject is gone or is not this seat's to see. */
export function fetchView<S extends Screen>(
  screen: S,
  params?: Params<S>,
): Promise<View<S> | undefined> {
  return once(keyOf(screen, params) ?? screen, async (game, seat) => {
    const query = { seat, params: JSON.stringify(params ?? {}) };
    return (await get<View<S> | null>(gamePath(game, `/views/${screen}`), query)) ?? undefined;
  });
}

/** Has a view come back with every command's reply, as it may be wanted straight after. */
export function useViewAtHand<S extends Screen>(screen: S, params?: Params<S> | null): void {
  const key = keyOf(screen, params);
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
  return useAnswer(screen, keyOf(screen, params), () => fetchView(screen, params ?? undefined));
}

/** A screen's view, kept current through every command. With `null` params, nothing is fetched. */
export function useView<S extends Screen>(
  screen: S,
  params?: Params<S> | null,
): View<S> | undefined {
  useViewAtHand(screen, params);
  return useLateView(screen, params);
}

/** Like `useView`, and calls `leave` once the view's subject is gone. */
export function useViewOrLeave<S extends Screen>(
  leave: () => void,
  screen: S,
  params?: Params<S>,
): View<S> | undefined {
  const view = useView(screen, params);
  const answer = currentAnswers().get(keyOf(screen, params) ?? screen)?.arrived;
  const isGone = answer !== undefined && answer.content === undefined;
  useLayoutEffect(() => {
    if (isGone) leave();
  }, [isGone]);
  return view;
}

/** Why a command would be refused now, or null. */
export function useCheck(command: Command | null): string | null {
  const key = JSON.stringify(command);
  const verdict = useAnswer("check", command && key, () =>
    once(key, (game, seat) => post<Verdict>(gamePath(game, "/checks"), { seat, command })),
  );
  return verdict?.refusal?.text ?? null;
}

/** What this seat has been told in recent turns, oldest first. */
export function useMessages(): Message[] | undefined {
  return useAnswer(MESSAGES, MESSAGES, () =>
    once(MESSAGES, (game, seat) => get<Message[]>(gamePath(game, "/messages"), { seat })),
  );
}
