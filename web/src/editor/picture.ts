import type { Flaw, LensView, MapView, Mark, Palette } from "../api/schema";
import { IN_SIGHT, MAJOR_RIVER, MINOR_RIVER } from "../map/atlas";
import { RED } from "../map/paint/looks";
import { t } from "../texts";
import { type Layer, rowsOf, type Scenario, sizeOf, startOf } from "./draft";

const RIVERS: Record<string, number> = { r: MINOR_RIVER, R: MAJOR_RIVER };
const WIDEST_IN_VIEW = 50;
const LAND_WASHES = ["#3f6fb5", "#3f8f4f", "#c98a2b"];
const packed = (bytes: number[]) => btoa(bytes.map((byte) => String.fromCharCode(byte)).join(""));

/** The draft as the game would show it. A nation's seat is its place in the palette. */
export function pictureOf(scenario: Scenario, palette: Palette): MapView {
  const [width, height] = sizeOf(scenario);
  const signs = (layer: Layer) => [...rowsOf(scenario, layer).join("")];
  const filled = (byte: number): number[] => Array(width * height).fill(byte);
  const tile = ([x = 0, y = 0]: number[] = []) => y * width + x;
  const codes = new Map(palette.terrains.map(({ id }, place) => [palette.signs[id], place + 1]));
  const goods = Object.keys(scenario.deposits ?? {});
  const deposits = filled(0);
  for (const [place, good] of goods.entries()) {
    for (const at of scenario.deposits?.[good] ?? []) deposits[tile(at)] = place + 1;
  }
  const nations = Object.entries(scenario.nations).map(([id, nation]) => ({
    nation,
    seat: palette.nations.findIndex((each) => each.id === id),
  }));
  const sites = nations.flatMap(({ nation, seat }) =>
    nation.settlements.map((site, place) => ({
      id: tile(site.at),
      tile: tile(site.at),
      seat,
      kind: site.outpost ? "outpost" : "colony",
      name: site.name || t("editor-unnamed"),
      size: site.population ?? 1,
      walls: 0,
      capital: place === 0 && palette.lands.length > 0,
      mission: false,
    })),
  );
  const units = nations.flatMap(({ nation, seat }) =>
    nation.units.map(({ type, at }, place) => {
      const where = tile(at ?? startOf(nation));
      const ship = palette.ships.includes(type);
      // With its tile in its id, no unit seems to march when another is erased.
      const id = (where * palette.nations.length + seat) * 1000 + place;
      const state = { armed: false, aboard: false, orders: "", path: [], idle: false };
      return { id, tile: where, seat, type, icon: type, ship, ...state };
    }),
  );
  return {
    width,
    height,
    wraps: scenario.wraps ?? false,
    terrain: packed(signs("map").map((sign) => codes.get(sign) ?? 0)),
    features: packed(signs("rivers").map((sign) => RIVERS[sign] ?? 0)),
    resource: packed(filled(0)),
    deposit: packed(deposits),
    marks: packed(filled(IN_SIGHT >> 8)),
    owners: packed(filled(0)),
    terrains: palette.terrains,
    resource_ids: [""],
    deposit_ids: ["", ...goods],
    sites,
    units,
    landmarks: [],
    home: (width > WIDEST_IN_VIEW && sites[0]?.tile) || tile([width >> 1, height >> 1]),
  };
}

/** Each flaw's number on its tile, and the lands while they are being painted. */
export function marksOf(
  scenario: Scenario,
  palette: Palette,
  flaws: Flaw[],
  showsLands: boolean,
): LensView {
  const [width] = sizeOf(scenario);
  const marks = flaws.flatMap(({ at }, place): Mark[] =>
    at
      ? [
          {
            tile: at[1] * width + at[0],
            colour: RED,
            icon: "warning",
            label: `${place + 1}`,
            hatch: 1,
          },
        ]
      : [],
  );
  const signs = palette.lands.map((id) => palette.signs[id]);
  for (const [tile, sign] of [
    ...(showsLands ? rowsOf(scenario, "lands").join("") : ""),
  ].entries()) {
    const land = signs.indexOf(sign);
    if (land >= 0)
      marks.push({ tile, colour: LAND_WASHES[land] ?? "", icon: "", label: "", hatch: land + 2 });
  }
  return { marks, legend: [], links: [] };
}
