import { bannerOf } from "../../ui/catalog";
import { type Atlas, NOBODY } from "../atlas";
import { Field } from "./field";
import { ease, mix, wanderX, wanderY } from "./noise";
import { type Area, line, type Plate, tilesOf } from "./plate";
import { SHORE, type Survey, Trait } from "./survey";

/** A colourist's band inside each frontier: how far in it lies, its width and its strength. */
const BANDS = [
  { level: 0.74, width: 0.17, strength: 0.24 },
  { level: 0.5, width: 0.025, strength: 0.7 },
];

/** Outlines the land round each nation's settlements in its colour, as old atlases do. */
export function paintBorders(plate: Plate, area: Area, atlas: Atlas, survey: Survey): void {
  const seats = new Set([...tilesOf(area, 1)].map(([x, y]) => atlas.owner(x, y)));
  seats.delete(NOBODY);
  for (const seat of seats) {
    const owned = new Field(area, 2).fill((x, y) => shareOwned(atlas, seat, x, y));
    for (const { level, width, strength } of BANDS) {
      const frontier = new Path2D();
      for (const [x1, y1, x2, y2] of owned.contour(level)) {
        if (survey.landAt(x1, y1) < SHORE + 0.1 || survey.read(Trait.Known) < 0.9) continue;
        frontier.moveTo(x1, y1);
        frontier.lineTo(x2, y2);
      }
      plate.pen.globalAlpha = strength;
      line(plate.pen, frontier, plate.hairline(width), bannerOf(seat).colour);
    }
  }
  plate.pen.globalAlpha = 1;
}

function shareOwned(atlas: Atlas, seat: number, x: number, y: number): number {
  const [across, down] = [x + wanderX.at(x, y) / 3 - 0.5, y + wanderY.at(x, y) / 3 - 0.5];
  const [column, row] = [Math.floor(across), Math.floor(down)];
  const owns = (dx: number, dy: number) => Number(atlas.owner(column + dx, row + dy) === seat);
  const share = ease(0.2, 0.8, across - column);
  const [top, bottom] = [mix(owns(0, 0), owns(1, 0), share), mix(owns(0, 1), owns(1, 1), share)];
  return mix(top, bottom, ease(0.2, 0.8, down - row));
}
