import type { MapUnit } from "../api/schema";
import type { Atlas, Point } from "./atlas";
import type { LensSheet } from "./paint/lens";
import { drawHalo, type Locate } from "./paint/overlays";
import type { Plate } from "./paint/plate";
import { drawLandmark, drawLandmarkName, drawNameplate, drawSite, drawUnit } from "./paint/tokens";
import { type Box, Room } from "./room";

/** Below this magnification names are left off, as they would cover the land. */
const NAMED_FROM = 0.3;
const LARGEST_NAME = 1.9;
/** A garrison stands at the town's shoulder, so that both can be seen. */
const GARRISON = { x: 0.48, y: -0.1, scale: 0.72 };

export interface Stage {
  atlas: Atlas;
  locate: Locate;
  magnification: number;
  selected: number | null;
  lens: LensSheet | null;
  /** Those on their way between tiles, by id. */
  marching: Map<number, [MapUnit, Point]>;
}

/** Draws what stands on the map: settlements, then units, then names and a lens's tags. */
export function drawPieces(plate: Plate, stage: Stage): void {
  const { atlas, locate, selected } = stage;
  const sites = atlas.view.sites.flatMap((site) => {
    const at = locate(site.tile);
    return at ? [{ site, at }] : [];
  });
  for (const { site, at } of sites) drawSite(plate, site, at);

  const landmarks = atlas.view.landmarks.flatMap(({ tile, name }) => {
    const at = locate(tile);
    return at ? [{ name, at }] : [];
  });
  for (const { at } of landmarks) drawLandmark(plate, at);
  const standing = sites.map(({ at }) => bodyAt(at));

  const settled = new Set(sites.map(({ site }) => site.tile));
  const stacks = new Map<number, MapUnit[]>();
  // A name may cross a mast or a hat, or it would jump about as units pass.
  const hulls = new Room();
  for (const unit of atlas.view.units) {
    if (locate(unit.tile) && !stage.marching.has(unit.id)) {
      stacks.set(unit.tile, [...(stacks.get(unit.tile) ?? []), unit]);
    }
  }
  for (const [tile, stack] of stacks) {
    const top = stack.find((unit) => unit.id === selected) ?? stack.find((unit) => !unit.aboard);
    const at = locate(tile);
    if (!top || !at) continue;
    const isSettled = settled.has(tile);
    const isSelected = top.id === selected;
    const carrier = top.aboard && !isSettled ? stack.find((unit) => unit.ship) : undefined;
    const isAside = isSettled || carrier !== undefined;
    const stand = isAside ? { x: at.x + GARRISON.x, y: at.y + GARRISON.y } : at;
    const size = isAside && !isSelected ? GARRISON.scale : 1;
    standing.push(bodyAt(at), bodyAt(stand, size));
    if (!isSettled) hulls.take({ ...at, across: 0.3, down: 0.2 });
    if (carrier) drawUnit(plate, carrier, at, 1);
    if (isSelected) drawHalo(plate, stand);
    drawUnit(plate, top, stand, stack.length, size);
  }

  if (stage.magnification >= NAMED_FROM) {
    const nameScale = Math.min(LARGEST_NAME, Math.max(0.8, 0.9 / stage.magnification));
    const room = new Room();
    for (const { site, at } of sites.toSorted((a, b) => b.site.size - a.site.size)) {
      drawNameplate(plate, room, hulls, site, at, nameScale);
    }
    for (const body of standing) room.take(body);
    for (const { name, at } of landmarks) drawLandmarkName(plate, room, name, at, nameScale);
    stage.lens?.drawTags(room, Math.max(1, nameScale));
  }
  for (const [unit, at] of stage.marching.values()) if (!unit.aboard) drawUnit(plate, unit, at, 1);
}

/** What a label must leave clear of a piece. */
function bodyAt({ x, y }: Point, size = 1): Box {
  return { x, y: y - 0.1 * size, across: 0.38 * size, down: 0.44 * size };
}
