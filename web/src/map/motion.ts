import { animated } from "../ui/settings";
import type { Atlas, Point } from "./atlas";
import { ease, mix } from "./paint/noise";

const STEP_MS = 110;
const LONGEST_MARCH_MS = 650;
const CLASH_MS = 700;
/** A unit that turns up farther away than this has come by sea from port, not marched. */
const FARTHEST_SLIDE = 9;

interface March {
  tiles: number[];
  start: number;
  duration: number;
}

export interface Clash {
  origin: number;
  tile: number;
  /** An icon for the attacker. */
  icon: string;
  start: number;
}

/** Moves and battles that are being shown. The game never waits for them. */
export class Motion {
  private readonly marches = new Map<number, March>();
  private clashes: Clash[] = [];

  /** Slides each unit from where the last atlas had it, along its path if it had one. */
  follow(before: Atlas, now: Atlas): void {
    if (!animated.peek()) return;
    const earlier = new Map(before.view.units.map((unit) => [unit.id, unit]));
    for (const unit of now.view.units) {
      const was = earlier.get(unit.id);
      if (!was || was.tile === unit.tile) continue;
      const to = now.middle(unit.tile);
      const from = now.middle(was.tile, to.x);
      const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
      if (steps > FARTHEST_SLIDE) continue;
      const route = this.routes.get(unit.id) ?? was.path;
      const walked = route.slice(0, Math.max(0, route.indexOf(unit.tile)));
      this.marches.set(unit.id, {
        tiles: [was.tile, ...walked, unit.tile],
        start: performance.now(),
        duration: Math.min(LONGEST_MARCH_MS, STEP_MS * steps),
      });
    }
    this.routes.clear();
  }

  /** The way that a unit has just been sent, by unit. */
  readonly routes = new Map<number, number[]>();

  /** Battles are shown one after another. */
  clash(origin: number, tile: number, icon: string): void {
    if (!animated.peek()) return;
    const free = (this.clashes.at(-1)?.start ?? 0) + CLASH_MS / 2;
    this.clashes.push({ origin, tile, icon, start: Math.max(performance.now(), free) });
  }

  skip(): void {
    this.marches.clear();
    this.clashes = [];
  }

  /** Drops what has finished, and says whether anything is left. */
  advance(now: number): boolean {
    for (const [unit, march] of this.marches) {
      if (now > march.start + march.duration) this.marches.delete(unit);
    }
    this.clashes = this.clashes.filter((clash) => now < clash.start + CLASH_MS);
    return this.marches.size > 0 || this.clashes.length > 0;
  }

  /** Where a marching unit has got to. */
  place(unit: number, atlas: Atlas, near: number, now: number): Point | undefined {
    const march = this.marches.get(unit);
    if (!march) return undefined;
    const progress = ease(0, march.duration, now - march.start) * (march.tiles.length - 1);
    const from = atlas.middle(march.tiles[Math.floor(progress)] ?? 0, near);
    const to = atlas.middle(march.tiles[Math.ceil(progress)] ?? 0, from.x);
    return { x: mix(from.x, to.x, progress % 1), y: mix(from.y, to.y, progress % 1) };
  }

  /** Each battle under way, with how far along it is, from 0 to 1. */
  battles(now: number): [Clash, number][] {
    const begun = this.clashes.filter((clash) => clash.start <= now);
    return begun.map((clash) => [clash, (now - clash.start) / CLASH_MS]);
  }
}
