import { INK, SEA_INK } from "./looks";
import { hash } from "./noise";
import { line, oval, type Pen, shape, wash } from "./plate";

/** Each is drawn standing on the origin, in hundredths of a tile, lit from the west. */
type Engraving = (pen: Pen, variant: number) => void;

const SHADE = "#1f2a1240";
const GRASS_INK = "#55562acc";

function trunk(pen: Pen, height: number): void {
  wash(pen, oval(4, 0, 11, 3), "#33261a2e");
  line(pen, `M0 0V${-height}`, 2.6);
}

function crownOutline(radius: number, squat: number, variant: number): Path2D {
  const lobes = 7;
  const path = new Path2D();
  const point = (step: number, out: number) => {
    const angle = (2 * Math.PI * step) / lobes + variant;
    const wobble = 0.9 + 0.2 * hash(Math.round(2 * step) % (2 * lobes), variant, 7);
    const far = radius * out * wobble;
    return [far * Math.cos(angle), far * Math.sin(angle) * squat - 7 - radius * squat] as const;
  };
  path.moveTo(...point(0, 0.88));
  for (let lobe = 0; lobe < lobes; lobe++) {
    path.quadraticCurveTo(...point(lobe + 0.5, 1.3), ...point(lobe + 1, 0.88));
  }
  return path;
}

function leafy(colour: string, radius = 13, squat = 0.95): Engraving {
  return (pen, variant) => {
    trunk(pen, 12);
    const crown = crownOutline(radius, squat, variant);
    const middle = -7 - radius * squat;
    wash(pen, crown, colour);
    pen.save();
    pen.clip(crown);
    line(pen, oval(-5, middle - 5, radius + 6), 12, SHADE);
    wash(pen, oval(-4, middle - 5, radius / 2.2), "#fff6c238");
    line(pen, `M3 ${middle + 9}l3-4m1 3l3-4m0 1l2-4M-6 ${middle}q2 3 5 1`, 0.9, "#26301899");
    pen.restore();
    line(pen, crown, 1.4);
  };
}

function conifer(colour: string, half: number): Engraving {
  return (pen) => {
    trunk(pen, 8);
    const flank = (side: number) =>
      [0.5, 0.25, 0.78, 0.45, 1]
        .map((out, step) => `L${side * half * out} ${[-26, -26, -16, -16, -5][step]}`)
        .join("");
    const east = `M0-38${flank(1)}L0-6`;
    const west = `M0-38${flank(-1)}L0-6`;
    wash(pen, east + west, colour);
    wash(pen, east, SHADE);
    line(pen, east + west, 1.3);
  };
}

const palm: Engraving = (pen, variant) => {
  const lean = variant % 2 ? 4 : -4;
  wash(pen, oval(4, 0, 9, 2.5), "#33261a2e");
  line(pen, `M0 0Q${-lean / 2}-13 ${lean}-25`, 3.6);
  line(pen, `M0 0Q${-lean / 2}-13 ${lean}-25`, 1.4, "#b08a4e");
  pen.lineWidth = 1.1;
  for (const side of [1, -1]) {
    const frond = (x: number, y: number, arch: number) =>
      `M${lean}-25q${side * x * 0.6} ${arch - 6} ${side * x} ${y}q${-side * x * 0.45} ${arch / 3 - y / 2} ${-side * x} ${-y}`;
    const colour = side > 0 ? "#5d8a3c" : "#7fab4a";
    for (const leaf of [frond(11, 11, 3), frond(17, 2, -3), frond(11, -9, -7)]) {
      shape(pen, leaf, colour);
    }
  }
};

const willow: Engraving = (pen) => {
  trunk(pen, 12);
  pen.lineWidth = 1.3;
  shape(pen, "M-13-7Q-15-30 0-30T13-7l-3-4-3 4-3-5-4 2-4-2-3 5-3-4Z", "#86a677");
  wash(pen, "M2-30Q15-29 13-7l-3-4-3 4-3-5Q7-22 2-30", SHADE);
  line(pen, "M-7-13q-1-8 3-12M0-14v-9M7-13q1-8-3-12", 0.8, "#26301899");
};

export const PLANTS = {
  oak: leafy("#8aa64e"),
  maple: leafy("#c99a45", 12),
  laurel: leafy("#6f9f4c", 11),
  kapok: leafy("#4f8a52", 16, 0.72),
  bush: (pen, variant) => {
    pen.translate(0, 5);
    pen.scale(0.75, 0.75);
    leafy("#a5a560", 11, 0.7)(pen, variant);
  },
  pine: conifer("#56824f", 12),
  spruce: conifer("#648a7c", 9.5),
  palm,
  willow,
  acacia: (pen) => {
    wash(pen, oval(3, 0, 9, 2), "#33261a24");
    line(pen, "M0 0v-7l-5-7M0-7l6-7", 1.6);
    pen.lineWidth = 1.1;
    shape(pen, "M-13-14q3-6 10-5 6-3 11 0 5 1 6 5-13 2-27 0", "#8fa04a");
  },
  cactus: (pen) => {
    const arms = "M0 0v-19M0-7q-6 0-6-7M0-9q6 0 6-7";
    line(pen, arms, 5.4);
    line(pen, arms, 3, "#8ba45c");
  },
  tuft: (pen) => line(pen, "M-5 0l-2-4M-2 0l-1-6M1 0l1-7M4 0l3-4", 1.1, GRASS_INK),
  tallGrass: (pen) =>
    line(pen, "M-6 0q0-6 3-10M-2 0q0-8 4-13M2 0q1-6 5-10M6 0q1-3 4-5", 1, "#80601fcc"),
  flowers: (pen) => {
    line(pen, "M-4 0l-2-6M0 0v-8M4 0l2-5", 1, GRASS_INK);
    line(pen, "M-6-7h.1M0-9h.1M6-6h.1", 3, "#fdf6dc");
  },
  reeds: (pen) => {
    line(pen, "M-12 0h24M-7 4h11M8 4h5", 1.1, `${SEA_INK}bb`);
    line(pen, "M-4 0l-3-9M0 0v-13M4 0l3-10", 1.1, GRASS_INK);
    line(pen, "M0-10v-4M6.3-8l1-3", 2.4, "#5c3d1e");
  },
  pool: (pen) => {
    pen.lineWidth = 0.9;
    shape(pen, "M-14 0q1-5 10-4 9-4 16 0 5 5-6 6-8 3-14 1-6 0-6-3", "#9cc2b6");
    line(pen, "M-6 0h9M-12-3l-2-8M-10-3v-9", 1, GRASS_INK);
  },
  dune: (pen) => {
    wash(pen, "M0-7q6 5 16 7-10 2-14 0 2-4-2-7", "#b98a4055");
    line(pen, "M-17 0Q-7-1 0-7q6 5 16 7", 1.1, "#8a6228");
  },
  stones: (pen) => line(pen, "M-8 0h.1M-2-3h.1M3 1h.1M9-2h.1M-4 4h.1", 1.8, `${INK}77`),
  drift: (pen) => line(pen, "M-15 0l8-6 5 4 6-7 10 9M4-9l1 7M-7-6l1 5", 1.1, "#7f9aa6"),
} satisfies Record<string, Engraving>;

export type PlantName = keyof typeof PLANTS;
