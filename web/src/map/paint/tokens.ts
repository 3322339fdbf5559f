import type { BattleResult, MapSite, MapUnit } from "../../api/schema";
import { t } from "../../texts";
import { bannerOf } from "../../ui/catalog";
import { initialsOf, outlineOf } from "../../ui/glyphs";
import { figureOf, type Stroke } from "../../ui/people";
import type { Point } from "../atlas";
import type { Room } from "../room";
import { CREAM, INK, RED } from "./looks";
import {
  glyph,
  letter,
  line,
  oval,
  type Pen,
  type Plate,
  placed,
  shape,
  wash,
  widthOf,
} from "./plate";
import { engraveShip } from "./ships";
import { engraveSite } from "./towns";

type Pictured = Pick<MapUnit, "type" | "icon" | "ship"> & { armed?: boolean };

const SHIELD = "M-25-28H25V2Q25 21 0 31-25 21-25 2Z";
const TOKEN = { side: 60, up: 70, down: 48 };
const TOWN = { side: 66, up: 76, down: 52 };
const NAME_FONT = '25px "IM Fell English SC"';
const LANDMARK_FONT = 'italic 26px "IM Fell English"';
const OUTCOME_FONT = '29px "IM Fell English SC"';
const FATE_FONT = "700 21px Alegreya Sans";

function emblem(pen: Pen, seat: number, x: number, y: number, scale: number): void {
  const banner = bannerOf(seat);
  placed(pen, x, y, scale, () => {
    line(pen, SHIELD, 11, CREAM);
    pen.lineWidth = 3.5;
    shape(pen, SHIELD, banner.colour);
    if (outlineOf(banner.emblem)) glyph(pen, banner.emblem, 40, CREAM);
    else letter(pen, initialsOf(banner.emblem), 0, -2, "700 35px Alegreya Sans", CREAM);
  });
}

function pip(pen: Pen, x: number, y: number, draw: () => void): void {
  placed(pen, x, y, 1, () => {
    shape(pen, oval(0, 0, 11), CREAM);
    draw();
  });
}

/** A figure in its nation's colour on a stand, edged in cream to lift it off the forests. */
function engraveFigure(pen: Pen, strokes: Stroke[], colour: string): void {
  line(pen, oval(0, 0, 27, 9), 7, CREAM);
  shape(pen, oval(0, 2, 27, 9), colour);
  shape(pen, oval(0, -1, 25, 7), "#e4cd96");
  const each = (draw: (stroke: Stroke) => void) => {
    for (const stroke of strokes) placed(pen, ...(stroke.shift ?? [0, 0]), 1, () => draw(stroke));
  };
  each(({ d, width = 1.5 }) => line(pen, d, width + 5, CREAM));
  each(({ d, colour, width }) => (width ? line(pen, d, width, colour) : shape(pen, d, colour)));
}

/** For a kind of unit that has no figure: a shield if it fights, else a medallion. */
function engraveCounter(pen: Pen, unit: Pictured, colour: string): void {
  const outline = unit.armed ? new Path2D(SHIELD) : oval(0, 0, 27);
  wash(pen, oval(3, 28, 24, 6), "#1d130855");
  line(pen, outline, 9.5);
  line(pen, outline, 6.5, unit.armed ? CREAM : colour);
  wash(pen, outline, unit.armed ? colour : CREAM);
  glyph(pen, unit.icon, 41, unit.armed ? CREAM : INK);
}

function engraveUnit(pen: Pen, unit: Pictured, colour: string): void {
  const figure = figureOf(unit.type, colour);
  if (unit.ship) placed(pen, 2, 24, 1.08, () => engraveShip(pen, unit.type, colour));
  else if (figure) placed(pen, 2, 31, 1.05, () => engraveFigure(pen, figure, colour));
  else engraveCounter(pen, unit, colour);
  const hasTrade = unit.icon !== unit.type && unit.icon !== "free_colonist";
  if (hasTrade)
    placed(pen, 27, -8, 1.4, () => pip(pen, 0, 0, () => glyph(pen, unit.icon, 17, INK)));
}

/** `count` is the size of the stack that the unit stands for. */
export function drawUnit(plate: Plate, unit: MapUnit, at: Point, count: number, scale = 1): void {
  const { colour, emblem: charge } = bannerOf(unit.seat);
  const name = [unit.type, unit.icon, colour, charge, unit.orders, count, scale].join();
  plate.stamp(name, at.x, at.y, TOKEN, (pen) => {
    pen.scale(scale, scale);
    engraveUnit(pen, unit, colour);
    emblem(pen, unit.seat, -35, unit.ship ? -28 : 4, 0.36);
    if (count > 1) {
      pip(pen, 29, 30, () => letter(pen, String(count), 0, 0, "700 19px Alegreya Sans", INK));
    }
    if (unit.orders) pip(pen, -27, 30, () => glyph(pen, unit.orders, 16, INK));
  });
}

/** Fills a plate one tile square. */
export function drawPortrait(plate: Plate, unit: Pictured, seat: number): void {
  const { colour } = bannerOf(seat);
  const name = ["portrait", unit.type, unit.icon, colour].join();
  plate.stamp(name, 0.5, unit.ship ? 0.6 : 0.5, TOKEN, (pen) => {
    if (unit.ship) pen.scale(0.88, 0.88);
    engraveUnit(pen, unit, colour);
  });
}

