// None is a cross, a star or a crescent, since any faith may be given any of them.
/** Each is drawn in a square of `HATCH_SIDE`, and joins up with its copies on every side. */
const HATCHES = [
  "M0 25L25 0",
  "M10 12.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  "M0 12.5H25",
  "M0 0L25 25",
  "M3 7h8M15 19h8",
  "M12.5 0V25",
  "M0 17L12.5 8 25 17",
  "M0 25L25 0M0 0L25 25",
  "M6 6h13v13H6Z",
  "M0 12.5H25M12.5 0V25",
  "M6 18L12.5 6 19 18Z",
  "M17 0L8 12.5 17 25",
  "M0 12.5q6.25-10 12.5 0t12.5 0",
];

/** In hundredths of a tile. */
export const HATCH_SIDE = 25;

/** The SVG path of a lens's hatching, which counts from 1. */
export function hatchOf(hatch: number): string {
  return HATCHES[(hatch - 1) % HATCHES.length] ?? "";
}
