import outlines from "virtual:icons";
import table from "./icons.json";

const ICONS: Record<string, string> = table;

/** Goods and yields are hand-tinted, as on a coloured engraving; everything else is plain ink. */
const TINTS: Record<string, string[]> = {
  "#9a7010": ["food", "wheat", "gold", "gold_ore", "bells", "happiness", "luxury_goods"],
  "#4d7a2e": ["sugar", "prime_sugar", "tea", "oasis", "prime_timber", "growth"],
  "#7a5a1c": ["tobacco", "prime_tobacco", "cigars", "ambergris"],
  "#7d6f8c": ["cotton", "prime_cotton", "wool", "salt"],
  "#8a4a22": ["furs", "beaver", "game", "horses", "coats", "warm_shirts"],
  "#6d4a28": ["lumber", "wood", "hammers", "trade_goods", "household_goods"],
  "#55504e": ["ore", "ore_deposit", "minerals", "tools", "muskets", "tool_kits"],
  "#5f7582": ["silver", "silver_deposit", "tin", "dishware"],
  "#a3421f": ["rum", "spices", "influence"],
  "#2f5f94": ["cloth", "porcelain", "bowls", "science"],
  "#22627a": ["fish", "fishery", "whales"],
  "#7b2d5e": ["wine", "dyes", "silk", "garments", "culture", "crosses", "devotional_relics"],
};

const tintById = new Map(
  Object.entries(TINTS).flatMap(([tint, ids]) => ids.map((id) => [id, tint] as const)),
);

export function tintOf(id: string): string | undefined {
  return tintById.get(id);
}

/** The icon's SVG path on a 512 square, or nothing for an id that a mod brought. */
export function outlineOf(id: string): string | undefined {
  return outlines[ICONS[id] ?? id];
}

const SLENDER = new Set([
  "sugar-cane",
  "wheat",
  "musket",
  "spinning-wheel",
  "war-pick",
  "pine-tree",
]);

/** The width of a stroke that thickens an icon too slender to be read when small. */
export function boldnessOf(id: string): number {
  return SLENDER.has(ICONS[id] ?? id) ? 12 : 0;
}

/** What stands in for a missing icon. */
export function initialsOf(id: string): string {
  return id.charAt(0).toUpperCase() + id.charAt(1);
}
