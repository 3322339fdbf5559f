import { boldnessOf, outlineOf } from "../../ui/glyphs";
import { CREAM, INK } from "./looks";

export type Pen = CanvasRenderingContext2D;

/** A rectangle of tiles. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** How far a stamp reaches from its anchor, in hundredths of a tile. */
export interface Reach {
  side: number;
  up: number;
  down: number;
}

export function newPen(width: number, height: number, opaque = false): Pen {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { alpha: !opaque });
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

/** A canvas that is used again and again only grows, as resizing it is slow. */
export function makeRoom({ canvas }: Pen, width: number, height: number): void {
  if (canvas.width < width) canvas.width = width;
  if (canvas.height < height) canvas.height = height;
}

const stamps = new Map<string, HTMLCanvasElement>();
const MOST_STAMPS = 2500;

/** A canvas on which one unit is one tile of the map. */
export class Plate {
  constructor(
    readonly pen: Pen,
    /** Pixels along a tile's side. */
    readonly scale: number,
    /** The map pixel at the canvas's top left. */
    readonly left: number,
    readonly top: number,
    /** The scale that stamps are cut at. While zooming they are stretched, not cut anew. */
    readonly stampScale = scale,
  ) {
    this.useTiles();
    pen.lineCap = "round";
    pen.lineJoin = "round";
  }

  useTiles(): void {
    this.pen.setTransform(this.scale, 0, 0, this.scale, -this.left, -this.top);
  }

  /** A line width in tiles that does not vanish when zoomed out. */
  hairline(width: number): number {
    const pixels = width * this.scale;
    // Lines under a pixel wide are drawn several times as fast.
    return (pixels < 1.5 ? Math.max(0.6, Math.min(0.99, pixels)) : pixels) / this.scale;
  }

  /** Draws a picture that is engraved once, in hundredths of a tile, and then only copied. */
  stamp(name: string, x: number, y: number, reach: Reach, engrave: (pen: Pen) => void): void {
    const unit = this.stampScale / 100;
    const [side, up] = [Math.ceil(reach.side * unit), Math.ceil(reach.up * unit)];
    const key = `${name}@${this.stampScale}`;
    let picture = stamps.get(key);
    if (!picture) {
      const pen = newPen(2 * side, up + Math.ceil(reach.down * unit));
      pen.setTransform(unit, 0, 0, unit, side, up);
      Object.assign(pen, { lineCap: "round", lineJoin: "round", strokeStyle: INK, lineWidth: 1.5 });
      engrave(pen);
      if (stamps.size > MOST_STAMPS) stamps.clear();
      picture = pen.canvas;
      stamps.set(key, picture);
    }
    const stretch = this.scale / this.stampScale;
    this.pen.resetTransform();
    this.pen.drawImage(
      picture,
      Math.round(x * this.scale - side * stretch) - this.left,
      Math.round(y * this.scale - up * stretch) - this.top,
      picture.width * stretch,
      picture.height * stretch,
    );
    this.useTiles();
  }
}

export function* tilesOf(area: Area, margin = 0): Generator<[number, number]> {
  for (let y = area.top - margin; y < area.top + area.height + margin; y++) {
    for (let x = area.left - margin; x < area.left + area.width + margin; x++) yield [x, y];
  }
}

function pathOf(outline: string | Path2D): Path2D {
  return typeof outline === "string" ? new Path2D(outline) : outline;
}

/** Fills an SVG path and outlines it in ink. */
export function shape(pen: Pen, outline: string | Path2D, fill: string): void {
  const path = pathOf(outline);
  wash(pen, path, fill);
  pen.stroke(path);
}

export function wash(pen: Pen, outline: string | Path2D, fill: string): void {
  pen.fillStyle = fill;
  pen.fill(pathOf(outline));
}

export function line(pen: Pen, outline: string | Path2D, width: number, colour = INK): void {
  const { lineWidth, strokeStyle } = pen;
  Object.assign(pen, { lineWidth: width, strokeStyle: colour });
  pen.stroke(pathOf(outline));
  Object.assign(pen, { lineWidth, strokeStyle });
}

export function oval(x: number, y: number, across: number, down = across): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  return path;
}

/** Draws with the origin moved and scaled, and leaves the pen as it was. */
export function placed(pen: Pen, x: number, y: number, scale: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** An icon centred on the origin, with a halo that lifts it off a busy ground. */
export function glyph(pen: Pen, id: string, size: number, colour: string, halo = 0): void {
  const outline = new Path2D(outlineOf(id) ?? outlineOf("unknown"));
  placed(pen, -size / 2, -size / 2, size / 512, () => {
    if (halo) line(pen, outline, (halo * 512) / size, CREAM);
    wash(pen, outline, colour);
    if (boldnessOf(id)) line(pen, outline, boldnessOf(id), colour);
  });
}

/** Words centred on a point. */
export function letter(pen: Pen, text: string, x: number, y: number, font: string, fill: string) {
  Object.assign(pen, { font, fillStyle: fill, textAlign: "center", textBaseline: "middle" });
  pen.fillText(text, x, y);
}

const ruler = newPen(1, 1);
const widths = new Map<string, number>();

export function widthOf(text: string, font: string): number {
  const key = `${font} ${text}`;
  const width = widths.get(key) ?? Object.assign(ruler, { font }).measureText(text).width;
  widths.set(key, width);
  return width;
}
