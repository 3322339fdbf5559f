import type { TerrainKind } from "../../api/schema";
import type { PlantName } from "./plants";

export type Rgb = readonly [number, number, number];

export const INK = "#3a2a1a";
export const PAPER = "#f0e2c0";
export const CREAM = "#fbf3dc";
export const SEA_INK = "#27505f";
export const RED = "#9b3324";

/** How a terrain is drawn: a wash of colour, and what is engraved on it. */
export interface Look {
  wash: Rgb;
  water?: boolean;
  highSeas?: boolean;
  relief?: "hills" | "mountains";
  /** Drawn from at random; list a plant twice to make it commoner. */
  plants?: PlantName[];
  /** Plants along each side of a tile. */
  density?: number;
}

const LOOKS: Record<string, Look> = {
  tundra: { wash: [214, 212, 178], plants: ["stones", "tuft"], density: 2 },
  desert: { wash: [240, 214, 154], plants: ["dune", "dune", "stones"], density: 2 },
  plains: { wash: [222, 210, 146], plants: ["tuft"], density: 2 },
  prairie: { wash: [230, 205, 128], plants: ["tallGrass"], density: 2 },
  grassland: { wash: [170, 194, 118], plants: ["tuft", "flowers"], density: 2 },
  savannah: { wash: [204, 200, 120], plants: ["tuft", "tallGrass", "tuft", "acacia"], density: 2 },
  marsh: { wash: [160, 186, 146], plants: ["reeds"], density: 2 },
  swamp: { wash: [134, 166, 126], plants: ["pool", "reeds"], density: 2 },
  boreal_forest: { wash: [190, 198, 158], plants: ["spruce"], density: 3 },
  scrub_forest: { wash: [222, 200, 140], plants: ["bush", "cactus", "bush"], density: 3 },
  mixed_forest: { wash: [184, 192, 126], plants: ["oak", "pine", "maple", "oak"], density: 3 },
  broadleaf_forest: { wash: [196, 190, 114], plants: ["oak"], density: 3 },
  conifer_forest: { wash: [148, 174, 112], plants: ["pine"], density: 3 },
  tropical_forest: { wash: [170, 186, 98], plants: ["palm", "palm", "laurel"], density: 3 },
  wetland_forest: { wash: [142, 172, 134], plants: ["willow", "willow", "reeds"], density: 3 },
  rain_forest: { wash: [116, 156, 108], plants: ["kapok", "kapok", "palm"], density: 3 },
  hills: { wash: [214, 196, 136], relief: "hills" },
  mountains: { wash: [208, 188, 142], relief: "mountains" },
  arctic: { wash: [243, 243, 234], plants: ["drift"], density: 2 },
};

const SEA: Look = { wash: [134, 178, 178], water: true };
const HIGH_SEAS: Look = { wash: [104, 152, 166], water: true, highSeas: true };

/** A terrain that a mod brought is drawn as the plainest one of its kind. */
export function lookOf(terrain: TerrainKind): Look | undefined {
  if (terrain.water) return terrain.high_seas ? HIGH_SEAS : SEA;
  return LOOKS[terrain.id] ?? LOOKS[terrain.forest ? "broadleaf_forest" : "plains"];
}
