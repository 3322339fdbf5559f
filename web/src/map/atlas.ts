import type { MapView } from "../api/schema";
import { type Look, lookOf } from "./paint/looks";

// The bits of the features layer (kernel/land.py).
export const ROAD = 1;
export const PLOWED = 2;
export const MINOR_RIVER = 8;
export const MAJOR_RIVER = 16;
export const RUMOUR = 32;
export const SITE = 64;
export const RIVER = MINOR_RIVER | MAJOR_RIVER;

// The bits of the marks layer (views/map.py), shifted to lie above the features.
export const IN_SIGHT = 1 << 8;
export const DISTRICT = 2 << 8;
export const RUIN = 4 << 8;
export const IMPROVED = 8 << 8;

export const NOWHERE = -1;
export const NOBODY = -1;

export interface Point {
  x: number;
  y: number;
}

export type Change = "terrain" | "detail" | "sight";

const decoded = new Map<Layer, { base64: string; bytes: Uint8Array }>();

type Layer = "terrain" | "features" | "marks" | "owners" | "resource" | "deposit";

/** Most orders leave most layers as they were, so the last of each is kept. */
function decode(view: MapView, layer: Layer): Uint8Array {
  const base64 = view[layer];
  const last = decoded.get(layer);
  if (last?.base64 === base64) return last.bytes;
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  decoded.set(layer, { base64, bytes });
  return bytes;
}

/** The layers of a map view, unpacked. Columns may lie outside the map: they wrap if it does. */
export class Atlas {
  readonly width: number;
  readonly height: number;
  readonly wraps: boolean;
  private readonly terrain: Uint8Array;
  private readonly features: Uint8Array;
  private readonly marks: Uint8Array;
  private readonly owners: Uint8Array;
  private readonly resources: Uint8Array;
  private readonly deposits: Uint8Array;
  private readonly looks: (Look | undefined)[];

  constructor(readonly view: MapView) {
    this.width = view.width;
    this.height = view.height;
    this.wraps = view.wraps;
    this.terrain = decode(view, "terrain");
    this.features = decode(view, "features");
    this.marks = decode(view, "marks");
    this.owners = decode(view, "owners");
    this.resources = decode(view, "resource");
    this.deposits = decode(view, "deposit");
    this.looks = [undefined, ...view.terrains.map(lookOf)];
  }

  column(x: number): number {
    return this.wraps ? ((x % this.width) + this.width) % this.width : x;
  }

  tile(x: number, y: number): number {
    const column = this.column(x);
    const inside = column >= 0 && column < this.width && y >= 0 && y < this.height;
    return inside ? y * this.width + column : NOWHERE;
  }

  /** A tile's middle; on a wrapping map, the copy of it nearest to column `near`. */
  middle(tile: number, near = this.width / 2): Point {
    const x = (tile % this.width) + 0.5;
    const laps = this.wraps ? Math.round((near - x) / this.width) : 0;
    return { x: x + laps * this.width, y: Math.floor(tile / this.width) + 0.5 };
  }

  offset(tile: number, dx: number, dy: number): number {
    return this.tile((tile % this.width) + dx, Math.floor(tile / this.width) + dy);
  }

  /** As a unit would count them, with nothing in its way. */
  steps(from: number, to: number): number {
    const start = this.middle(from);
    const end = this.middle(to, start.x);
    return Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y));
  }

  /** Undefined where unexplored. */
  look(x: number, y: number): Look | undefined {
    return this.looks[this.terrain[this.tile(x, y)] ?? 0];
  }

  has(x: number, y: number, bits: number): boolean {
    const tile = this.tile(x, y);
    return (((this.features[tile] ?? 0) | ((this.marks[tile] ?? 0) << 8)) & bits) !== 0;
  }

  owner(x: number, y: number): number {
    return (this.owners[this.tile(x, y)] ?? 0) - 1;
  }

  resource(x: number, y: number): string {
    return this.view.resource_ids[this.resources[this.tile(x, y)] ?? 0] ?? "";
  }

  deposit(x: number, y: number): string {
    return this.view.deposit_ids[this.deposits[this.tile(x, y)] ?? 0] ?? "";
  }

  /** The tiles that would be painted differently from an earlier atlas of the same map. */
  changesSince(old: Atlas): [tile: number, change: Change][] {
    const changes: [number, Change][] = [];
    for (let tile = 0; tile < this.terrain.length; tile++) {
      const marks = ((this.marks[tile] ?? 0) ^ (old.marks[tile] ?? 0)) << 8;
      const hasSameDetail =
        this.features[tile] === old.features[tile] &&
        this.owners[tile] === old.owners[tile] &&
        (marks & ~IN_SIGHT) === 0 &&
        this.resources[tile] === old.resources[tile] &&
        this.deposits[tile] === old.deposits[tile];
      if (this.terrain[tile] !== old.terrain[tile]) changes.push([tile, "terrain"]);
      else if (!hasSameDetail) changes.push([tile, "detail"]);
      else if (marks) changes.push([tile, "sight"]);
    }
    return changes;
  }
}
