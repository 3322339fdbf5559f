import { animated } from "../ui/settings";
import { NOWHERE, type Point } from "./atlas";
import type { Chart } from "./chart";

/** A press that strays no farther than this, in CSS pixels, is a tap. */
const TAP_SLOP = { mouse: 6, finger: 14 };
const LONG_PRESS_MS = 500;
/** A finger that has rested this long before it lifts flings nothing. */
const RESTED_MS = 60;
const ZOOM_PER_WHEEL_PIXEL = 0.0018;

export interface TileHandlers {
  hover: (tile: number | null) => void;
  tap: (tile: number) => void;
  /** A long press, which asks what a hover would tell. By default it is a hover. */
  ask?: (tile: number) => void;
  /** A right click, or the end of dragging a unit. */
  send: (tile: number) => void;
  /** Whether a drag from this tile leads a unit, and not the map. */
  grabs: (tile: number) => boolean;
  lead: (tile: number) => void;
  /** The leading of a unit has been broken off. */
  letGo: () => void;
}

function isForBrowser({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey || /^(Tab|F\d+)$/.test(key);
}

/** Turns mouse, pen and touch into panning, zooming and orders. Returns the way to stop. */
export function listen(canvas: HTMLCanvasElement, chart: Chart, on: TileHandlers): () => void {
  const { camera } = chart;
  const pointers = new Map<number, Point>();
  let press: { from: Point; kind: "tap" | "pan" | "lead" | "held"; timer: number } | null = null;
  /** What lay between two fingers as they came down, and the scale for each pixel between them. */
  let pinch: { map: Point; ratio: number } | null = null;
  /** Of the last pan by one finger, in pixels a millisecond. */
  let speed = { x: 0, y: 0, at: 0 };

  const pointOf = (event: MouseEvent): Point => {
    const box = canvas.getBoundingClientRect();
    const ratio = canvas.width / box.width;
    return { x: (event.clientX - box.left) * ratio, y: (event.clientY - box.top) * ratio };
  };
  const atTile = (point: Point, act: (tile: number) => void) => {
    const tile = camera.tileAt(point);
    if (tile !== NOWHERE) act(tile);
  };
  const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
  const fingers = () => {
    const [a, b] = pointers.values();
    return a && b && { middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, gap: apart(a, b) || 1 };
  };
  const regrip = () => {
    const pair = fingers();
    camera.release();
    pinch = pair ? { map: camera.toMap(pair.middle), ratio: camera.scale / pair.gap } : null;
    chart.redraw();
  };

  const down = (event: PointerEvent) => {
    const from = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, from);
    camera.grip();
    speed = { x: 0, y: 0, at: event.timeStamp };
    clearTimeout(press?.timer);
    if (press?.kind === "lead") on.letGo();
    if (pointers.size > 1) regrip();
    const holdOn = () => {
      if (press?.kind !== "tap") return;
      press.kind = "held";
      atTile(from, on.ask ?? on.hover);
    };
    const timer = event.pointerType === "touch" ? setTimeout(holdOn, LONG_PRESS_MS) : 0;
    const kind =
      pointers.size > 1 || event.button === 1 ? "pan" : event.button === 2 ? "lead" : "tap";
    press = { from, kind, timer };
    if (kind === "lead") atTile(from, on.lead);
  };

  const move = (event: PointerEvent) => {
    const [point, last] = [pointOf(event), pointers.get(event.pointerId)];
    if (!last || !press) return atTile(point, on.hover);
    const slop = event.pointerType === "touch" ? TAP_SLOP.finger : TAP_SLOP.mouse;
    const isStill = press.kind === "tap" || press.kind === "held";
    if (isStill && apart(point, press.from) * canvas.clientWidth > slop * canvas.width) {
      press.kind = on.grabs(camera.tileAt(press.from)) ? "lead" : "pan";
    }
    if (press.kind === "lead") atTile(point, on.lead);
    // A pan starts from where the press did, so the tap's slop is not lost.
    if (press.kind === "pan" || press.kind === "lead") pointers.set(event.pointerId, point);
    if (press.kind !== "pan") return;
    const pair = fingers();
    if (pinch && pair) {
      camera.pinch(pinch.map, pair.middle, pinch.ratio * pair.gap);
    } else {
      const [dx, dy] = [point.x - last.x, point.y - last.y];
      const elapsed = Math.max(8, event.timeStamp - speed.at);
      speed = { x: dx / elapsed, y: dy / elapsed, at: event.timeStamp };
      camera.drag(dx, dy);
    }
    chart.redraw();
  };

  const up = (event: PointerEvent) => {
    pointers.delete(event.pointerId);
    clearTimeout(press?.timer);
    if (event.type === "pointerup" && press?.kind === "tap") atTile(pointOf(event), on.tap);
    if (event.type === "pointerup" && press?.kind === "lead") atTile(pointOf(event), on.send);
    if (event.type === "pointercancel" && press?.kind === "lead") on.letGo();
    if (pinch) regrip();
    if (pointers.size > 0) return;
    const isFlung = event.pointerType === "touch" && event.timeStamp - speed.at < RESTED_MS;
    if (isFlung && press?.kind === "pan" && animated.peek()) {
      camera.fling(speed);
      chart.redraw();
    }
    press = null;
  };

  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    camera.zoom(Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL), pointOf(event));
    chart.redraw();
  };

  const skip = (event: Event) => {
    // What cuts the rivals' moves short must not also order a unit about, or end another turn.
    const isForMap =
      event instanceof KeyboardEvent ? !isForBrowser(event) : event.target === canvas;
    if (chart.motion.watched.peek() === "rivals" && isForMap) {
      event.preventDefault();
      event.stopPropagation();
    }
    chart.motion.skip();
  };

  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  canvas.addEventListener("pointerdown", down, options);
  canvas.addEventListener("pointermove", move, options);
  canvas.addEventListener("pointerup", up, options);
  canvas.addEventListener("pointercancel", up, options);
  canvas.addEventListener("pointerleave", () => on.hover(null), options);
  canvas.addEventListener("wheel", wheel, options);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  // Or the tap would be followed by a click, on whatever it had just opened under the finger.
  canvas.addEventListener(
    "touchend",
    (event) => event.cancelable && event.preventDefault(),
    options,
  );
  for (const impatience of ["pointerdown", "keydown"]) {
    addEventListener(impatience, skip, { ...options, capture: true });
  }
  return () => stop.abort();
}
