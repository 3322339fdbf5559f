/** Land units and colonists, as strokes that both the map and the page can draw. */

/** An SVG path: filled and outlined in ink, or, with a width, a line of that colour. */
export interface Stroke {
  d: string;
  colour: string;
  width?: number;
  /** How far the stroke is moved from where it was drawn. */
  shift?: [number, number];
}

// Every figure stands on the origin, faces west and is about 64 tall.
const INK = "#3a2a1a";
const SKIN = "#dfae82";
const LINEN = "#fbf3dc";
const LEATHER = "#8a5a2e";
const STEEL = "#b9bec0";
const GOLD = "#e2b54a";

const fill = (d: string, colour: string): Stroke => ({ d, colour });
const rod = (d: string, width: number, colour = INK): Stroke => ({ d, colour, width });
const disc = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const moved = (strokes: Stroke[], dx: number, dy: number): Stroke[] =>
  strokes.map((stroke) => ({ ...stroke, shift: [dx, dy] }));

const LEGS = [
  fill("M-8-20h16l1 11H2L0-15l-2 6h-7Z", "#5c4b38"),
  fill("M-8-10h6V0h-11q1-3 5-4ZM3-10h6V0H-1q1-3 4-4Z", INK),
];
const COLLAR = fill("M-7-41H7L5-35 0-38l-5 3Z", LINEN);
const HEAD = [fill(disc(0, -48, 7.5), SKIN), rod("M-4-48h.1", 1.8)];

const HATS = {
  brimmed: [
    fill("M-7-54l1.5-11h11L7-54Z", INK),
    rod("M-12-54h24", 2.6),
    rod("M-6-57H6", 1.6, GOLD),
  ],
  straw: [fill("M-14-52q6-3 7-5 7-9 14 0 1 2 7 5-14 3-28 0", "#e0c070")],
  cap: [fill("M-8-51q0-9 9-9t8 10q-8-4-17-1", LEATHER)],
  helmet: [fill("M-14-55q4 3 7 1 0-11 7-12 7 1 7 12 3 2 7-1-4 6-14 4-10 2-14-4", STEEL)],
  tricorne: [fill("M-13-58q6 2 8-2 5-5 10 0 2 4 8 2-2 7-13 6-11 1-13-6", INK)],
  plumed: [
    rod("M4-59q8-9 14-1", 4, LINEN),
    fill("M-13-52q5-3 6-5 7-8 14 0 1 2 6 3-12 5-26 2", LEATHER),
  ],
  hair: [fill("M-8-50q1-8 9-7 9 1 8 17H4q1-11-12-10", INK)],
  cowl: [fill("M-8-52q3-8 11-6 8 3 7 18H3q3-13-11-12", "#6b5138")],
};

function torso(coat: string, hat: keyof typeof HATS): Stroke[] {
  return [
    fill("M-8-41H8q5 1 6 14l-4 1 2 10q-12 3-24 0l2-10-4-1q1-13 6-14", coat),
    rod("M-9-26H9", 2.4),
    ...(hat === "hair" ? [] : [COLLAR]),
    ...HEAD,
    ...HATS[hat],
  ];
}

function person(coat: string, hat: keyof typeof HATS, held: Stroke[] = []): Stroke[] {
  return [...LEGS, ...torso(coat, hat), ...held, fill(disc(-14, -26, 3), SKIN)];
}

function rider(coat: string, hat: keyof typeof HATS, horse: string, held: Stroke[]): Stroke[] {
  return [
    rod("M22-29q10 1 8 17", 4.5),
    rod("M-13-17l-8 6 3 7M-8-16V-1M14-16l-3 8 2 7M20-18l4 9v8", 4.2),
    rod("M-13-17l-8 6 2 5M-8-16V-4M14-16l-3 8 1 4M20-18l4 9v5", 2, horse),
    fill("M-9-33H15q10 0 9 11-1 8-9 8H-9q-10-1-11-19l-7 4-5-4 9-14 1-5 4 4q7 3 9 15", horse),
    rod("M-18-47q7 4 9 14M-24-41h.1", 2.2),
    fill("M-7-33h19v13H-7Z", LINEN),
    ...moved([...torso(coat, hat), ...held], 2, -11),
    rod("M1-28l-3 8 1 7h-3", 4.5),
  ];
}

const MUSKET = [
  rod("M-13-9l-3-30", 4.2),
  rod("M-13-9l-3-30", 2, LEATHER),
  rod("M-16-38l-3-28", 2.2),
];
const PICK = [rod("M-13-12l-5-44", 3, LEATHER), fill("M-32-48q10-15 26-8-14-2-26 8", STEEL)];
const CROSS = [rod("M-15 0v-66M-22-57h14", 4.4), rod("M-15 0v-66M-22-57h14", 2.2, GOLD)];
const SABRE = [fill("M-12-29q-9-14-4-31 0 15 7 29Z", STEEL)];
const BOW = [rod("M-12-52q-17 24 0 48", 2.6, LEATHER), rod("M-12-52v48", 0.8)];
const SPYGLASS = [fill("M-6-50l-20-4-1 7 21 1Z", GOLD)];
const PITCHFORK = [rod("M-14 0l-2-64M-22-64v9h12v-9", 2.2)];
const BUNDLE = [rod("M-14-26 18-48", 2, LEATHER), fill(disc(19, -41, 6.5), LINEN)];

