import { useRef } from "preact/hooks";
import { Key, useKey } from "../ui";
import { NOWHERE } from "./atlas";
import {
  aim,
  atlas,
  bringIntoView,
  centreOn,
  chart,
  cursor,
  hovered,
  mode,
  select,
  selected,
  zoom,
} from "./focus";
import { goToUnit, nextOf, ownUnits, selectedUnit, step } from "./orders";

// biome-ignore format: laid out as on the number pad
const DIRECTIONS: [string, string, number, number][] = [
  ["Home", "7", -1, -1], ["ArrowUp", "8", 0, -1], ["PageUp", "9", 1, -1],
  ["ArrowLeft", "4", -1, 0], ["ArrowRight", "6", 1, 0],
  ["End", "1", -1, 1], ["ArrowDown", "2", 0, 1], ["PageDown", "3", 1, 1],
];
const PAN_TILES = 4;
export const ZOOM_STEP = 1.35;

function startingTile(): number {
  const camera = chart.peek()?.camera;
  const middle = camera?.tileAt({ x: camera.width / 2, y: camera.height / 2 });
  return aim.peek() ?? cursor.peek() ?? selectedUnit()?.tile ?? middle ?? 0;
}

function moveCursor(dx: number, dy: number): void {
  const tile = atlas.peek()?.offset(startingTile(), dx, dy) ?? NOWHERE;
  if (tile === NOWHERE) return;
  hovered.value = null;
  cursor.value = tile;
  if (mode.peek() === "going") aim.value = tile;
  else mode.value = "looking";
  bringIntoView(tile);
}

function pan(dx: number, dy: number): void {
  const shown = chart.peek();
  if (!shown) return;
  const { goal, magnification } = shown.camera;
  const tiles = PAN_TILES / magnification;
  shown.camera.lookAt({ x: goal.x + dx * tiles, y: goal.y + dy * tiles });
  shown.redraw();
}

/** The keys that move units, the cursor and the view. */
export function MapKeys() {
  const heldFor = useRef<number | null>(null);
  const steer = (event: KeyboardEvent, dx: number, dy: number) => {
    const unit = selected.peek();
    if (unit === null || mode.peek() !== "orders") return moveCursor(dx, dy);
    // A key that is held down must not run on into the next unit's moves.
    if (!event.repeat) heldFor.current = unit;
    if (heldFor.current === unit) step(unit, dx, dy);
  };
  useKey("Escape", () =>
    select(mode.peek() === "orders" && aim.peek() === null ? null : selected.peek()),
  );
  useKey("c", () => centreOn(selectedUnit()?.tile ?? atlas.peek()?.view.home ?? 0));
  useKey("v", () => {
    const tile = startingTile();
    select(null);
    cursor.value = tile;
    mode.value = "looking";
  });
  useKey("n", () => {
    const next = nextOf(ownUnits());
    if (next) goToUnit(next);
  });
  useKey("=", () => zoom(ZOOM_STEP));
  return (
    <>
      {DIRECTIONS.flatMap(([key, digit, dx, dy]) => [
        <Key key={key} name={key} act={(event) => steer(event, dx, dy)} />,
        <Key key={digit} name={digit} act={(event) => steer(event, dx, dy)} />,
        <Key key={`pan ${key}`} name={`Shift+${key}`} act={() => pan(dx, dy)} />,
      ])}
    </>
  );
}
