import type { Point } from "./atlas";
import type { Area } from "./paint/plate";

/** Points tried on each side of the middle, across and down. */
const SAMPLES = 14;

/** The part of a canvas that its panels leave open. Lengths are in the canvas's own pixels. */
export class Clearing {
  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly panels: Area[],
  ) {}

  /** Half the side of the largest open square about a point. Negative under a panel. */
  roomAt({ x, y }: Point): number {
    const gaps = this.panels.map(({ left, top, width, height }) =>
      Math.max(left - x, x - left - width, top - y, y - top - height),
    );
    return Math.min(x, y, this.width - x, this.height - y, ...gaps);
  }

  /** The point nearest to the middle that has so much room, or else the one with the most. */
  spotWith(wanted: number): Point {
    let best = { x: 0, y: 0, room: -Infinity, away: 0 };
    for (let row = -SAMPLES; row <= SAMPLES; row++) {
      for (let column = -SAMPLES; column <= SAMPLES; column++) {
        const [dx, dy] = [(column * this.width) / SAMPLES / 2, (row * this.height) / SAMPLES / 2];
        const [x, y] = [this.width / 2 + dx, this.height / 2 + dy];
        const [room, away] = [Math.min(wanted, this.roomAt({ x, y })), Math.hypot(dx, dy)];
        if (room > best.room || (room === best.room && away < best.away)) {
          best = { x, y, room, away };
        }
      }
    }
    return { x: best.x, y: best.y };
  }
}
