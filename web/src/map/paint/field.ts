import type { Point } from "../atlas";
import { SAMPLES } from "./noise";
import type { Area } from "./plate";

/** A line through points, in tiles. */
export type Contour = Point[];

const STEP = 1 / SAMPLES;
const AROUND = [0, 1, 2, 3];
/**
 * For each set of high corners, the sides that contours enter and leave a square by. Both are
 * counted clockwise from the north-west, and every contour keeps the high ground on its left.
 */
const CROSSINGS = Array.from({ length: 16 }, (_, corners) => {
  const isHigh = (corner: number) => ((corners >> (corner % 4)) & 1) === 1;
  return AROUND.filter((side) => !isHigh(side) && isHigh(side + 1)).map((from) => {
    const turns = AROUND.find((turn) => !isHigh(from + turn + 2)) ?? 0;
    return [from, (from + turns + 1) % 4] as const;
  });
});

/** A number for each of the finely spaced points that cover an area and a margin round it. */
export class Field {
  readonly columns: number;
  readonly rows: number;
  readonly left: number;
  readonly top: number;
  readonly values: Float32Array;

  /** `margin` is in samples. */
  constructor(area: Area, margin: number) {
    this.columns = area.width * SAMPLES + 2 * margin + 1;
    this.rows = area.height * SAMPLES + 2 * margin + 1;
    this.left = area.left - margin / SAMPLES;
    this.top = area.top - margin / SAMPLES;
    this.values = new Float32Array(this.columns * this.rows);
  }

  fill(valueAt: (x: number, y: number) => number): this {
    for (let row = 0, at = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++, at++) {
        this.values[at] = valueAt(this.left + column / SAMPLES, this.top + row / SAMPLES);
      }
    }
    return this;
  }

  at(x: number, y: number): number {
    const row = Math.round((y - this.top) * SAMPLES);
    return this.values[row * this.columns + Math.round((x - this.left) * SAMPLES)] ?? 0;
  }

  /** The lines along which the field has this value, by marching squares. */
  contours(level: number): Contour[] {
    const { values, columns } = this;
    // A side of a square is twice its first sample, plus 1 if it runs south from there.
    const onward = new Map<number, number>();
    for (let row = 0; row < this.rows - 1; row++) {
      for (let at = row * columns, end = at + columns - 1; at < end; at++) {
        const corners =
          ((values[at] ?? 0) > level ? 1 : 0) |
          ((values[at + 1] ?? 0) > level ? 2 : 0) |
          ((values[at + columns + 1] ?? 0) > level ? 4 : 0) |
          ((values[at + columns] ?? 0) > level ? 8 : 0);
        if (corners === 0 || corners === 15) continue;
        const sides = [2 * at, 2 * at + 3, 2 * (at + columns), 2 * at + 1];
        for (const [from, to] of CROSSINGS[corners] ?? []) {
          onward.set(sides[from] ?? 0, sides[to] ?? 0);
        }
      }
    }
    const reached = new Set(onward.values());
    const starts = [...onward.keys()];
    const contours: Contour[] = [];
    // Lines with loose ends come first, and what is left of them are rings.
    for (const start of [...starts.filter((side) => !reached.has(side)), ...starts]) {
      if (!onward.has(start)) continue;
      const contour: Contour = [];
      for (let side: number | undefined = start; side !== undefined; ) {
        contour.push(this.crossing(side, level));
        const next = onward.get(side);
        onward.delete(side);
        side = next;
      }
      contours.push(contour);
    }
    return contours;
  }

  private crossing(side: number, level: number): Point {
    const { values, columns } = this;
    const [at, runsSouth] = [side >> 1, side & 1];
    const near = values[at] ?? 0;
    const share = (near - level) / (near - (values[at + (runsSouth ? columns : 1)] ?? 0));
    return {
      x: this.left + ((at % columns) + (runsSouth ? 0 : share)) / SAMPLES,
      y: this.top + (Math.floor(at / columns) + (runsSouth ? share : 0)) / SAMPLES,
    };
  }

  /** Becomes the distance to the nearest contour, up to `farthest` tiles. */
  measureFrom(contours: Contour[], farthest: number): this {
    const { values } = this;
    values.fill(farthest ** 2);
    for (const contour of contours) {
      contour.reduce((from, to) => {
        this.drawNearer(from, to, farthest);
        return to;
      });
    }
    for (let at = 0; at < values.length; at++) values[at] = Math.sqrt(values[at] ?? 0);
    return this;
  }

  /** Lowers each value to its squared distance from a stretch of line. */
  private drawNearer(from: Point, to: Point, farthest: number): void {
    const { values, columns } = this;
    const left = this.left - from.x;
    const top = this.top - from.y;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const perLength = 1 / (dx * dx + dy * dy || 1);
    const reach = Math.ceil(farthest * SAMPLES) + 1;
    const nearColumn = Math.round(-left * SAMPLES);
    const nearRow = Math.round(-top * SAMPLES);
    const lastRow = Math.min(this.rows - 1, nearRow + reach);
    const lastColumn = Math.min(columns - 1, nearColumn + reach);
    for (let row = Math.max(0, nearRow - reach); row <= lastRow; row++) {
      const y = top + row * STEP;
      for (let column = Math.max(0, nearColumn - reach); column <= lastColumn; column++) {
        const x = left + column * STEP;
        const share = (x * dx + y * dy) * perLength;
        const along = Math.max(0, Math.min(1, share));
        const across = x - along * dx;
        const down = y - along * dy;
        const squared = across * across + down * down;
        const at = row * columns + column;
        if (squared < (values[at] ?? 0)) values[at] = squared;
      }
    }
  }
}

/** The stretches of contours that start where `isShown`. Long lines are far quicker to ink. */
export function traced(contours: Contour[], isShown: (x: number, y: number) => boolean): Path2D {
  const path = new Path2D();
  for (const contour of contours) {
    let wasShown = false;
    for (const { x, y } of contour) {
      const shown = isShown(x, y);
      if (wasShown) path.lineTo(x, y);
      else if (shown) path.moveTo(x, y);
      wasShown = shown;
    }
  }
  return path;
}
