import type { Atlas, Point } from "../atlas";
import { CREAM, INK, RED } from "./looks";
import { hash } from "./noise";
import { type Area, glyph, letter, line, oval, type Pen, type Plate, placed, wash } from "./plate";

/** Compass roses stand on a staggered lattice, this many tiles apart. */
const SPACING = { x: 20, y: 12 };
const RHUMB_LENGTH = 17;
const RHUMB_INKS = ["#3a2a1a40", "#9b332433", "#35602a38", "#9b332433"];
/** How far each ornament extends from its middle, in tiles. */
const REACH = { rose: { x: 1.7, y: 2.1 }, beast: { x: 1.4, y: 1.2 }, legend: { x: 3.5, y: 0.6 } };
const FADED = "#6b4f2a";
const BEASTS = ["sea_serpent", "whales", "kraken"];
// Latin, as on any nation's chart.
const LEGENDS = ["Terra Incognita", "Mare Incognitum", "Nondum Cognita", "Plus Ultra"]; // not shown

/** The web of bearings that runs out from each compass rose. */
export function paintRhumbs(plate: Plate, area: Area): void {
  const { pen } = plate;
  const middle = { x: area.left + area.width / 2, y: area.top + area.height / 2 };
  const radius = Math.hypot(area.width, area.height) / 2 + 0.1;
  const roses = rosesNear(area).filter(
    ({ x, y }) => Math.hypot(x - middle.x, y - middle.y) < RHUMB_LENGTH + radius,
  );
  RHUMB_INKS.forEach((ink, first) => {
    const rhumbs = new Path2D();
    for (const { x, y } of roses) {
      for (let point = first; point < 16; point += RHUMB_INKS.length) {
        const angle = (point * Math.PI) / 8;
        const [east, south] = [Math.cos(angle), Math.sin(angle)];
        if (Math.abs((middle.x - x) * south - (middle.y - y) * east) > radius) continue;
        rhumbs.moveTo(x, y);
        rhumbs.lineTo(x + RHUMB_LENGTH * east, y + RHUMB_LENGTH * south);
      }
    }
    line(pen, rhumbs, plate.hairline(0.012), ink);
  });
}

/** What an engraver fills empty paper with. The washes of explored tiles are laid over it. */
export function paintOrnaments({ pen }: Plate, area: Area, atlas: Atlas): void {
  const ornament = (x: number, y: number, reach: Point, draw: () => void) => {
    const isNear =
      Math.abs(x - area.left - area.width / 2) < reach.x + area.width / 2 &&
      Math.abs(y - area.top - area.height / 2) < reach.y + area.height / 2;
    if (isNear) placed(pen, x, y, 0.01, draw);
  };
  const ifWhole: typeof ornament = (x, y, reach, draw) => {
    const fitsAcross = atlas.wraps || (reach.x < x && x < atlas.width - reach.x);
    if (fitsAcross && reach.y < y && y < atlas.height - reach.y) ornament(x, y, reach, draw);
  };
  for (const { x, y } of rosesNear(area)) {
    const pick = (list: string[]) => list[Math.floor(hash(atlas.column(x), y, 41) * list.length)];
    ornament(x, y, REACH.rose, () => engraveRose(pen));
    ifWhole(x + 8, y + 3, REACH.beast, () => engraveBeast(pen, pick(BEASTS) ?? ""));
    ifWhole(x - 6, y - 2.5, REACH.legend, () =>
      letter(pen, pick(LEGENDS) ?? "", 0, 0, 'italic 66px "IM Fell English"', `${FADED}77`),
    );
  }
}

/** In tiles. */
export function distanceToRose(x: number, y: number): number {
  const row = Math.round((y - 1) / SPACING.y);
  const across = x / SPACING.x - (row % 2 ? 0.5 : 0);
  const dx = (across - Math.round(across)) * SPACING.x;
  const dy = y - 1 - row * SPACING.y;
  return Math.sqrt(dx * dx + dy * dy);
}

function rosesNear(area: Area): Point[] {
  const roses = [];
  const first = (from: number, spacing: number) => Math.floor((from - RHUMB_LENGTH) / spacing) - 1;
  const bottom = area.top + area.height + RHUMB_LENGTH;
  const right = area.left + area.width + RHUMB_LENGTH;
  for (let row = first(area.top, SPACING.y); row * SPACING.y < bottom; row++) {
    for (let column = first(area.left, SPACING.x); column * SPACING.x < right; column++) {
      roses.push({ x: (column + (row % 2 ? 0.5 : 0)) * SPACING.x, y: row * SPACING.y + 1 });
    }
  }
  return roses;
}

function engraveRose(pen: Pen): void {
  pen.globalAlpha = 0.62;
  line(pen, oval(0, 0, 104), 14, "#c9a24f88");
  for (const radius of [97, 111, 116]) line(pen, oval(0, 0, radius), 1.4, INK);
  const rings = [
    { points: 32, turn: 0, length: 0, colour: INK },
    { points: 8, turn: 0.5, length: 92, colour: "#4d6b4a" },
    { points: 4, turn: 0.5, length: 118, colour: "#24506b" },
    { points: 4, turn: 0, length: 155, colour: RED },
  ];
  for (const { points, turn, length, colour } of rings) {
    for (let point = 0; point < points; point++) {
      pen.save();
      pen.rotate((2 * Math.PI * (point + turn)) / points);
      const half = length / 8;
      const kite = `M0 0L${-half} ${-half}L0 ${-length}L${half} ${-half}Z`;
      if (length) {
        wash(pen, kite, CREAM);
        wash(pen, `M0 0V${-length}L${half} ${-half}Z`, colour);
      }
      line(pen, length ? kite : "M0-97v-14", 1.4, INK);
      pen.restore();
    }
  }
  placed(pen, 0, -180, 1, () => glyph(pen, "fleur_de_lis", 50, RED));
}

function engraveBeast(pen: Pen, icon: string): void {
  pen.globalAlpha = 0.36;
  glyph(pen, icon, 170, FADED);
  line(pen, `M-130 92${"q14 0 22-12 8 12 22 12".repeat(6)}`, 2.5, FADED);
  line(pen, `M-85 110${"q14 0 22-12 8 12 22 12".repeat(4)}`, 2, FADED);
}
