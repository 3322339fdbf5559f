import { SAMPLES } from "./noise";
import type { Area } from "./plate";

/** From (x1, y1) to (x2, y2), in tiles. */
export type Segment = [number, number, number, number];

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

  /** The line along which the field has this value, by marching squares. */
  contour(level: number): Segment[] {
    const { values, columns } = this;
    const segments: Segment[] = [];
    for (let row = 0; row < this.rows - 1; row++) {
      for (let column = 0; column < columns - 1; column++) {
        const at = row * columns + column;
        const nw = (values[at] ?? 0) - level;
        const ne = (values[at + 1] ?? 0) - level;
        const sw = (values[at + columns] ?? 0) - level;
        const se = (values[at + columns + 1] ?? 0) - level;
        if (nw > 0 === ne > 0 && nw > 0 === sw > 0 && nw > 0 === se > 0) continue;
        const ends: number[] = [];
        const cross = (dx: number, dy: number) =>
          ends.push(this.left + (column + dx) / SAMPLES, this.top + (row + dy) / SAMPLES);
        if (nw > 0 !== ne > 0) cross(nw / (nw - ne), 0);
        if (ne > 0 !== se > 0) cross(1, ne / (ne - se));
        if (sw > 0 !== se > 0) cross(sw / (sw - se), 1);
        if (nw > 0 !== sw > 0) cross(0, nw / (nw - sw));
        while (ends.length) segments.push(ends.splice(0, 4) as Segment);
      }
    }
    return segments;
  }

  /** Becomes the distance to the nearest segment, up to `farthest` tiles. */
  measureFrom(segments: Segment[], farthest: number): this {
    const { values, columns, left, top } = this;
    const reach = Math.ceil(farthest * SAMPLES) + 1;
    values.fill(farthest ** 2);
    for (const [x1, y1, x2, y2] of segments) {
      const [dx, dy] = [x2 - x1, y2 - y1];
      const length = dx * dx + dy * dy || 1;
      const nearColumn = Math.round((x1 - left) * SAMPLES);
      const nearRow = Math.round((y1 - top) * SAMPLES);
      const lastRow = Math.min(this.rows - 1, nearRow + reach);
      const lastColumn = Math.min(columns - 1, nearColumn + reach);
      for (let row = Math.max(0, nearRow - reach); row <= lastRow; row++) {
        const y = top + row / SAMPLES - y1;
        for (let column = Math.max(0, nearColumn - reach); column <= lastColumn; column++) {
          const x = left + column / SAMPLES - x1;
          const along = Math.max(0, Math.min(1, (x * dx + y * dy) / length));
          const squared = (x - along * dx) ** 2 + (y - along * dy) ** 2;
          const at = row * columns + column;
          if (squared < (values[at] ?? 0)) values[at] = squared;
        }
      }
    }
    values.set(values.map(Math.sqrt));
    return this;
  }
}
