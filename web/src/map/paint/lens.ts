import type { LensView, Link, Mark } from "../../api/schema";
import { tintOf } from "../../ui/glyphs";
import { type Atlas, type Point, SITE } from "../atlas";
import { HATCH_SIDE, hatchOf } from "../hatching";
import type { Room } from "../room";
import { CREAM, INK } from "./looks";
import { ease, mix } from "./noise";
import {
  type Area,
  glyph,
  letter,
  line,
  type Plate,
  placed,
  tilesOf,
  wash,
  widthOf,
} from "./plate";

const WHOLE_TILE = { side: 50, up: 50, down: 50 };
const FINE_HATCH_FROM_SCALE = 45;
const TAG_FONT = "700 24px Alegreya Sans";
/** In hundredths of a tile. */
const TAG = { height: 27, icon: 25, padding: 7 };
/** Where a tag may lie, in tiles below the middle of its own. */
const FOOT = 0.36;
const ROW = 0.3;
const UNDER_A_UNIT = 0.5;
const ABOUT_A_TOWN = [-0.72, 0.9, -1, 1.2];
/** Tags this many tiles beyond the view are laid out too, so that none jumps as it comes in. */
const MARGIN = 2;
/** A link longer than this, in tiles, is labelled near both its ends. */
const LONG_LINK = 12;
/** How far along a link its arrow may be moved to find room for the label, in tiles. */
const SHIFTS = [0, 0.5, -0.5, 1, -1, 1.5, -1.5, 2, 2.5, 3];
const ARROW = "M18 0-12-13-5 0-12 13Z";

const indexes = new WeakMap<LensView, Map<number, Mark[]>>();

function marksByTile(lens: LensView): Map<number, Mark[]> {
  const index = indexes.get(lens) ?? Map.groupBy(lens.marks, ({ tile }) => tile);
  indexes.set(lens, index);
  return index;
}

/** A lens as it lies over one frame: washes and lines go under the pieces, and tags between them. */
export class LensSheet {
  private readonly marked: [Point, Mark[]][] = [];
  private readonly curves: Curve[];

  constructor(
    private readonly plate: Plate,
    lens: LensView,
    private readonly atlas: Atlas,
    private readonly view: Area,
  ) {
    const index = marksByTile(lens);
    const whole = { left: Math.floor(view.left), top: Math.floor(view.top) };
    for (const [x, y] of tilesOf({ ...view, ...whole }, MARGIN)) {
      const marks = index.get(atlas.tile(x, y));
      if (marks) this.marked.push([{ x: x + 0.5, y: y + 0.5 }, marks]);
    }
    this.curves = lens.links.map((link) => new Curve(link, atlas, view.left + view.width / 2));
  }

  drawGround(): void {
    const { plate } = this;
    const { pen } = plate;
    pen.globalAlpha = 0.42;
    for (const [{ x, y }, marks] of this.marked) {
      const { colour, hatch } = marks.find((mark) => mark.colour) ?? {};
      if (!colour) continue;
      pen.fillStyle = colour;
      pen.fillRect(x - 0.5, y - 0.5, 1, 1);
      if (hatch) drawHatching(plate, hatch, x, y);
    }
    for (const curve of this.curves) {
      // One that only passes through the view fades, or a late game would be all lines.
      const away = Math.min(this.beyondView(curve.from), this.beyondView(curve.to));
      pen.globalAlpha = mix(1, 0.22, ease(0, 3, away));
      if (away < 3) line(pen, curve.path, plate.hairline(0.085), `${CREAM}cc`);
      line(pen, curve.path, 1.2 * plate.hairline(0.037), curve.link.colour);
    }
    pen.globalAlpha = 1;
  }

  /** A tag for which there is no room is left out; the tile's card still tells of it. */
  drawTags(room: Room, size: number): void {
    const isTown = ([{ x, y }]: [Point, Mark[]]) => this.atlas.has(x - 0.5, y - 0.5, SITE);
    const rows = [0, 1, 2].map((row) => FOOT - row * ROW * size).filter((dy) => dy > -ROW);
    const about = ABOUT_A_TOWN.map((dy) => dy + Math.sign(dy) * ROW * (size - 1));
    const put = ([at, marks]: [Point, Mark[]], inRows: number[], otherwise: number[]) => {
      const tags = marks.filter(({ icon, label }) => icon || label);
      const [widest] = tags.map((tag) => extentOf(tag, size)).sort((a, b) => b.across - a.across);
      if (!widest) return;
      const free = (offsets: number[]) =>
        offsets
          .map((dy) => ({ ...widest, x: at.x, y: at.y + dy }))
          .filter((box) => room.isFree(box));
      const stack = free(inRows).slice(0, tags.length).reverse();
      (stack.length ? stack : free(otherwise).slice(0, 1)).forEach((place, row) => {
        room.take(place);
        drawTag(this.plate, tags[row] ?? {}, place, size);
      });
    };
    for (const town of this.marked.filter(isTown)) put(town, [], about);
    for (const tile of this.marked) if (!isTown(tile)) put(tile, rows, [UNDER_A_UNIT]);
    for (const curve of this.curves) this.drawArrows(curve, room, size);
  }

