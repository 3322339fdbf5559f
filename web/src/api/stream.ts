import { effect } from "@preact/signals";
import { language } from "../texts";
import { type OpenGame, opened } from "./game";
import { address, gamePath, get, reconnections, report, ServerError } from "./http";
import type { Bulletin } from "./schema";

const REOPEN_AFTER_MS = 1000;

/** Follows a game with friends for as long as it is open. Returns the way to stop. */
function listen(game: OpenGame): () => void {
  const path = gamePath(game.status.peek().game);
  const stopped = new AbortController();
  let source: EventSource | undefined;
  const open = () => {
    source?.close();
    if (stopped.signal.aborted) return;
    source = new EventSource(address(`${path}/stream`, { language }));
    source.onmessage = ({ data }) => void hear(game, JSON.parse(data));
    source.onerror = () => {
      source?.close();
      setTimeout(findCause, REOPEN_AFTER_MS);
    };
  };
  // A stream does not say why it failed. A lost server reopens it on coming back.
  const findCause = () =>
    stopped.signal.aborted ||
    get(path).then(open, (error) => {
      if (!stopped.signal.aborted) report(error);
      if (error instanceof ServerError && error.status >= 409) open();
    });
  const stopReopening = reconnections.subscribe(open);
  // A connection can die unnoticed while a phone sleeps or changes network.
  addEventListener("online", open, stopped);
  document.addEventListener("visibilitychange", () => document.hidden || open(), stopped);
  return () => {
    stopped.abort();
    stopReopening();
    source?.close();
  };
}

async function hear(game: OpenGame, { status, table, now }: Bulletin): Promise<void> {
  game.clockLead = now * 1000 - Date.now();
  game.table.value = table;
  // The reply to an order of this page's brings its views, and so should be taken in first.
  await game.commandsDone();
  if (status.edition > game.status.peek().edition) {
    game.chair.peek()?.answers.removeQueries({ fetchStatus: "idle" });
  }
  game.advance(status);
}

export function followFriends(): void {
  effect(() => {
    const game = opened.value;
    return game && game.status.peek().play !== "hot_seat" ? listen(game) : undefined;
  });
}
