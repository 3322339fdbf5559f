import type { MapSite } from "../../api/schema";
import { INK } from "./looks";
import { hash } from "./noise";
import { line, oval, type Pen, placed, shape, wash } from "./plate";

const PLASTER = "#f8efd8";
const SHADED = "#cdb98f";
const STONE = "#cfc6b0";
const TIMBER = "#a97c46";
const THATCH = "#cfa95a";
const ROOFS = ["#b5502f", "#9e4129", "#c06a3c", "#6f7680"];

/** Where houses stand, in the order in which a town gains them. */
const PLOTS = [
  [-8, 8],
  [17, 14],
  [-26, 17],
  [10, -6],
  [-22, -5],
  [-3, 24],
  [31, 2],
  [-37, 5],
  [25, -13],
  [-32, -14],
  [22, 26],
  [40, 16],
] as const;
const CHURCH_FROM = 4;
const KEEP_FROM = 10;

function house(pen: Pen, x: number, y: number, roof: string, height = 11): void {
  placed(pen, x, y, 1, () => {
    pen.lineWidth = 1.2;
    shape(pen, `M-12 0v${-height}l6-8 6 8V0Z`, PLASTER);
    shape(pen, `M0 0v${-height}h13V-1Z`, SHADED);
    shape(pen, `M-6 ${-height - 8}h13l7 8H0Z`, roof);
    wash(pen, `M-7.5 0v-6h3v6M3 ${3 - height}h2.5v3H3m5 0h2.5v-3H8`, INK);
  });
}

function tower(pen: Pen, x: number, y: number, height: number, spire?: string): void {
  placed(pen, x, y, 1, () => {
    pen.lineWidth = 1.2;
    const top = spire ? "h12" : "v-4h3v3h1.5v-3h3v3h1.5v-3h3v4";
    shape(pen, `M-6 0v${-height}${top}V0Z`, spire ? PLASTER : STONE);
    wash(pen, `M2 0v${-height}h4V0`, "#33261a33");
    wash(pen, `M-2 ${4 - height}h2.5v5H-2`, INK);
    if (spire) shape(pen, `M-7.5 ${-height}l7.5-17 7.5 17Z`, spire);
  });
}

function flag(pen: Pen, x: number, y: number, height: number, colour: string): void {
  line(pen, `M${x} ${y}v${-height}`, 1.6);
  pen.lineWidth = 1.1;
  shape(pen, `M${x} ${y - height}q6-3 11 0t12 0l-5 6 5 6q-7 3-12 0t-11 0Z`, colour);
}

function clearing(pen: Pen, across: number): void {
  wash(pen, oval(0, 10, across + 4, across * 0.58 + 3), "#e9d6a288");
  wash(pen, oval(0, 10, across, across * 0.58), "#e4cd96");
}

/** Half of a ring wall: the far half goes behind the houses, the near half before them. */
function wall(pen: Pen, level: number, near: boolean, across: number): void {
  const point = (share: number) => {
    const angle = Math.PI * (near ? share : 1 + share);
    return [across * Math.cos(angle), 11 + across * 0.52 * Math.sin(angle)] as const;
  };
  pen.lineWidth = 1;
  if (level === 1) {
    for (let stake = 0; stake <= 24; stake++) {
      shape(pen, `M${point(stake / 24).join(" ")}m-2.4 0v-9l2.4-3 2.4 3v9Z`, TIMBER);
    }
    return;
  }
  const height = 5 + 3 * level;
  for (let side = 0; side < 3; side++) {
    const [from, to] = [point(side / 3), point((side + 1) / 3)];
    const curtain = `M${from.join(" ")}v${-height}L${to[0]} ${to[1] - height}v${height}Z`;
    shape(pen, curtain, near && side > 0 ? STONE : "#aea48c");
  }
  if (!near) return;
  wash(pen, `M-4 ${point(1 / 3)[1]}v-5a4 4 0 0 1 8 0v5`, INK);
  for (const corner of level > 2 ? [0, 3, 1, 2] : [1, 2]) {
    const [x, y] = point(corner / 3);
    tower(pen, x, y + 2, height + 4);
  }
}

function town(pen: Pen, size: number, walls: number, colour: string): void {
  const houses = Math.min(PLOTS.length, size < 7 ? size + 1 : 4 + Math.ceil(size / 2));
  const across = walls || houses > 6 ? 48 : 30 + 2 * houses;
  clearing(pen, across);
  if (walls) wall(pen, walls, false, across);
  flag(pen, 4, -4, size < CHURCH_FROM ? 40 : 52, colour);
  if (size >= KEEP_FROM) tower(pen, 18, -14, 22);
  if (size >= CHURCH_FROM) tower(pen, -9, -8, size >= KEEP_FROM ? 32 : 23, "#59656f");
  const plots = PLOTS.slice(0, houses).map(([x, y], index) => ({ x, y, index }));
  for (const { x, y, index } of plots.sort((a, b) => a.y - b.y)) {
    const roof = size < 3 ? THATCH : (ROOFS[index % ROOFS.length] ?? THATCH);
    house(pen, walls ? x * 0.85 : x, y, roof, size >= 7 && index % 3 === 0 ? 16 : 11);
  }
  if (walls) wall(pen, walls, true, across);
}

