import { CREAM, INK } from "./looks";
import { line, oval, type Pen, shape, wash } from "./plate";

interface Rig {
  /** From bow to stern: where each mast stands, its height, and its square sails (0 is a lateen). */
  masts: [number, number, number][];
  length: number;
  /** The height of the stern. */
  castle: number;
  hull: string;
  gunDecks?: number;
  canvas?: string;
}

// biome-ignore format: a table
const RIGS: Record<string, Rig> = {
  caravel: { masts: [[-8, 56, 0], [16, 42, 0]], length: 30, castle: 7, hull: "#9a6a38" },
  merchantman: { masts: [[-14, 50, 1], [9, 58, 2]], length: 34, castle: 8, hull: "#8a5a2e" },
  galleon: { masts: [[-21, 48, 2], [2, 64, 2], [25, 48, 0]], length: 38, castle: 16, hull: "#a8652c" },
  privateer: { masts: [[-12, 56, 2], [14, 54, 0]], length: 34, castle: 3, hull: "#3d3630", gunDecks: 1, canvas: "#6d675f" },
  frigate: { masts: [[-21, 52, 2], [1, 64, 3], [22, 48, 2]], length: 39, castle: 4, hull: "#4a3a2c", gunDecks: 1 },
  man_o_war: { masts: [[-22, 58, 3], [1, 68, 3], [23, 54, 3]], length: 42, castle: 11, hull: "#33302e", gunDecks: 2 },
  treasure_fleet: { masts: [[-21, 48, 1], [2, 60, 2], [24, 46, 1]], length: 38, castle: 14, hull: "#8c2f23", canvas: "#f0d488" },
};
const SMALL_CRAFT: Rig = { masts: [[-2, 52, 1]], length: 28, castle: 5, hull: "#8a5a2e" };

/** A ship under sail, heading west, with its waterline through the origin. */
export function engraveShip(pen: Pen, type: string, colour: string): void {
  const { masts, length, castle, hull, gunDecks = 0, canvas = CREAM } = RIGS[type] ?? SMALL_CRAFT;
  const deck = -10 - 2 * gunDecks;
  wash(pen, oval(2, 1, length + 8, 6), "#17303d40");
  line(pen, `M${4 - length} ${deck - 2}l-15-9`, 1.8);
  const foremast = masts[0] ?? [0, 0];
  line(pen, `M${-11 - length} ${deck - 11}L${foremast[0]} ${6 - foremast[1]}`, 0.7);

  pen.lineWidth = 1.2;
  for (const [x, height, sails] of masts.toReversed()) {
    line(pen, `M${x} ${deck}V${-height - 7}`, 1.8);
    shape(pen, `M${x} ${-height - 8}q8-2 17 3-9 1-17 4Z`, colour);
    if (sails === 0) {
      shape(
        pen,
        `M${x - 17} ${deck - 7}L${x + 13} ${-height + 1}Q${x + 4} ${deck - 20} ${x + 14} ${deck - 5}Z`,
        canvas,
      );
    }
    const drop = (height + deck - 6) / (sails || 1);
    for (let tier = 0; tier < sails; tier++) {
      const [half, top] = [13 - 2 * (sails - 1 - tier), 2 - height + tier * drop];
      const belly = (down: number) => `q-6 ${down / 2} 0 ${down}`;
      const outline = `M${x - half} ${top}${belly(drop - 1)}q${half}-4 ${2 * half} 0${belly(1 - drop)}Z`;
      shape(pen, outline, canvas);
      if (tier === sails - 1)
        line(pen, `M${x - 2} ${top + 3}q-3 ${drop / 2 - 4} 0 ${drop - 9}`, 4.5, colour);
    }
  }

  const sheer = `M${-length} ${deck - 5}q8 5 20 5H${length - 20}v${-castle / 2}l21 ${-castle / 2}`;
  pen.lineWidth = 1.5;
  shape(
    pen,
    `${sheer}Q${length} -4 ${length - 7} 2H${13 - length}Q${3 - length} -3 ${-length} ${deck - 5}`,
    hull,
  );
  line(pen, `M${6 - length} ${deck + 2}Q0 ${deck + 5} ${length - 3} ${deck + 1}`, 2.6, colour);
  for (let tier = 0; tier < gunDecks; tier++) {
    for (let x = 14 - length; x < length - 9; x += 8)
      wash(pen, `M${x} ${-4 - 4.5 * tier}h3v2.5h-3`, "#f0d488");
  }
  line(pen, `M${3 - length} 3${"q5 3 10 0".repeat(Math.round(length / 5))}`, 1.8, CREAM);
  pen.strokeStyle = INK;
}