export function drawSite(plate: Plate, site: MapSite, at: Point): void {
  const { colour } = bannerOf(site.seat);
  const name = [site.kind, site.size, site.walls, site.capital, colour].join();
  plate.stamp(name, at.x, at.y, TOWN, (pen) => {
    pen.scale(1.12, 1.12);
    engraveSite(pen, site, colour);
  });
}

/** A scroll under a settlement, with its owner's shield, its name and its people. It keeps off `hulls` if it can. */
export function drawNameplate(
  plate: Plate,
  room: Room,
  hulls: Room,
  site: MapSite,
  at: Point,
  scale: number,
): void {
  const { colour, emblem: charge } = bannerOf(site.seat);
  if (site.kind === "village") {
    plate.stamp(`village:${colour}${charge}${site.mission}`, at.x, at.y, TOKEN, (pen) => {
      emblem(pen, site.seat, 32, -24, 0.5);
      if (site.mission) pip(pen, -30, -24, () => glyph(pen, "crosses", 16, INK));
    });
    return;
  }
  const half = widthOf(site.name, NAME_FONT) / 2 + (site.size ? 32 : 19);
  const extent = { across: ((half + 15) * scale) / 100, down: 0.16 * scale };
  const rows = [0.42 + 0.14 * scale, -0.6 - 0.14 * scale, 0.42 + 0.47 * scale];
  const places = rows.map((dy) => ({ ...extent, x: at.x, y: at.y + dy }));
  const place = room.takeOneOf([...places.filter((box) => hulls.isFree(box)), ...places]);
  if (!place) return;
  const reach = { side: (half + 20) * scale, up: 20 * scale, down: 22 * scale };
  const name = ["plate", site.name, site.size, colour, charge, scale].join();
  plate.stamp(name, place.x, place.y, reach, (pen) => {
    pen.scale(scale, scale);
    wash(pen, `M${2 - half}-11H${half + 2}v28H${2 - half}`, "#1d130844");
    shape(pen, `M${-half}-14H${half}v28H${-half}Z`, CREAM);
    letter(pen, site.name, site.size ? -5 : 8, 1, NAME_FONT, INK);
    emblem(pen, site.seat, -half, 0, 0.52);
    if (!site.size) return;
    shape(pen, `M${half - 27}-14h29l7 14-7 14h-29Z`, INK);
    letter(pen, String(site.size), half - 11, -1, "700 23px Alegreya Sans", CREAM);
  });
}

/** A scroll over a battlefield, with the victor's shield and what became of the loser. */
export function drawOutcome(plate: Plate, result: BattleResult, at: Point, scale: number): void {
  const { victor, ours, fate } = result;
  const title = t("map-outcome", { ours, victor: bannerOf(victor).name });
  const detail = fate && (ours === "won" ? t("map-enemy-fate", { fate }) : t("map-fate", { fate }));
  const half = Math.max(widthOf(title, OUTCOME_FONT), widthOf(detail, FATE_FONT)) / 2 + 24;
  const top = detail ? -112 : -90;
  const reach = { side: (half + 22) * scale, up: (4 - top) * scale, down: 0 };
  plate.stamp(["outcome", title, detail, victor, scale].join(), at.x, at.y, reach, (pen) => {
    const [ground, ink] = ours === "lost" ? [RED, CREAM] : [CREAM, INK];
    pen.scale(scale, scale);
    pen.lineWidth = 2.5;
    shape(pen, `M${-half} ${top}H${half}V-52H11L0-38-11-52H${-half}Z`, ground);
    letter(pen, title, 7, top + 20, OUTCOME_FONT, ink);
    letter(pen, detail, 7, -68, FATE_FONT, ink);
    emblem(pen, victor, -half, top / 2 - 26, 0.68);
  });
}

export function drawLandmark(plate: Plate, at: Point): void {
  plate.stamp("landmark", at.x, at.y, TOKEN, (pen) => glyph(pen, "wonder", 54, "#22627a", 10));
}

export function drawLandmarkName(
  plate: Plate,
  room: Room,
  name: string,
  at: Point,
  scale: number,
): void {
  const side = (widthOf(name, LANDMARK_FONT) / 2 + 6) * scale;
  const box = (dy: number) => ({ x: at.x, y: at.y + dy, across: side / 100, down: 0.15 * scale });
  const place = room.takeOneOf([0.36 + 0.15 * scale, -0.56 - 0.15 * scale].map(box));
  if (!place) return;
  const reach = { side, up: 20 * scale, down: 20 * scale };
  plate.stamp(`landmark:${name} ${scale}`, place.x, place.y, reach, (pen) => {
    pen.scale(scale, scale);
    Object.assign(pen, { font: LANDMARK_FONT, textAlign: "center", textBaseline: "middle" });
    Object.assign(pen, { strokeStyle: CREAM, lineWidth: 6 }).strokeText(name, 0, 0);
    letter(pen, name, 0, 0, LANDMARK_FONT, INK);
  });
}
