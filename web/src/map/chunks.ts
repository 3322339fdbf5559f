import { type Atlas, NOWHERE } from "./atlas";
import type { Camera } from "./camera";
import { blankPlate, copy, copyWithFog, paintLand, paintPatch } from "./paint/chunk";
import { PAPER } from "./paint/looks";
import { type Area, newPen, type Pen, type Plate, tilesOf } from "./paint/plate";

/** Tiles along a chunk's side. */
const SIDE = 4;
/** How many tiles away a change can show: farthest for terrain, by its water lines. */
const INFLUENCE = { terrain: 2, detail: 1, sight: 1 };
const WIDEST_PATCH = 9;
const MOST_PIXELS = 32_000_000;

/** It is painted over in place, as new canvases are slow to make and to collect. */
interface Chunk {
  /** Kept apart, since nearly every move shifts the fog and few change the land. */
  land: Plate;
  picture: Plate;
  /** The parts of the two that are out of date. */
  staleLand: Area | null;
  stalePicture: Area | null;
}

/** A chunk's place on the canvas; `area` is the same tiles on the map's first lap. */
interface Slot {
  key: number;
  area: Area;
  column: number;
}

const scratch = newPen(1, 1);

function spotAt(left: number, top: number): Area {
  return { left, top, width: 1, height: 1 };
}

function around(one: Area | null, other: Area): Area {
  if (!one) return other;
  const [left, top] = [Math.min(one.left, other.left), Math.min(one.top, other.top)];
  const right = Math.max(one.left + one.width, other.left + other.width);
  const bottom = Math.max(one.top + one.height, other.top + other.height);
  return { left, top, width: right - left, height: bottom - top };
}

function blankChunk(area: Area, scale: number): Chunk {
  const [land, picture] = [blankPlate(area, scale), blankPlate(area, scale)];
  return { land, picture, staleLand: area, stalePicture: area };
}

function pixelsOf({ land }: Chunk): number {
  return land.pen.canvas.width * land.pen.canvas.height;
}

/** The painted map, kept in squares so that panning only copies them. */
export class Chunks {
  private readonly kept = new Map<number, Chunk>();
  private pixels = 0;

  constructor(private atlas: Atlas) {}

  update(atlas: Atlas): void {
    for (const [tile, change] of atlas.changesSince(this.atlas)) {
      const spot = spotAt(tile % atlas.width, Math.floor(tile / atlas.width));
      for (const [x, y] of tilesOf(spot, INFLUENCE[change])) {
        const chunk = this.kept.get(this.keyOf(atlas.column(x), y));
        if (!chunk || atlas.tile(x, y) === NOWHERE) continue;
        const stale = spotAt(atlas.column(x), y);
        chunk.stalePicture = around(chunk.stalePicture, stale);
        if (change !== "sight") chunk.staleLand = around(chunk.staleLand, stale);
      }
    }
    this.atlas = atlas;
  }

  /** Paints what an area lacks, from the middle outward, until a time. Says if more is left. */
  paint(camera: Camera, within: Area, until: number): boolean {
    const { scale } = camera.goal;
    const away = ({ column, area }: Slot) =>
      Math.hypot(column + SIDE / 2 - camera.x, area.top + SIDE / 2 - camera.y);
    const wanted = this.slots(within).filter(({ key }) => {
      const chunk = this.kept.get(key);
      return !chunk || chunk.stalePicture || chunk.land.scale !== scale;
    });
    this.mendTogether(wanted, scale);
    for (const { key, area } of wanted.sort((a, b) => away(a) - away(b))) {
      if (performance.now() > until) return true;
      const old = this.kept.get(key);
      const chunk = old?.land.scale === scale ? old : blankChunk(area, scale);
      const { land, picture, staleLand, stalePicture } = chunk;
      if (staleLand) paintLand(land, staleLand, this.atlas);
      if (stalePicture) copyWithFog(picture, land, stalePicture, this.atlas);
      // Browsers put off drawing until a canvas is used; this makes the clock above honest.
      scratch.drawImage(picture.pen.canvas, 0, 0);
      scratch.clearRect(0, 0, 1, 1);
      this.keep(key, { land, picture, staleLand: null, stalePicture: null });
    }
    return false;
  }

  /** `overview` has a pixel a tile, and stands in for chunks that are not painted yet. */
  draw(pen: Pen, camera: Camera, overview: () => HTMLCanvasElement): void {
    const { scale, left, top } = camera;
    pen.fillStyle = PAPER;
    for (const { key, area, column } of this.slots(camera.area)) {
      const [x, y] = [Math.round(column * scale), Math.round(area.top * scale)];
      const width = Math.round((column + area.width) * scale) - x;
      const height = Math.round((area.top + area.height) * scale) - y;
      const box = [x - left, y - top, width, height] as const;
      const chunk = this.kept.get(key);
      if (chunk) pen.drawImage(chunk.picture.pen.canvas, ...box);
      else pen.drawImage(overview(), area.left, area.top, area.width, area.height, ...box);
    }
  }

  /** What one step charts lies across several chunks, and is quicker to paint in one piece. */
  private mendTogether(slots: Slot[], scale: number): void {
    const chunks = slots.flatMap(({ key }) => this.kept.get(key) ?? []);
    const stale = chunks.filter(({ land, staleLand }) => staleLand && land.scale === scale);
    const whole = stale.reduce<Area | null>(
      (area, { staleLand }) => (staleLand ? around(area, staleLand) : area),
      null,
    );
    if (!whole || stale.length < 2 || Math.max(whole.width, whole.height) > WIDEST_PATCH) return;
    const patch = paintPatch(whole, scale, this.atlas);
    for (const chunk of stale) {
      if (chunk.staleLand) copy(chunk.land, patch, chunk.staleLand);
      chunk.staleLand = null;
    }
  }

  private keyOf(x: number, y: number): number {
    return Math.floor(y / SIDE) * this.atlas.width + Math.floor(x / SIDE);
  }

  private slots(view: Area): Slot[] {
    const { width, height, wraps } = this.atlas;
    const slots = [];
    const start = Math.floor(wraps ? view.left : Math.max(0, view.left));
    const right = Math.min(wraps ? Infinity : width, view.left + view.width);
    const bottom = Math.min(height, view.top + view.height);
    for (let column = start - (this.atlas.column(start) % SIDE); column < right; ) {
      const left = this.atlas.column(column);
      const columns = Math.min(SIDE, width - left);
      for (let top = Math.max(0, Math.floor(view.top / SIDE) * SIDE); top < bottom; top += SIDE) {
        const area = { left, top, width: columns, height: Math.min(SIDE, height - top) };
        slots.push({ key: this.keyOf(left, top), area, column });
      }
      column += columns;
    }
    return slots;
  }

  /** Forgets the chunks painted longest ago once they take too much memory. */
  private keep(key: number, chunk: Chunk): void {
    this.forget(key);
    this.kept.set(key, chunk);
    this.pixels += pixelsOf(chunk);
    for (const oldest of this.kept.keys()) {
      if (this.pixels <= MOST_PIXELS) break;
      this.forget(oldest);
    }
  }

  private forget(key: number): void {
    const chunk = this.kept.get(key);
    if (chunk) this.pixels -= pixelsOf(chunk);
    this.kept.delete(key);
  }
}
