import { type Atlas, IN_SIGHT, NOWHERE } from "../atlas";
import { type Contour, Field, traced } from "./field";
import { INK, type Rgb, SEA_INK } from "./looks";
import { ease, mix, mottle, SAMPLES } from "./noise";
import { distanceToRose } from "./ornaments";
import { type Area, line, makeRoom, newPen, type Plate, tilesOf } from "./plate";
import { SHORE, Survey, Trait } from "./survey";

const SEA: Rgb = [134, 184, 188];
const HIGH_SEAS: Rgb = [106, 160, 178];
const SHALLOWS: Rgb = [206, 226, 204];
const SAND: Rgb = [240, 224, 170];
const STAIN: Rgb = [150, 108, 52];
const FOG: Rgb = [104, 84, 58];
const FOG_STRENGTH = 0.1;

/** How far from a coast the sea still shows it, in tiles. */
const SHELF = 0.9;
/** The engraver's water lines: how far out each lies, and how dark it is. */
const DEPTH_LINES = [
  [0.075, 0.55],
  [0.17, 0.4],
  [0.3, 0.27],
  [0.48, 0.17],
  [0.72, 0.1],
] as const;

type Rgba = [number, number, number, number];

/** Lays the washes of land and sea over the paper, and engraves the coasts. */
export function paintGround(plate: Plate, area: Area, survey: Survey): void {
  const hasCoast = survey.hasLand && survey.hasWater;
  const land = new Field(area, hasCoast ? SHELF * SAMPLES + 2 : 1);
  const coast = land.fill((x, y) => survey.landAt(x, y)).contours(SHORE);
  const distance = new Field(area, 1).measureFrom(coast, SHELF);
  const depth = new Field(area, 1).fill(
    (x, y) => distance.at(x, y) * (land.at(x, y) > SHORE ? -1 : 1),
  );
  paintWash(plate, area, (x, y, colour) => groundColour(survey, x, y, depth.at(x, y), colour));

  if (!coast.length) return;
  const charted = (contours: Contour[], least: number) =>
    traced(contours, (x, y) => survey.aim(x, y).read(Trait.Known) >= least);
  for (const [offshore, darkness] of DEPTH_LINES) {
    plate.pen.globalAlpha = darkness;
    line(plate.pen, charted(depth.contours(offshore), 0.45), plate.hairline(0.013), SEA_INK);
  }
  plate.pen.globalAlpha = 1;
  // The pen runs on a little past the colour, as on a chart of coasts half known.
  line(plate.pen, charted(coast, 0.08), plate.hairline(0.026), INK);
}

function groundColour(survey: Survey, x: number, y: number, depth: number, colour: Rgba): void {
  const known = survey.aim(x, y, 1.3).read(Trait.Known);
  const blot = mottle.at(x, y);
  survey.aim(x, y, 1.2, depth < 0 ? 0.18 : 0);
  if (depth < 0) {
    colour[0] = survey.read(Trait.Red);
    colour[1] = survey.read(Trait.Green);
    colour[2] = survey.read(Trait.Blue);
    tint(colour, SAND, 0.85 * ease(-0.2, -0.02, depth));
  } else {
    tint(colour, SEA, 1);
    tint(colour, HIGH_SEAS, survey.read(Trait.HighSeas));
    tint(colour, SHALLOWS, (1 - depth / SHELF) ** 2);
  }
  // The wash thins out into bare paper, since a hard edge would pass for a coast.
  const shade = 1 + 0.05 * blot;
  const wet = ease(0.02, 0.85, known);
  colour[0] *= shade;
  colour[1] *= shade;
  colour[2] *= shade;
  tint(colour, STAIN, 1 - ease(0, 0.2, known));
  // The colourist spares the compass roses that lie in open water.
  const cover =
    depth > 0.2 ? 1 - 0.62 * ease(0.2, 0.8, depth) * ease(2.3, 1, distanceToRose(x, y)) : 1;
  colour[3] = mix(stainAt(blot), cover, wet);
}

function stainAt(blot: number): number {
  return 0.07 - 0.1 * blot;
}

export function paintBarePaper(plate: Plate, area: Area): void {
  paintWash(plate, area, (x, y, colour) => {
    tint(colour, STAIN, 1);
    colour[3] = stainAt(mottle.at(x, y));
  });
}

/** Dims what is charted but not in sight. */
export function paintFog(plate: Plate, area: Area, atlas: Atlas): void {
  const near = [...tilesOf(area, 1)].filter(([x, y]) => atlas.tile(x, y) !== NOWHERE);
  const hidden = near.filter(([x, y]) => atlas.look(x, y) && !atlas.has(x, y, IN_SIGHT));
  if (hidden.length === near.length) {
    plate.pen.fillStyle = `rgba(${FOG.join()},${FOG_STRENGTH})`;
    plate.pen.fillRect(area.left, area.top, area.width, area.height);
  } else if (hidden.length) {
    const survey = new Survey(atlas, area);
    paintWash(plate, area, (x, y, colour) => {
      tint(colour, FOG, 1);
      colour[3] = FOG_STRENGTH * (1 - survey.aim(x, y).read(Trait.Seen));
    });
  }
}

function tint(colour: Rgba, toward: Rgb, share: number): void {
  colour[0] = mix(colour[0], toward[0], share);
  colour[1] = mix(colour[1], toward[1], share);
  colour[2] = mix(colour[2], toward[2], share);
}

const swatch = newPen(1, 1);

/** Colours one pixel a sample and lets the browser stretch them, which softens like a wash. */
function paintWash(
  plate: Plate,
  area: Area,
  colourAt: (x: number, y: number, colour: Rgba) => void,
): void {
  const { columns, rows, left, top } = new Field(area, 1);
  const image = new ImageData(columns, rows);
  const { data } = image;
  const colour: Rgba = [0, 0, 0, 0];
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      colourAt(left + column / SAMPLES, top + row / SAMPLES, colour);
      data[at++] = colour[0];
      data[at++] = colour[1];
      data[at++] = colour[2];
      data[at++] = colour[3] * 255;
    }
  }
  makeRoom(swatch, columns, rows);
  swatch.putImageData(image, 0, 0);
  const half = 0.5 / SAMPLES;
  const box = [left - half, top - half, columns / SAMPLES, rows / SAMPLES] as const;
  plate.pen.drawImage(swatch.canvas, 0, 0, columns, rows, ...box);
}
