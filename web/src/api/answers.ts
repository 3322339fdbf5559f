import { hashKey, QueryObserver } from "@tanstack/query-core";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../texts";
import { type Sitting, sitting } from "./game";
import { gamePath, reconnections, report, ServerError } from "./http";

/** Something to ask the server about a game. Questions with the same key share one request. */
export interface Question<Content> {
  key: string;
  ask: (path: (route: string) => string, seat: number) => Promise<Content>;
}

/** An answer holds for one edition, and until a lost server comes back. */
export function filedUnder(key: string, edition: number) {
  return [edition, reconnections.value, key] as const;
}

function queryOf<Content>(asker: Sitting, question: Question<Content>) {
  const { game, seat, answers } = asker;
  const { edition, game: id } = game.status.value;
  const queryFn = async (): Promise<Content> => {
    // A command that is on its way may bring the answer, or pass the chair to another player.
    await game.commandsDone();
    if (asker.isOver) throw new ServerError(t("api-chair-left"), 0);
    if (game.status.peek().edition !== edition) return answers.query(queryOf(asker, question));
    return game.asRead(question.ask((route) => gamePath(id, route), seat));
  };
  return { queryKey: filedUnder(question.key, edition), queryFn };
}

export function fetchAnswer<Content>(question: Question<Content>): Promise<Content> {
  const asker = sitting.peek();
  if (!asker) return Promise.reject(new ServerError(t("api-no-game"), 0));
  return asker.during(asker.answers.query(queryOf(asker, question)));
}

/** Keeps an answer current. The last one on the topic stays up while the next is on its way. */
export function useAnswer<Content>(
  topic: string,
  question: Question<Content> | null,
): Content | undefined {
  const asker = sitting.value;
  const last = useRef<{ about: string; content: Content } | null>(null);
  const [, rerender] = useState({});
  const about = `${asker?.id}/${topic}`;
  const query = asker && question && queryOf(asker, question);
  const content = query ? asker.answers.getQueryData<Content>(query.queryKey) : undefined;
  if (content !== undefined) last.current = { about, content };
  if (!query) last.current = null;
  // An ordinary effect would wait for the next frame before it even asked.
  useLayoutEffect(() => {
    if (!query || content !== undefined) return undefined;
    return new QueryObserver(asker.answers, query).subscribe(({ isSuccess, error }) => {
      if (isSuccess) rerender({});
      else if (error && !asker.isOver) report(error);
    });
  }, [asker, query && hashKey(query.queryKey)]);
  return last.current?.about === about ? last.current.content : undefined;
}
