/** A repeatable number in [0, 1), so that a tile looks the same each time it is painted. */
export function hash(x: number, y: number, salt: number): number {
  let mixed = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(salt, 1442695041);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 1274126177);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 2246822519);
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Rises gently from 0 at `low` to 1 at `high`. */
export function ease(low: number, high: number, value: number): number {
  const share = (value - low) / (high - low);
  return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
}

/** Samples along a tile's side, for noise and for every field painted from it. */
export const SAMPLES = 10;
/** In tiles. It divides every width of wrapping map, which so has no seam. */
const PERIOD = 20;
const SIDE = PERIOD * SAMPLES;

/** Smooth noise about 0, as octaves of [waves in a period, height]. */
export class Noise {
  private readonly table = new Float32Array(SIDE * SIDE);

  constructor(salt: number, octaves: [number, number][]) {
    for (let at = 0; at < this.table.length; at++) {
      const [x, y] = [(at % SIDE) / SIDE, Math.floor(at / SIDE) / SIDE];
      let sum = 0;
      for (const [waves, height] of octaves) sum += height * octave(x, y, waves, salt);
      this.table[at] = sum;
    }
  }

  /** `x` and `y` are in tiles, taken to the nearest sample. */
  at(x: number, y: number): number {
    const column = (((x + 50 * PERIOD) * SAMPLES + 0.5) | 0) % SIDE;
    const row = (((y + 50 * PERIOD) * SAMPLES + 0.5) | 0) % SIDE;
    return this.table[row * SIDE + column] ?? 0;
  }
}

function octave(x: number, y: number, waves: number, salt: number): number {
  const [column, row] = [Math.floor(x * waves), Math.floor(y * waves)];
  const corner = (dx: number, dy: number) =>
    hash((column + dx) % waves, (row + dy) % waves, salt + waves);
  const across = ease(0, 1, x * waves - column);
  const top = mix(corner(0, 0), corner(1, 0), across);
  const bottom = mix(corner(0, 1), corner(1, 1), across);
  return 2 * mix(top, bottom, ease(0, 1, y * waves - row)) - 1;
}

const WANDER: [number, number][] = [
  [19, 0.19],
  [47, 0.11],
  [100, 0.045],
];

/** How far the engraver's hand strays from the grid, in tiles. */
export const wanderX = new Noise(1, WANDER);
export const wanderY = new Noise(2, WANDER);

/** The unevenness of a wash, and the stains of the paper. */
export const mottle = new Noise(3, [
  [4, 0.5],
  [11, 0.35],
  [31, 0.25],
  [80, 0.15],
]);
