import type { BattleResult, MapUnit, Sight } from "../api/schema";
import type { Atlas } from "./atlas";

/** Moves this many tiles from an act's first are shown with it. So much fits on a phone. */
const REACH = 2;

/** What is watched at one time and place: some units' moves, or one battle. */
export interface Act {
  tile: number;
  moves: { unit: MapUnit; tiles: number[] }[];
  battle?: Sight & { result: BattleResult };
}

/** Gathers single steps into few acts. No unit's moves change order, and none passes a battle. */
export function actsOf(sights: Sight[], atlas: Atlas): Act[] {
  const acts: Act[] = [];
  for (const sight of sights) {
    const { unit, result } = sight;
    const [from = 0, to = from] = sight.tiles;
    if (result) acts.push({ tile: to, moves: [], battle: { ...sight, result } });
    if (result || !unit) continue;
    const ownMove = (act?: Act) => act?.moves.find((move) => move.unit.id === unit.id);
    const last = acts.findLastIndex((act) => act.battle || ownMove(act));
    const isNear = (act?: Act) => act && atlas.steps(act.tile, from) <= REACH;
    const begun = ownMove(acts[last])?.tiles;
    if (begun?.at(-1) === from && isNear(acts[last])) {
      begun.push(to);
      continue;
    }
    const move = { unit, tiles: [from, to] };
    const shared = acts.slice(last + 1).find(isNear);
    if (shared) shared.moves.push(move);
    else acts.push({ tile: to, moves: [move] });
  }
  return acts;
}
