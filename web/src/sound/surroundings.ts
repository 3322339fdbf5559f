import { atlas, chart } from "../map/focus";
import { tilesOf } from "../map/paint/plate";
import { currentScreen } from "../ui/navigation";
import type { Surroundings } from "./ambience";

const IN_TOWN: Record<string, Surroundings> = {
  colony: { sea: 0.1, town: 1 },
  port: { sea: 0.5, town: 1 },
};
/** Tiles from the middle of the map. */
const EARSHOT = 3;

/** What would be heard at the place that the player is looking at. */
export function surroundings(): Surroundings {
  const [map, camera] = [atlas.peek(), chart.peek()?.camera];
  const visited = IN_TOWN[currentScreen.peek()?.screen ?? ""];
  if (visited || !map || !camera) return visited ?? { sea: 0.6, town: 0 };
  const middle = { left: Math.floor(camera.x), top: Math.floor(camera.y), width: 1, height: 1 };
  const near = [...tilesOf(middle, EARSHOT)];
  const waters = near.filter(([x, y]) => map.look(x, y)?.water).length;
  const tiles = new Set(near.map(([x, y]) => map.tile(x, y)));
  const hasTown = map.view.sites.some(({ tile, kind }) => kind === "colony" && tiles.has(tile));
  return { sea: Math.sqrt(waters / near.length), town: hasTown ? 0.4 : 0 };
}