function outpost(pen: Pen, colour: string): void {
  clearing(pen, 30);
  wall(pen, 1, false, 29);
  flag(pen, 10, -26, 22, colour);
  line(pen, "M4 12l2-26M18 12l-2-26M4 8l12-18M18 8 6-10", 1.8);
  shape(pen, "M3-14v-9h16v9Z", TIMBER);
  shape(pen, "M1-23l10-8 10 8Z", THATCH);
  house(pen, -10, 16, THATCH);
  wall(pen, 1, true, 29);
}

function village(pen: Pen, isCapital: boolean, colour: string): void {
  clearing(pen, isCapital ? 42 : 34);
  line(pen, "M2 2q-5-8 0-14t-1-16", 2.5, "#fffaf0aa");
  const lodges = [
    [-17, 2],
    [19, 4],
    ...(isCapital
      ? [
          [-28, 18],
          [29, 20],
        ]
      : []),
    [0, 21],
  ];
  for (const [x = 0, y = 0] of lodges) {
    placed(pen, x, y, 1, () => {
      pen.lineWidth = 1.2;
      shape(pen, "M-13 0q-1-20 13-21Q14-20 13 0 0 4-13 0", "#d2ac66");
      wash(pen, "M3-21Q14-19 13 0L6 1.5Q9-12 3-21", "#33261a38");
      line(pen, "M-11-11Q0-7 11-11", 3, colour);
      line(pen, "M-7-17Q0-15 7-17M-12.5-5Q0-1 12.5-5", 0.7);
      wash(pen, "M-5 2v-5a3 3 0 0 1 6 0v5", INK);
    });
  }
}

export function engraveSite(pen: Pen, site: MapSite, colour: string): void {
  if (site.kind === "village") village(pen, site.capital, colour);
  else if (site.kind === "outpost") outpost(pen, colour);
  else town(pen, site.size, site.walls, colour);
}

export function engraveDistrict(pen: Pen, variant: number): void {
  placed(pen, 0, -8, 0.9, () => {
    clearing(pen, 44);
    if (variant % 2) tower(pen, 2, -4, 20, ROOFS[0]);
    const plots = [
      [-20, -2],
      [20, 0],
      [-2, 11],
      [-27, 20],
      [27, 20],
      [3, 29],
    ];
    plots.forEach(([x = 0, y = 0], index) => {
      const roof = ROOFS[Math.floor(hash(index, variant, 31) * ROOFS.length)] ?? THATCH;
      house(pen, x, y, roof, hash(index, variant, 32) < 0.3 ? 16 : 11);
    });
  });
}

export function engraveFarmstead(pen: Pen): void {
  placed(pen, 0, 0, 0.8, () => {
    line(pen, "M12-3h22M17 0v-7M24 0v-7M31 0v-7", 1.3, "#6b4423");
    house(pen, 0, 0, THATCH, 9);
  });
}

export function engraveRuin(pen: Pen): void {
  wash(pen, oval(0, 2, 38, 19), "#4a3b2c44");
  shape(pen, "M-28 6v-24l5-6 4 9 5-2 2 10 6 3v10Z", "#a79d89");
  shape(pen, "M4 10v-14l6-3 2-13 7-6 3 8 5 2v26Z", "#bdb39d");
  wash(pen, "M-23-8h4v7h-4M15 10V0a3.5 3.5 0 0 1 7 0v10", INK);
  line(pen, "M-12 14h5M-2 16h2M30 15h3M-32 12h2", 3, "#6d6352");
}

export function engraveField(pen: Pen, variant: number): void {
  const strips = [
    { outline: "M-38-30-3-33-5 3-40 4Z", colour: "#d9b65e", upright: false },
    { outline: "M1-33 39-30 38-3-1 2Z", colour: "#a9b85e", upright: true },
    { outline: "M-40 8-6 7-4 36-37 34Z", colour: "#b98f58", upright: true },
    { outline: "M-2 6 38 1 40 33 0 36Z", colour: "#e0c878", upright: false },
  ];
  if (variant) pen.scale(-1, 1);
  for (const { outline, colour, upright } of strips) {
    wash(pen, outline, colour);
    pen.save();
    pen.clip(new Path2D(outline));
    for (let at = -42; at < 42; at += 5.5) {
      line(pen, upright ? `M${at}-40l-2 80` : `M-42 ${at}l84-4`, 0.9, "#5c3d1e88");
    }
    pen.restore();
    line(pen, outline, 1, "#5c3d1ebb");
  }
}
