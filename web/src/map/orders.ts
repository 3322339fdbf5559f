import { afterSitting, fetchView, notify, send, session, undo } from "../api";
import { report } from "../api/http";
import type { MapUnit } from "../api/schema";
import { openScreen } from "../ui";
import { type Atlas, NOWHERE } from "./atlas";
import {
  aim,
  atlas,
  bringIntoView,
  chart,
  cursor,
  encounter,
  hovered,
  mode,
  select,
  selected,
} from "./focus";
import type { TileHandlers } from "./gestures";

export function ownUnits(): MapUnit[] {
  const seat = session.peek()?.seat;
  return atlas.value?.view.units.filter((unit) => unit.seat === seat) ?? [];
}

export function selectedUnit(): MapUnit | undefined {
  const id = selected.value;
  return ownUnits().find((unit) => unit.id === id);
}

export function goToUnit(unit: MapUnit): void {
  select(unit.id);
  bringIntoView(unit.tile);
}

/** The one after the selected unit, in the order in which they were made. */
export function nextOf(units: MapUnit[]): MapUnit | undefined {
  const inOrder = units.toSorted((a, b) => a.id - b.id);
  return inOrder.find((unit) => unit.id > (selected.peek() ?? 0)) ?? inOrder[0];
}

/** The unit whose turn comes when the selected one is done. */
export function nextIdle(): MapUnit | undefined {
  return nextOf(ownUnits().filter((unit) => unit.idle && unit.id !== selected.value));
}

let isUndoing = false;

/** Takes back the last order, and returns to the unit that it was given to. */
export async function undoOrder(): Promise<void> {
  isUndoing = true;
  if (!(await undo()).ok) isUndoing = false;
}

/** Takes in a new map, and passes on to the next idle unit once the selected one is done. */
export function followMap(fresh: Atlas, isNewTurn: boolean): void {
  const before = selectedUnit();
  const earlier = isUndoing ? new Set(ownUnits().map((unit) => JSON.stringify(unit))) : null;
  isUndoing = false;
  atlas.value = fresh;
  const restored =
    earlier && ownUnits().find((unit) => !unit.aboard && !earlier.has(JSON.stringify(unit)));
  if (restored || session.peek()?.autopilotTurns) {
    if (restored) goToUnit(restored);
    else select(null);
    return;
  }
  meetOnArrival().catch(report);
  const now = selectedUnit();
  if (now && before && now.tile !== before.tile) bringIntoView(now.tile);
  const isDone = before ? !now || (before.idle && !now.idle) : false;
  if (!isNewTurn && !isDone) return;
  const next = now?.idle ? now : nextIdle();
  if (next) goToUnit(next);
  else if (!now || isNewTurn) select(null);
}

/** Where each unit was last sent. A journey to a shore or a stranger ends one tile short of it. */
const errands = new Map<number, number>();

async function meetOnArrival(): Promise<void> {
  for (const unit of ownUnits()) {
    const tile = errands.get(unit.id);
    if (tile === undefined || !unit.idle) continue;
    if (encounter.peek() || (await fetchView("status"))?.question) return;
    errands.delete(unit.id);
    if ((await fetchView("unit", { unit: unit.id }))?.encounters.includes(tile)) {
      goToUnit(unit);
      encounter.value = { unit: unit.id, tile };
    }
  }
}

let steps = Promise.resolve();

afterSitting(() => {
  isUndoing = false;
  errands.clear();
  steps = Promise.resolve();
});

/** Steps wait for each other, as each starts from where the last one ended. */
export function step(unit: number, dx: number, dy: number): void {
  steps = steps
    .then(async () => {
      const view = await fetchView("unit", { unit });
      const tile = (view && atlas.peek()?.offset(view.tile, dx, dy)) ?? NOWHERE;
      if (!view || encounter.peek()) return;
      if (tile === NOWHERE) {
        const offTheSide = atlas.peek()?.offset(view.tile, dx, 0) === NOWHERE;
        if (offTheSide) await send({ do: "sail_off_edge", unit });
        return;
      }
      aim.value = cursor.value = null;
      if (view.encounters.includes(tile)) encounter.value = { unit, tile };
      else await send({ do: "move", unit, to: tile });
    })
    .catch(report);
}

/** Sends the selected unit to a tile, or against whatever stands on it. */
export function sendTo(tile: number): void {
  const unit = selected.peek();
  if (unit === null) return;
  select(unit);
  dispatch(unit, tile).catch(report);
}

async function dispatch(unit: number, tile: number): Promise<void> {
  const [view, route] = await Promise.all([
    fetchView("unit", { unit }),
    fetchView("route", { unit, tile }),
  ]);
  if (!view || !route || tile === view.tile) return;
  const isBeside = [-1, 0, 1].some((dx) =>
    [-1, 0, 1].some((dy) => atlas.peek()?.offset(view.tile, dx, dy) === tile),
  );
  if (view.encounters.includes(tile)) {
    encounter.value = { unit, tile };
  } else if (isBeside && view.can_move) {
    await send({ do: "move", unit, to: tile });
  } else if (route.go.refusal) {
    notify(route.go.refusal, "refusal");
  } else {
    chart.peek()?.motion.routes.set(unit, route.tiles.slice(1));
    errands.set(unit, tile);
    await send(route.go.command);
  }
}

/** Opens or selects what is the player's on a tile; elsewhere, previews a route and then takes it. */
export function choose(tile: number): void {
  const seat = session.peek()?.seat;
  const site = atlas.peek()?.view.sites.find((each) => each.tile === tile && each.seat === seat);
  const here = ownUnits().filter((unit) => unit.tile === tile);
  const next = here.some((unit) => unit.id === selected.peek())
    ? nextOf(here)
    : here.find((unit) => !unit.aboard);
  if (aim.peek() === tile) {
    sendTo(tile);
  } else if (mode.peek() === "going") {
    // A finger has not hovered, so its first tap only shows the course.
    aim.value = cursor.value = tile;
  } else if (site) {
    openScreen("colony", { settlement: site.id });
  } else if (next) {
    select(next.id);
    const camera = chart.peek()?.camera;
    // Its panel may be about to cover it.
    if (camera) camera.subject = tile;
  } else {
    cursor.value = tile;
    preview(tile).catch(report);
  }
}

/** An encounter needs no preview, as nothing happens until the player chooses from it. */
async function preview(tile: number): Promise<void> {
  const unit = selected.peek();
  if (unit === null) return;
  const view = await fetchView("unit", { unit });
  if (view?.encounters.includes(tile)) encounter.value = { unit, tile };
  else if (selected.peek() === unit) aim.value = tile;
}

export const TILE_HANDLERS: TileHandlers = {
  hover(tile) {
    hovered.value = tile;
    if (mode.peek() === "going" && tile !== null) aim.value = tile;
  },
  tap: choose,
  ask(tile) {
    cursor.value = tile;
  },
  send(tile) {
    if (selected.peek() === null) cursor.value = tile;
    else sendTo(tile);
  },
  grabs: (tile) => selectedUnit()?.tile === tile,
  lead(tile) {
    if (selected.peek() !== null) aim.value = tile;
  },
  letGo() {
    aim.value = null;
  },
};
