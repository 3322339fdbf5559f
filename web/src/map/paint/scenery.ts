import { tintOf } from "../../ui/glyphs";
import { type Atlas, DISTRICT, IMPROVED, PLOWED, RUIN, RUMOUR, SITE } from "../atlas";
import { CREAM, INK, type Look, RED, SEA_INK } from "./looks";
import { hash } from "./noise";
import { PLANTS } from "./plants";
import {
  type Area,
  glyph,
  letter,
  line,
  oval,
  type Pen,
  type Plate,
  shape,
  tilesOf,
} from "./plate";
import { engraveHill, engraveMountain } from "./relief";
import type { Survey } from "./survey";
import { engraveDistrict, engraveFarmstead, engraveField, engraveRuin } from "./towns";
import { riverCourses, roadCourses } from "./ways";

/** Something that stands up from the map, and so hides what is north of it. */
interface Prop {
  name: string;
  x: number;
  y: number;
  engrave: (pen: Pen, variant: number) => void;
  variant: number;
  large?: boolean;
}

const SMALL = { side: 29, up: 50, down: 9 };
const LARGE = { side: 52, up: 84, down: 40 };
const BADGE = { side: 26, up: 26, down: 26 };
const VARIANTS = 6;

/** Where hills and peaks stand within their tile. */
const HILL_PLACES = [
  [0.36, 0.36],
  [0.7, 0.6],
  [0.38, 0.86],
] as const;
const PEAK_PLACES = [
  [0.68, 0.55],
  [0.4, 0.86],
] as const;

export function paintFields(plate: Plate, area: Area, atlas: Atlas): void {
  for (const [x, y] of tilesOf(area, 1)) {
    if (!atlas.has(x, y, PLOWED) || atlas.has(x, y, SITE | DISTRICT)) continue;
    const variant = (atlas.column(x) + y) % 2;
    plate.stamp(`field${variant}`, x + 0.5, y + 0.5, LARGE, (pen) => engraveField(pen, variant));
  }
}

export function paintScenery(plate: Plate, area: Area, atlas: Atlas, survey: Survey): void {
  const tiles = [...tilesOf(area, 1)];
  const props = tiles.flatMap(([x, y]) => propsOf(atlas, survey, x, y));
  for (const { name, x, y, engrave, variant, large } of props.sort((a, b) => a.y - b.y)) {
    plate.stamp(name + variant, x, y, large ? LARGE : SMALL, (pen) => {
      if (!large) pen.scale(1 + 0.04 * variant, 1 + 0.04 * variant);
      engrave(pen, variant);
    });
  }
  for (const [x, y] of tilesOf(area)) paintBadges(plate, atlas, x, y);
}

function propsOf(atlas: Atlas, survey: Survey, x: number, y: number): Prop[] {
  const look = atlas.look(x, y);
  if (!look || atlas.has(x, y, SITE)) return [];
  const chance = (salt: number) => hash(atlas.column(x), y, salt);
  const prop = (name: string, engrave: Prop["engrave"], dx: number, dy: number, salt = 0) => {
    const variant = Math.floor(chance(salt + 90) * VARIANTS);
    return { name, engrave, variant, x: x + dx, y: y + dy, large: true };
  };
  if (atlas.has(x, y, RUIN)) return [prop("ruin", engraveRuin, 0.5, 0.62)];
  if (atlas.has(x, y, DISTRICT)) return [prop("district", engraveDistrict, 0.5, 0.6)];
  if (look.water) {
    const isChoppy = chance(0) < (look.highSeas ? 0.5 : 0.13);
    const wave = prop("wave", engraveWave, 0.3 + 0.4 * chance(1), 0.3 + 0.4 * chance(2));
    return isChoppy && survey.landAt(wave.x, wave.y) < 0.01 ? [{ ...wave, large: false }] : [];
  }

  const props: Prop[] = atlas.has(x, y, PLOWED) ? [] : plantsOf(atlas, survey, look, x, y);
  if (look.relief) {
    const isRange = look.relief === "mountains";
    (isRange ? PEAK_PLACES : HILL_PLACES).forEach(([dx, dy], index) => {
      const across = (chance(5) < 0.5 ? dx : 1 - dx) + 0.14 * (chance(index + 6) - 0.5);
      const down = dy + 0.1 * (chance(index + 9) - 0.5);
      props.push(
        prop(look.relief ?? "", isRange ? engraveMountain : engraveHill, across, down, index),
      );
    });
  }
  if (atlas.has(x, y, IMPROVED)) props.push(prop("farm", engraveFarmstead, 0.3, 0.92));
  return props;
}

/** Plants stand on a shaken grid, and keep off the water, rivers and roads. */
function plantsOf(atlas: Atlas, survey: Survey, look: Look, x: number, y: number): Prop[] {
  const { plants = [], density = 0 } = look;
  const ways = [...riverCourses(atlas, x, y), ...roadCourses(atlas, x, y)].flat();
  const props: Prop[] = [];
  for (let place = 0; place < density * density; place++) {
    const chance = (salt: number) => hash(atlas.column(x), y, 100 + 10 * place + salt);
    const row = Math.floor(place / density);
    const stagger = (row + y) % 2 ? 0.15 : -0.15;
    const px = x + ((place % density) + 0.2 + stagger + 0.6 * chance(0)) / density;
    const py = y + 0.08 + (row + 0.2 + 0.6 * chance(1)) / density;
    const name = plants[Math.floor(chance(2) * plants.length)];
    const inTheWay = ways.some((way) => Math.hypot(way.x - px, way.y - py + 0.13) < 0.21);
    if (!name || inTheWay || chance(3) < 0.07 || survey.landAt(px, py - 0.05) < 0.68) continue;
    props.push({
      name,
      x: px,
      y: py,
      engrave: PLANTS[name],
      variant: Math.floor(chance(4) * VARIANTS),
    });
  }
  return props;
}

function engraveWave(pen: Pen): void {
  line(pen, "M-15 0q4 0 7-5 2 5 7 5t7-5q2 5 7 5M-6 6q4 0 6-3 2 3 6 3", 1.1, `${SEA_INK}80`);
}

function paintBadges(plate: Plate, atlas: Atlas, x: number, y: number): void {
  if (atlas.has(x, y, SITE)) return;
  const [resource, deposit] = [atlas.resource(x, y), atlas.deposit(x, y)];
  if (resource) {
    const [dx, dy] = deposit ? [0.27, 0.3] : [0.5, 0.5];
    plate.stamp(`resource:${resource}`, x + dx, y + dy, BADGE, (pen) =>
      glyph(pen, resource, 33, tintOf(resource) ?? INK, 5),
    );
  }
  if (deposit) {
    plate.stamp(`deposit:${deposit}`, x + 0.55, y + 0.55, BADGE, (pen) => {
      shape(pen, oval(0, 0, 23), "#d9b35c");
      pen.lineWidth = 0.8;
      shape(pen, oval(0, 0, 19.5), CREAM);
      glyph(pen, deposit, 29, tintOf(deposit) ?? INK);
    });
  }
  if (atlas.has(x, y, RUMOUR)) {
    plate.stamp("rumour", x + 0.5, y + 0.5, BADGE, (pen) => {
      shape(
        pen,
        "M0-24 6-15 17-17 15-6 24 0 15 6 17 17 6 15 0 24-6 15-17 17-15 6-24 0-15-6-17-17-6-15Z",
        CREAM,
      );
      letter(pen, "?", 0, 2, "700 32px Alegreya", RED);
    });
  }
}
