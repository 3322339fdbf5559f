import { bannerOf } from "../../ui/catalog";
import { type Atlas, NOBODY } from "../atlas";
import { Field, traced } from "./field";
import { ease, mix, wanderX, wanderY } from "./noise";
import { type Area, line, type Plate, tilesOf } from "./plate";
import { SHORE, type Survey, Trait } from "./survey";

/** A colourist's band inside each frontier: how far in it lies, its width and its strength. */
const BANDS = [
  { level: 0.74, width: 0.17, strength: 0.24 },
  { level: 0.5, width: 0.025, strength: 0.7 },
];

const MARGIN = 1;

/** Outlines the land round each nation's settlements in its colour, as old atlases do. */
export function paintBorders(plate: Plate, area: Area, atlas: Atlas, survey: Survey): void {
  const seats = new Set([...tilesOf(area, MARGIN)].map(([x, y]) => atlas.owner(x, y)));
  seats.delete(NOBODY);
  const isInland = (x: number, y: number) =>
    survey.landAt(x, y) >= SHORE + 0.1 && survey.read(Trait.Known) >= 0.9;
  for (const seat of seats) {
    const owned = holdingsOf(atlas, area, seat);
    for (const { level, width, strength } of BANDS) {
      const frontier = traced(owned.contours(level), isInland);
      plate.pen.globalAlpha = strength;
      line(plate.pen, frontier, plate.hairline(width), bannerOf(seat).colour);
    }
  }
  plate.pen.globalAlpha = 1;
}

/** How much of each point is the seat's, blended across the edges of tiles. */
function holdingsOf(atlas: Atlas, area: Area, seat: number): Field {
  const columns = area.width + 2 * MARGIN;
  const owned = Uint8Array.from(tilesOf(area, MARGIN), ([x, y]) => +(atlas.owner(x, y) === seat));
  return new Field(area, 2).fill((x, y) => {
    const across = x + wanderX.at(x, y) / 3 - 0.5 - area.left + MARGIN;
    const down = y + wanderY.at(x, y) / 3 - 0.5 - area.top + MARGIN;
    const north = Math.floor(down) * columns + Math.floor(across);
    const share = ease(0.2, 0.8, across - Math.floor(across));
    const top = mix(owned[north] ?? 0, owned[north + 1] ?? 0, share);
    const bottom = mix(owned[north + columns] ?? 0, owned[north + columns + 1] ?? 0, share);
    return mix(top, bottom, ease(0.2, 0.8, down - Math.floor(down)));
  });
}