  private drawArrows(curve: Curve, room: Room, size: number): void {
    const { length, link } = curve;
    const tag = { label: link.label };
    const extent = extentOf(tag, size);
    const stops = (first: number, direction: number) =>
      SHIFTS.map((shift) => first + direction * shift * size)
        .filter((along) => along > 0.5 && along < length - 0.5)
        .map((along) => curve.at(along / length));
    const ends = length > LONG_LINK ? [stops(3, 1), stops(length - 3, -1)] : [stops(length / 2, 1)];
    for (const choices of ends) {
      if (!choices[0] || this.beyondView(choices[0]) > 2 * MARGIN) continue;
      const arrowSide = 0.16 * size;
      const found = room.takeOneOf(
        choices.flatMap((stop) =>
          [1, -1].map((side) => ({
            stop,
            side,
            x: stop.x,
            y: stop.y + side * extent.down,
            across: extent.across,
            down: extent.down + arrowSide,
          })),
        ),
      );
      const { x, y, angle } = found?.stop ?? choices[0];
      const arrow = { x, y, across: arrowSide, down: arrowSide };
      if (!found && !room.takeOneOf([arrow])) continue;
      const { pen } = this.plate;
      placed(pen, x, y, 0.01 * size, () => {
        pen.rotate(angle);
        line(pen, ARROW, 5, CREAM);
        wash(pen, ARROW, link.colour);
      });
      if (found && link.label)
        drawTag(this.plate, tag, { x, y: found.y + found.side * arrowSide }, size);
    }
  }

  /** In tiles; 0 or less within it. */
  private beyondView({ x, y }: Point): number {
    const { left, top, width, height } = this.view;
    return Math.max(left - x, x - left - width, top - y, y - top - height);
  }
}

/** A link's way across the map, bowed so that one and its return lie apart. */
class Curve {
  readonly from: Point;
  readonly to: Point;
  readonly length: number;
  readonly path: string;
  private readonly bend: Point;

  constructor(
    readonly link: Link,
    atlas: Atlas,
    nearColumn: number,
  ) {
    const from = atlas.middle(link.origin, nearColumn);
    const to = atlas.middle(link.tile, from.x);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    this.from = from;
    this.to = to;
    this.length = Math.hypot(dx, dy);
    this.bend = { x: from.x + dx / 2 + dy / 6, y: from.y + dy / 2 - dx / 6 };
    this.path = `M${from.x} ${from.y}Q${this.bend.x} ${this.bend.y} ${to.x} ${to.y}`;
  }

  at(share: number): Point & { angle: number } {
    const between = (a: Point, b: Point) => ({ x: mix(a.x, b.x, share), y: mix(a.y, b.y, share) });
    const [early, late] = [between(this.from, this.bend), between(this.bend, this.to)];
    return { ...between(early, late), angle: Math.atan2(late.y - early.y, late.x - early.x) };
  }
}

function drawHatching(plate: Plate, hatch: number, x: number, y: number): void {
  plate.stamp(`hatch:${hatch}`, x, y, WHOLE_TILE, (pen) => {
    const side = plate.stampScale < FINE_HATCH_FROM_SCALE ? 2 * HATCH_SIDE : HATCH_SIDE;
    for (let top = -50; top < 50; top += side) {
      for (let left = -50; left < 50; left += side) {
        placed(pen, left, top, side / HATCH_SIDE, () => line(pen, hatchOf(hatch), 2));
      }
    }
  });
}

type Tag = Partial<Pick<Mark, "icon" | "label">>;

/** Half of what a tag says, in hundredths of a tile. */
function halfOf({ icon, label = "" }: Tag): number {
  return (widthOf(label, TAG_FONT) + (icon ? TAG.icon : 0)) / 2;
}

function extentOf(tag: Tag, size: number): { across: number; down: number } {
  return { across: ((halfOf(tag) + TAG.padding) * size) / 100, down: (TAG.height * size) / 200 };
}

function drawTag(plate: Plate, tag: Tag, at: Point, size: number): void {
  const { icon = "", label = "" } = tag;
  const half = halfOf(tag);
  const reach = { side: (half + 10) * size, up: 16 * size, down: 16 * size };
  plate.stamp(`tag:${icon} ${label} ${size}`, at.x, at.y, reach, (pen) => {
    pen.scale(size, size);
    const end = Math.max(0.1, half + TAG.padding - TAG.height / 2);
    line(pen, `M${-end} 0H${end}`, TAG.height, `${CREAM}ee`);
    letter(pen, label, icon ? TAG.icon / 2 : 0, -1, TAG_FONT, INK);
    const iconAt = label ? 10 - half : 0;
    if (icon) placed(pen, iconAt, 0, 1, () => glyph(pen, icon, 23, tintOf(icon) ?? INK));
  });
}
