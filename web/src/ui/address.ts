import type { Signal } from "@preact/signals";
import type { History } from "history";

/** A screen, and what it is opened on. */
export interface Stop {
  screen: string;
  settlement?: number;
  unit?: number;
  topic?: string;
  tab?: string;
}

/** The screens that lie open, one over another, and whose they are. */
export interface Trail {
  owner: string;
  stops: Stop[];
}

/** Without a game, it is an address of the start screen. */
export function addressOf(game?: string, stop?: Stop): string {
  const parts = Object.entries({ game, ...stop }).filter(([, value]) => value);
  const query = String(new URLSearchParams(parts.map(([name, value]) => [name, `${value}`])));
  return game ? `/?${query}` : `/?start${query && `&${query}`}`;
}

export function stopsAt(search: string): Stop[] {
  const { screen, settlement, unit, topic, tab } = Object.fromEntries(new URLSearchParams(search));
  const id = (text = "") => (/^\d{1,9}$/.test(text) ? Number(text) : undefined);
  return screen ? [{ screen, settlement: id(settlement), unit: id(unit), topic, tab }] : [];
}

/** Keeps one entry of the history for each open screen, so that Back and Close are the same. */
export function mirror(history: History, trail: Signal<Trail>, address: (stop?: Stop) => string) {
  const entry = () => history.location.state as Trail | null;
  let isGoingBack = false;
  const write = () => {
    if (isGoingBack) return;
    const { owner, stops } = trail.peek();
    const depth = entry()?.stops.length ?? 0;
    isGoingBack = stops.length < depth;
    if (isGoingBack) return history.go(stops.length - depth);
    for (let at = depth; at <= stops.length; at++) {
      const state = { owner, stops: stops.slice(0, at) };
      history[at === depth ? "replace" : "push"](address(stops[at - 1]), state);
    }
  };
  const read = (arrived: Trail | null) => {
    const { owner, stops } = trail.peek();
    const depth = arrived?.stops.length ?? 0;
    if (depth < stops.length) trail.value = { owner, stops: stops.slice(0, depth) };
    // Forward must not lead to another person's screen, or another game's.
    else if (arrived?.owner === owner) trail.value = arrived;
    else write();
  };
  history.listen(({ action }) => {
    if (action !== "POP") return;
    if (!isGoingBack) return read(entry());
    isGoingBack = false;
    write();
  });
  read(entry() ?? { owner: trail.peek().owner, stops: stopsAt(history.location.search) });
  trail.subscribe(write);
}
