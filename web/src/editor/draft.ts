import type { Palette, PlacedNation, ScenarioRules } from "../api/schema";
import { t } from "../texts";

/** A mod's tables. Those besides the scenario, such as its stories, are kept as they came. */
export interface Draft {
  scenario: Scenario;
}

type Partly<Whole, Key extends keyof Whole> = Pick<Whole, Key> & Partial<Whole>;
type Listed<Key extends "settlements" | "units"> = PlacedNation[Key][number];
export type Spot = [x: number, y: number];
export type Nation = Partial<Omit<PlacedNation, "settlements" | "units">> & {
  settlements: Partly<Listed<"settlements">, "at">[];
  units: Partly<Listed<"units">, "type">[];
};
export type Goal = Partly<ScenarioRules["win"][number], "fact">;
export type Scenario = Partly<
  Omit<ScenarioRules, "nations" | "win">,
  "name" | "ruleset" | "map"
> & {
  nations: Record<string, Nation>;
  win: Goal[];
};

export type Layer = "map" | "lands" | "rivers";
export type Tool = "pan" | Layer | "deposit" | "settlement" | "outpost" | "unit" | "erase";

export interface Brush {
  tool: Tool;
  /** A sign of the layer, a good or a unit type. */
  what: string;
  nation: string;
  radius: number;
}

export const NOTHING = ".";

const drawn = (rows: string[]) => `${rows.join("\n")}\n`;

export function sizeOf(scenario: Scenario): Spot {
  const rows = scenario.map.trim().split("\n");
  return [rows[0]?.length ?? 0, rows.length];
}

export function rowsOf(scenario: Scenario, layer: Layer): string[] {
  const [width, height] = sizeOf(scenario);
  return scenario[layer]?.trim().split("\n").filter(Boolean).length
    ? (scenario[layer] ?? "").trim().split("\n")
    : Array(height).fill(NOTHING.repeat(width));
}

/** All sea. Where ships sail to a port off the map, its eastern edge is a sea lane. */
export function openSea(ruleset: string, palette: Palette, [width, height]: Spot): Draft {
  const sign = (id: string) => palette.signs[id] ?? NOTHING;
  const [land] = palette.lands;
  const row = sign("ocean").repeat(width - 1) + sign(land ? "ocean" : "sea_lane");
  const ids = [...palette.terrains.map(({ id }) => id), ...palette.lands];
  return {
    scenario: {
      name: t("editor-new-scenario"),
      ruleset,
      legend: Object.fromEntries(ids.map((id) => [sign(id), id])),
      map: drawn(Array(height).fill(row)),
      lands: land ? drawn(Array(height).fill(sign(land).repeat(width))) : "",
      nations: {},
      win: [],
    },
  };
}

export const isAt = (at: number[] | null | undefined, [x, y]: Spot) => at?.[0] === x && at[1] === y;

/** Where a nation's units stand if they name no place. */
export function startOf(nation: Nation): number[] | undefined {
  return [...nation.settlements, ...nation.units].find(({ at }) => at)?.at ?? undefined;
}

function painted(scenario: Scenario, layer: Layer, brush: Brush, [x, y]: Spot): string {
  const isUnder = (column: number, row: number) =>
    Math.hypot(column - x, row - y) <= brush.radius + 0.42;
  const rows = rowsOf(scenario, layer).map((line, row) =>
    Math.abs(row - y) > brush.radius
      ? line
      : [...line].map((sign, column) => (isUnder(column, row) ? brush.what : sign)).join(""),
  );
  return drawn(rows);
}

function withoutDeposit(scenario: Scenario, spot: Spot): ScenarioRules["deposits"] {
  const left = Object.entries(scenario.deposits ?? {}).map(
    ([good, spots]) => [good, spots.filter((at) => !isAt(at, spot))] as const,
  );
  return Object.fromEntries(left.filter(([, spots]) => spots.length));
}

/** A nation that is left with nothing leaves the scenario. */
function erased(scenario: Scenario, spot: Spot): Scenario {
  const nations = Object.entries(scenario.nations).flatMap(([id, nation]) => {
    const settlements = nation.settlements.filter(({ at }) => !isAt(at, spot));
    const units = nation.units.filter(({ at }) => !isAt(at ?? startOf(nation), spot));
    return settlements.length + units.length ? [[id, { ...nation, settlements, units }]] : [];
  });
  return {
    ...scenario,
    nations: Object.fromEntries(nations),
    deposits: withoutDeposit(scenario, spot),
  };
}

export function withNation(scenario: Scenario, id: string, change: Partial<Nation>): Scenario {
  const nation = { settlements: [], units: [], ...scenario.nations[id], ...change };
  return { ...scenario, nations: { ...scenario.nations, [id]: nation } };
}

/** The scenario once the brush has touched a tile. */
export function touched(scenario: Scenario, brush: Brush, spot: Spot): Scenario {
  const { settlements = [], units = [] } = scenario.nations[brush.nation] ?? {};
  switch (brush.tool) {
    case "pan":
      return scenario;
    case "erase":
      return erased(scenario, spot);
    case "deposit": {
      const deposits = withoutDeposit(scenario, spot);
      const spots = [...(deposits[brush.what] ?? []), spot];
      return { ...scenario, deposits: { ...deposits, [brush.what]: spots } };
    }
    case "unit":
      return withNation(scenario, brush.nation, {
        units: [...units, { type: brush.what, at: spot }],
      });
    case "settlement":
    case "outpost": {
      if (settlements.some(({ at }) => isAt(at, spot))) return scenario;
      const site = { at: spot, outpost: brush.tool === "outpost" };
      return withNation(scenario, brush.nation, { settlements: [...settlements, site] });
    }
    default:
      return { ...scenario, [brush.tool]: painted(scenario, brush.tool, brush, spot) };
  }
}
