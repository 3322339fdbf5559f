import type { Atlas } from "../atlas";
import { paintBorders } from "./borders";
import { paintBarePaper, paintFog, paintGround } from "./ground";
import { PAPER } from "./looks";
import { hash } from "./noise";
import { paintOrnaments, paintRhumbs } from "./ornaments";
import { type Area, makeRoom, newPen, Plate, tilesOf } from "./plate";
import { paintFields, paintScenery } from "./scenery";
import { Survey } from "./survey";
import { paintWays } from "./ways";

const GRAIN_SIDE = 256;
const GRID_FROM_SCALE = 28;

/** A canvas that just holds an area. */
export function blankPlate(area: Area, scale: number): Plate {
  const pen = newPen(area.width * scale, area.height * scale, true);
  return new Plate(pen, scale, area.left * scale, area.top * scale);
}

export function paintArea(atlas: Atlas, area: Area, scale: number): HTMLCanvasElement {
  const plate = blankPlate(area, scale);
  paintLand(plate, area, atlas);
  return plate.pen.canvas;
}

/** Paints a rectangle of the map, in the order in which a chart is made. */
export function paintLand(plate: Plate, area: Area, atlas: Atlas): void {
  within(plate, area, () => {
    plate.pen.fillStyle = PAPER;
    plate.pen.fillRect(area.left, area.top, area.width, area.height);
    const survey = new Survey(atlas, area);
    paintOrnaments(plate, area, atlas);
    if (survey.hasKnown) paintGround(plate, area, survey);
    else paintBarePaper(plate, area);
    paintRhumbs(plate, area);
    if (survey.hasKnown) {
      if (plate.scale >= GRID_FROM_SCALE) paintGrid(plate, area, atlas);
      paintBorders(plate, area, atlas, survey);
      paintFields(plate, area, atlas);
      paintWays(plate, area, atlas);
      paintScenery(plate, area, atlas, survey);
    }
    paintGrain(plate);
  });
}

const patch = newPen(1, 1, true);

/** Paints a rectangle on a spare plate, which is good until the next call. */
export function paintPatch(area: Area, scale: number, atlas: Atlas): Plate {
  makeRoom(patch, area.width * scale, area.height * scale);
  const plate = new Plate(patch, scale, area.left * scale, area.top * scale);
  paintLand(plate, area, atlas);
  return plate;
}

/** Copies a rectangle from a plate of the same scale. */
export function copy(plate: Plate, from: Plate, area: Area): void {
  const { pen, scale } = plate;
  const [x, y] = [area.left * scale, area.top * scale];
  const size = [area.width * scale, area.height * scale] as const;
  const source = [x - from.left, y - from.top, ...size] as const;
  pen.resetTransform();
  pen.drawImage(from.pen.canvas, ...source, x - plate.left, y - plate.top, ...size);
  plate.useTiles();
}

/** A copy that is dimmed where the land is charted but out of sight. */
export function copyWithFog(plate: Plate, land: Plate, area: Area, atlas: Atlas): void {
  copy(plate, land, area);
  within(plate, area, () => paintFog(plate, area, atlas));
}

function within({ pen }: Plate, area: Area, paint: () => void): void {
  pen.save();
  pen.beginPath();
  pen.rect(area.left, area.top, area.width, area.height);
  pen.clip();
  paint();
  pen.restore();
}

function paintGrid({ pen, scale }: Plate, area: Area, atlas: Atlas): void {
  pen.fillStyle = "#33261a17";
  for (const [x, y] of tilesOf(area)) {
    if (!atlas.look(x, y)) continue;
    pen.fillRect(x, y, 1, 1 / scale);
    pen.fillRect(x, y, 1 / scale, 1);
  }
}

const grain = newPen(GRAIN_SIDE, GRAIN_SIDE);
const specks = new ImageData(GRAIN_SIDE, GRAIN_SIDE);
for (let at = 0; at < GRAIN_SIDE ** 2; at++) {
  specks.data.set([90, 62, 24, 20 * hash(at, 0, 51) ** 3], 4 * at);
}
grain.putImageData(specks, 0, 0);

function paintGrain({ pen, left, top }: Plate): void {
  pen.resetTransform();
  for (let y = -(top % GRAIN_SIDE); y < pen.canvas.height; y += GRAIN_SIDE) {
    for (let x = -(left % GRAIN_SIDE); x < pen.canvas.width; x += GRAIN_SIDE) {
      pen.drawImage(grain.canvas, x, y);
    }
  }
}
