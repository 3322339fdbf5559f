import { computed } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { gamePath, get, post, reconnections, report, ServerError } from "./http";
import type { Command, Message, Screens, Verdict } from "./schema";
import { session, status } from "./session";

type Screen = keyof Screens;
type Params<S extends Screen> = Screens[S]["params"];
type View<S extends Screen> = Screens[S]["view"];

/** Whose eyes we look through. Nothing fetched for one viewer is ever shown to another. */
const viewer = computed(() => {
  const now = session.value;
  return now && !now.handover ? `${now.game}/${now.seat}` : null;
});
const moment = computed(() => `${viewer.value}/${status.value?.revision}/${reconnections.value}`);

const fetched = new Map<string, Promise<unknown>>();
let fetchedAt = "";

/** Screens that ask for the same thing at the same revision share one request. */
function once<Reply>(
  key: string,
  ask: (game: string, seat: number) => Promise<Reply>,
): Promise<Reply> {
  const now = status.peek();
  if (!now) return Promise.reject(new ServerError("No game is open.", 0));
  if (fetchedAt !== moment.peek()) fetched.clear();
  fetchedAt = moment.peek();
  if (!fetched.has(key)) fetched.set(key, ask(now.game, now.seat));
  return fetched.get(key) as Promise<Reply>;
}

/** Keeps an answer current. The last one stays up while the next is on its way. */
function useAnswer<Reply>(
  topic: string,
  question: object | null,
  ask: () => Promise<Reply>,
): Reply | undefined {
  const [last, setLast] = useState<{ about: string; reply: Reply }>();
  const about = `${viewer.value}/${topic}`;
  const key = question && viewer.value && `${moment.value}/${topic}/${JSON.stringify(question)}`;
  // An ordinary effect would wait for the next frame before it even asked.
  useLayoutEffect(() => {
    if (!key) return setLast(undefined);
    let wanted = true;
    ask().then(
      (reply) => wanted && setLast({ about, reply }),
      (error) => wanted && report(error),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return key && last?.about === about ? last.reply : undefined;
}

/** A screen's view, or undefined when its subject is gone or is not this seat's to see. */
export function fetchView<S extends Screen>(
  screen: S,
  params?: Params<S>,
): Promise<View<S> | undefined> {
  const json = JSON.stringify(params ?? {});
  return once(`${screen}/${json}`, async (game, seat) => {
    const path = gamePath(game, `/views/${screen}`);
    return (await get<View<S> | null>(path, { seat, params: json })) ?? undefined;
  });
}

/** A screen's view, fetched anew after every command. With `null` params, nothing is fetched. */
export function useView<S extends Screen>(
  screen: S,
  params?: Params<S> | null,
): View<S> | undefined {
  const question = params === null ? null : (params ?? {});
  return useAnswer(screen, question, () => fetchView(screen, params ?? undefined));
}

/** Why a command would be refused now, or null. */
export function useCheck(command: Command | null): string | null {
  const verdict = useAnswer("check", command, () =>
    once(JSON.stringify(command), (game, seat) =>
      post<Verdict>(gamePath(game, "/checks"), { seat, command }),
    ),
  );
  return verdict?.refusal?.text ?? null;
}

/** What this seat has been told in recent turns, oldest first. */
export function useMessages(): Message[] | undefined {
  return useAnswer("messages", {}, () =>
    once("messages", (game, seat) => get<Message[]>(gamePath(game, "/messages"), { seat })),
  );
}
