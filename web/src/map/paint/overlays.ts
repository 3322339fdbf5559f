import { bannerOf } from "../../ui/catalog";
import type { Atlas, Point } from "../atlas";
import type { Clash } from "../motion";
import { CREAM, INK, PAPER, RED } from "./looks";
import { ease, hash, mix } from "./noise";
import {
  type Area,
  glyph,
  letter,
  line,
  oval,
  type Plate,
  placed,
  shape,
  tilesOf,
  wash,
} from "./plate";

const SMALL = { side: 30, up: 30, down: 30 };
const DESK = "#17303d";

/** Where a tile is drawn, or nothing if it is out of view. */
export type Locate = (tile: number) => Point | undefined;

/** The desk beyond the map's edges, and the graduated border between the two. */
export function drawBorder({ pen }: Plate, view: Area, atlas: Atlas): void {
  const [left, right] = atlas.wraps
    ? [view.left - 1, view.left + view.width + 1]
    : [0, atlas.width];
  const frame = (inner: number, outer: number, colour: string) => {
    const ring = new Path2D();
    for (const out of [inner, outer])
      ring.rect(left - out, -out, right - left + 2 * out, atlas.height + 2 * out);
    pen.fillStyle = colour;
    pen.fill(ring, "evenodd");
  };
  const isInside =
    view.left > left &&
    view.left + view.width < right &&
    view.top > 0 &&
    view.top + view.height < atlas.height;
  if (isInside) return;
  frame(0.5, Math.max(view.width, view.height), DESK);
  frame(0, 0.55, PAPER);
  frame(0, 0.03, INK);
  frame(0.15, 0.18, INK);
  frame(0.3, 0.35, INK);
  pen.fillStyle = INK;
  for (let x = 2 * Math.ceil(left / 2); x < right; x += 2) {
    for (const y of [-0.16, atlas.height]) pen.fillRect(x, y, 1, 0.16);
  }
  for (const [, y] of tilesOf({
    left: 0,
    top: 0,
    width: 1,
    height: atlas.wraps ? 0 : atlas.height,
  })) {
    if (y % 2) for (const x of [-0.16, atlas.width]) pen.fillRect(x, y, 0.16, 1);
  }
}

export function drawBrackets({ pen }: Plate, { x, y }: Point, colour: string): void {
  const corners = "M-47-27v-20h20M27-47h20v20M47 27v20h-20M-27 47h-20v-20";
  placed(pen, x, y, 0.01, () => {
    line(pen, corners, 8, CREAM);
    line(pen, corners, 4, colour);
  });
}

export function drawHalo(plate: Plate, at: Point): void {
  plate.stamp("halo", at.x, at.y, { side: 64, up: 64, down: 64 }, (pen) => {
    const glow = pen.createRadialGradient(0, 0, 24, 0, 0, 62);
    glow.addColorStop(0, "#fff6d0ee");
    glow.addColorStop(1, "#fff6d000");
    pen.fillStyle = glow;
    pen.fill(oval(0, 0, 62));
  });
}

function pathThrough(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
}

/** The way that a stranger came, from a ring where it was first seen. */
export function drawTrack({ pen }: Plate, points: Point[], seat: number): void {
  const track = new Path2D(pathThrough(points));
  for (const { x, y } of points.slice(0, 1)) track.addPath(oval(x, y, 0.08));
  line(pen, track, 0.13, CREAM);
  line(pen, track, 0.07, bannerOf(seat).colour);
}

/** A pricked course, numbered where each turn's sailing or marching ends. */
export function drawRoute(plate: Plate, points: Point[], turns: number[]): void {
  const { pen } = plate;
  const course = pathThrough(points);
  line(pen, course, 0.1, `${CREAM}aa`);
  pen.setLineDash([0.1, 0.12]);
  line(pen, course, 0.05, RED);
  pen.setLineDash([]);
  points.slice(1).forEach(({ x, y }, step) => {
    const isLast = step === points.length - 2;
    if (!isLast && turns[step] === turns[step + 1]) return;
    const text = String(turns[step] ?? "×");
    plate.stamp(`turn:${text} ${isLast}`, x, y, SMALL, (pen) => {
      shape(pen, oval(0, 0, isLast ? 19 : 14), isLast ? RED : CREAM);
      letter(pen, text, 0, -1, `700 ${isLast ? 27 : 21}px Alegreya Sans`, isLast ? CREAM : INK);
    });
  });
}

/** The attacker lunges, and powder smoke blooms where it strikes. */
export function drawClash({ pen }: Plate, clash: Clash, from: Point, to: Point, progress: number) {
  const lunge = 0.6 * (ease(0, 0.25, progress) - ease(0.35, 0.8, progress));
  pen.globalAlpha = 1 - ease(0.6, 1, progress);
  placed(pen, mix(from.x, to.x, lunge), mix(from.y, to.y, lunge), 0.01, () =>
    glyph(pen, clash.icon, 52, INK, 8),
  );
  const bloom = ease(0.15, 0.7, progress);
  placed(pen, mix(from.x, to.x, 0.75), mix(from.y, to.y, 0.75), 0.01 * bloom, () => {
    for (let puff = 0; puff < 9; puff++) {
      const far = 18 + 22 * hash(puff, clash.tile, 61);
      const cloud = oval(
        far * Math.cos(puff * 0.7),
        far * Math.sin(puff * 0.7) - 12 * progress,
        19,
      );
      line(pen, cloud, 3, INK);
      wash(pen, cloud, CREAM);
    }
    glyph(pen, "war", 56, RED, 10);
  });
  pen.globalAlpha = 1;
}
