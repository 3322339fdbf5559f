import { fetchView } from "../api";
import type { TileView } from "../api/schema";
import { NOWHERE } from "../map/atlas";
import { atlas } from "../map/focus";
import { bannerOf, nameOf, t, totalOf } from "../ui";

// biome-ignore format: clockwise
const WINDS: [string, number, number][] = [
  ["north", 0, -1], ["north-east", 1, -1], ["east", 1, 0], ["south-east", 1, 1],
  ["south", 0, 1], ["south-west", -1, 1], ["west", -1, 0], ["north-west", -1, -1],
];

/** The ground, and who stands on it. */
function sightsOf({ terrain, riches, present }: TileView): string[] {
  if (!terrain) return [t("shell-unexplored")];
  const who = present.map(({ seat, name }) => `${name} (${bannerOf(seat).name})`);
  return [nameOf(terrain), ...riches.map(nameOf), ...who];
}

/** All that the tile's card shows, in words, and where on the map it is. */
export function describe(view: TileView): string {
  const width = atlas.peek()?.width ?? 1;
  const place = { column: (view.tile % width) + 1, row: Math.floor(view.tile / width) + 1 };
  const yields = view.yields.map(({ good, amount }) => `${nameOf(good)} ${totalOf(amount)}`);
  const parts = [
    sightsOf(view).join(", "),
    ...view.notes,
    yields.join(", "),
    t("shell-place", place),
  ];
  return parts
    .filter(Boolean)
    .map((part) => part.replace(/\.?$/, "."))
    .join(" ");
}

/** A line for each of the eight neighbours. */
export function surroundings(tile: number): Promise<string[]> {
  return Promise.all(
    WINDS.map(async ([wind, dx, dy]) => {
      const beside = atlas.peek()?.offset(tile, dx, dy) ?? NOWHERE;
      const view = beside === NOWHERE ? undefined : await fetchView("tile", { tile: beside });
      return t(`shell-to-${wind}`, { sights: view ? sightsOf(view).join(", ") : t("shell-edge") });
    }),
  );
}
