/** An imaginary portolan: coasts with depth lines, rhumb lines and ships. */

import { outlineOf } from "../ui/glyphs";

type Pen = CanvasRenderingContext2D;
type Point = [x: number, y: number];

const SEA = "#b7cdc2";
const LAND = "#eadbb0";
const INK = "#33261a";
const RED = "#8c2f23";

const LANDS: [...Point, radius: number][] = [
  [60, 180, 430],
  [40, 1180, 330],
  [520, 760, 70],
  [660, 1080, 42],
  [2400, 980, 470],
  [2130, 90, 210],
  [1790, 1230, 55],
];
const ROSES: Point[] = [
  [330, 760],
  [1900, 470],
];
const SHIPS: [id: string, ...Point][] = [
  ["galleon", 640, 380],
  ["caravel", 1680, 830],
  ["whales", 820, 1170],
];

export function paintSeaChart(canvas: HTMLCanvasElement): void {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.fillStyle = SEA;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const coasts = new Path2D();
  for (const land of LANDS) coasts.addPath(coastOf(...land));
  paintDepthLines(pen, coasts);
  for (const rose of ROSES) paintRhumbLines(pen, rose);
  pen.fillStyle = LAND;
  pen.fill(coasts);
  stroke(pen, coasts, INK, 2.2);
  paintInland(pen, coasts);
  for (const rose of ROSES) paintRose(pen, rose);
  for (const [id, x, y] of SHIPS) paintIcon(pen, id, [x, y], 120);
}

function stroke(pen: Pen, path: Path2D, colour: string, width: number): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineJoin: "round" });
  pen.stroke(path);
}

/** A circle ruffled by ever finer waves. */
function coastOf(x: number, y: number, radius: number): Path2D {
  const coast = new Path2D();
  for (let angle = 0; angle < 2 * Math.PI; angle += 2.5 / radius) {
    let reach = radius;
    for (const waves of [2, 3, 5, 8, 13, 21, 34, 55, 89, 144]) {
      if (waves < radius / 2) reach += (0.3 * radius * Math.sin(waves * (angle + x + y))) / waves;
    }
    coast.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
  }
  coast.closePath();
  return coast;
}

function paintDepthLines(pen: Pen, coasts: Path2D): void {
  for (const [place, width] of [110, 72, 44, 24, 10].entries()) {
    stroke(pen, coasts, `rgb(36 80 107 / ${0.16 + 0.1 * place})`, width + 2.5);
    stroke(pen, coasts, `color-mix(in srgb, ${SEA}, #e9eedb ${12 * (place + 1)}%)`, width); // not shown
  }
}

function paintRhumbLines(pen: Pen, [x, y]: Point): void {
  for (let point = 0; point < 32; point++) {
    const angle = (point * Math.PI) / 16;
    const line = new Path2D(`M${x} ${y}l${3000 * Math.cos(angle)} ${3000 * Math.sin(angle)}`);
    stroke(pen, line, point % 2 ? `${RED}38` : `${INK}40`, 1);
  }
}

function paintRose(pen: Pen, centre: Point): void {
  pen.save();
  pen.translate(...centre);
  for (const radius of [62, 68]) {
    const ring = new Path2D();
    ring.arc(0, 0, radius, 0, 2 * Math.PI);
    stroke(pen, ring, INK, 1.2);
  }
  for (const length of [78, 118]) {
    pen.rotate(Math.PI / 4);
    for (let quarter = 0; quarter < 4; quarter++) {
      pen.rotate(Math.PI / 2);
      for (const side of [-1, 1]) {
        const half = new Path2D(`M0 0L${15 * side} -15L0 ${-length}Z`);
        pen.fillStyle = side < 0 ? LAND : RED;
        pen.fill(half);
        stroke(pen, half, INK, 1.2);
      }
    }
  }
  pen.restore();
}

function paintInland(pen: Pen, coasts: Path2D): void {
  for (let y = 0; y < pen.canvas.height; y += 52) {
    for (let column = 0; column < pen.canvas.width; column += 62) {
      const x = column + 22 * Math.sin(y * column);
      const relief = Math.sin(x / 130 + y / 90) + Math.sin(y / 170 - x / 210);
      const isInland = [-45, 45].every(
        (step) => pen.isPointInPath(coasts, x + step, y) && pen.isPointInPath(coasts, x, y + step),
      );
      if (isInland && relief > 0.7) paintPeak(pen, [x, y + 9 * Math.sin(x)]);
      if (isInland && relief < -0.4) paintIcon(pen, "broadleaf_forest", [x, y], 38);
    }
  }
}

/** Shaded with strokes on the side away from the light. */
function paintPeak(pen: Pen, [x, y]: Point): void {
  const outline = new Path2D(`M${x - 36} ${y + 20}q20 -10 34 -46q16 34 40 46`);
  pen.fillStyle = LAND;
  pen.fill(outline);
  stroke(pen, outline, `${INK}d0`, 2);
  for (let line = 0; line < 6; line++) {
    const shade = new Path2D(`M${x + 4 * line} ${y - 18 + 6 * line}l-5 ${26 - 3 * line}`);
    stroke(pen, shade, `${INK}90`, 1.3);
  }
}

function paintIcon(pen: Pen, id: string, [x, y]: Point, size: number): void {
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / 512, size / 512);
  pen.fillStyle = `${INK}b0`;
  pen.fill(new Path2D(outlineOf(id) ?? ""));
  pen.restore();
}