const standard = (colour: string) => [
  rod("M16-14v-56", 2),
  fill("M16-70q9-3 20 1l-5 6 5 6q-11-4-20-1Z", colour),
];

function wheel(x: number, radius: number): Stroke[] {
  const spokes = `M${x - radius} ${-radius}h${2 * radius}M${x} 0v${-2 * radius}`;
  return [
    fill(disc(x, -radius, radius), LEATHER),
    fill(disc(x, -radius, radius - 3), LINEN),
    rod(spokes, 1.6),
  ];
}

function cart(colour: string, load: Stroke[]): Stroke[] {
  return [
    rod("M-24-15l-13 5", 2.4),
    ...load,
    fill("M-27-26h56l-4 14h-48Z", colour),
    ...wheel(-14, 9),
    ...wheel(16, 10),
  ];
}

const TILT = [
  fill("M-25-26l-4-24q30 7 60 0l-4 24Z", LINEN),
  rod("M-11-47v21M2-46v20M15-47v21", 0.9),
];
const CHESTS = [
  fill("M-20-26v-12q0-9 9-9h24q9 0 9 9v12Z", LEATHER),
  rod("M-11-46v20M13-46v20M-19-37h40", 3, GOLD),
];

function cannon(colour: string, barrel: string): Stroke[] {
  return [fill("M-8-24 34-5l-2 5L-10-12Z", colour), fill(barrel, "#4a4f52"), ...wheel(-2, 14)];
}

const FIGURES: Record<string, (colour: string) => Stroke[]> = {
  colonist: (colour) => person(colour, "brimmed"),
  pioneer: (colour) => person(colour, "straw", PICK),
  missionary: (colour) => [
    fill("M-10-30h20l4 30h-28Z", "#6b5138"),
    ...torso("#6b5138", "cowl"),
    rod("M-4-36v24M4-36v24", 3.4, colour),
    ...CROSS,
  ],
  soldier: (colour) => person(colour, "helmet", MUSKET),
  regular: (colour) =>
    person(colour, "tricorne", [rod("M-8-39 8-26M8-39-8-26", 2.2, LINEN), ...MUSKET]),
  continental_army: (colour) => person(colour, "tricorne", MUSKET),
  explorer: (colour) => [...standard(colour), ...person(colour, "plumed", SPYGLASS)],
  scout: (colour) => rider(colour, "cap", "#c9a06a", SPYGLASS),
  dragoon: (colour) => rider(colour, "helmet", "#8a5a2e", SABRE),
  cavalry: (colour) => rider(colour, "tricorne", "#55504e", SABRE),
  continental_cavalry: (colour) => rider(colour, "tricorne", "#8a5a2e", SABRE),
  commander: (colour) => rider(colour, "plumed", LINEN, standard(colour)),
  braves: (colour) => person(colour, "hair", BOW),
  armed_braves: (colour) => person(colour, "hair", MUSKET),
  mounted_braves: (colour) => rider(colour, "hair", "#c9a06a", BOW),
  mounted_warriors: (colour) => rider(colour, "hair", "#c9a06a", MUSKET),
  rabble: (colour) => person(colour, "cap", PITCHFORK),
  artillery: (colour) => cannon(colour, "M-34-42l3-4 45 11q7 5 1 12l-48-12Z"),
  damaged_artillery: (colour) => cannon(colour, "M-30-20l2-5-3-3 42-7q8 4 4 12l-43 7Z"),
  wagon_train: (colour) => cart(colour, TILT),
  wagon: (colour) => cart(colour, TILT),
  treasure: (colour) => cart(colour, CHESTS),
  settler: (colour) => [
    ...moved(cart(colour, TILT), 10, -5),
    ...moved(person(colour, "brimmed", BUNDLE), -18, 2),
  ],
};

/** Nothing for a kind of unit that a mod brought. */
export function figureOf(type: string, colour: string): Stroke[] | undefined {
  return FIGURES[type]?.(colour);
}

const PLAIN_FOLK: Record<string, Stroke[]> = {
  free_colonist: person("#3f6f94", "brimmed"),
  indentured_servant: person("#8fa08a", "cap"),
  petty_criminal: person("#a59a8a", "hair"),
  convert: person("#c9903f", "hair"),
};

/** The unskilled are known by their dress; every expert wears red, and needs a badge. */
export function workerOf(profession: string): { strokes: Stroke[]; isExpert: boolean } {
  const plain = PLAIN_FOLK[profession];
  return { strokes: plain ?? person("#9b3324", "plumed"), isExpert: !plain };
}
