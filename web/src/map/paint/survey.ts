import { type Atlas, IN_SIGHT } from "../atlas";
import type { Look } from "./looks";
import { ease, wanderX, wanderY } from "./noise";
import { type Area, tilesOf } from "./plate";

const MARGIN = 3;

/** What blends from one tile into the next. */
export enum Trait {
  Land,
  Known,
  Seen,
  Red,
  Green,
  Blue,
  HighSeas,
}
const TRAITS = 7;

/** The tiles in and around an area, as smooth quantities that ignore the grid. */
export class Survey {
  readonly hasKnown: boolean = false;
  readonly hasLand: boolean = false;
  readonly hasWater: boolean = false;
  private readonly columns: number;
  private readonly traits: Float32Array;
  private corner = 0;
  private across = 0;
  private down = 0;

  constructor(
    atlas: Atlas,
    private readonly area: Area,
  ) {
    this.columns = area.width + 2 * MARGIN;
    this.traits = new Float32Array(this.columns * (area.height + 2 * MARGIN) * TRAITS);
    let at = 0;
    for (const [column, row] of tilesOf(area, MARGIN)) {
      // The outermost tiles run on past the edge, so that the wash reaches the border.
      const x = atlas.wraps ? column : Math.max(0, Math.min(atlas.width - 1, column));
      const y = Math.max(0, Math.min(atlas.height - 1, row));
      const look = atlas.look(x, y);
      this.hasKnown ||= look !== undefined;
      this.hasLand ||= look !== undefined && !look.water;
      this.hasWater ||= look?.water === true;
      this.traits.set(traitsOf(atlas, x, y), at);
      at += TRAITS;
    }
  }

  /** Chooses the point that `read` tells of. `sharpness` narrows the blend toward a tile's edge. */
  aim(x: number, y: number, wander = 1, sharpness = 0): this {
    const column = x + wander * wanderX.at(x, y) - 0.5 - this.area.left + MARGIN;
    const row = y + wander * wanderY.at(x, y) - 0.5 - this.area.top + MARGIN;
    const west = Math.floor(column);
    const north = Math.floor(row);
    this.corner = (north * this.columns + west) * TRAITS;
    this.across = ease(sharpness, 1 - sharpness, column - west);
    this.down = ease(sharpness, 1 - sharpness, row - north);
    return this;
  }

  read(trait: Trait): number {
    const { traits, across, down } = this;
    const north = this.corner + trait;
    const south = north + this.columns * TRAITS;
    const top = (traits[north] ?? 0) * (1 - across) + (traits[north + TRAITS] ?? 0) * across;
    const bottom = (traits[south] ?? 0) * (1 - across) + (traits[south + TRAITS] ?? 0) * across;
    return top * (1 - down) + bottom * down;
  }

  /** Above `SHORE` on land. */
  landAt(x: number, y: number): number {
    return this.aim(x, y).read(Trait.Land);
  }
}

/** A little under a half, so that a lone island has room for what stands on it. */
export const SHORE = 0.42;

/** An unexplored tile is guessed from its neighbours, or a false coast would rim the unknown. */
function traitsOf(atlas: Atlas, x: number, y: number): number[] {
  const look = atlas.look(x, y);
  const around: Look[] = [];
  if (!look || look.water) {
    for (let row = y - 1; row <= y + 1; row++) {
      for (let column = x - 1; column <= x + 1; column++) {
        const neighbour = atlas.look(column, row);
        if (neighbour) around.push(neighbour);
      }
    }
  }
  const lands = look && !look.water ? [look] : around.filter((each) => !each.water);
  const landShare = look ? Number(!look.water) : Math.round(lands.length / (around.length || 1));
  const channel = (index: 0 | 1 | 2) =>
    lands.reduce((sum, land) => sum + land.wash[index], 0) / (lands.length || 1);
  const highSeas = look ? look.highSeas : around.some((each) => each.highSeas);
  return [
    landShare,
    Number(look !== undefined),
    Number(!look || atlas.has(x, y, IN_SIGHT)),
    channel(0),
    channel(1),
    channel(2),
    Number(highSeas ?? false),
  ];
}
