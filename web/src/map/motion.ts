import { signal } from "@preact/signals";
import type { BattleResult, MapUnit } from "../api/schema";
import { cue } from "../sound";
import { animated } from "../ui/settings";
import type { Act } from "./acts";
import type { Atlas, Point } from "./atlas";
import { ease, mix } from "./paint/noise";

const STEP_MS = 110;
const LONGEST_MARCH_MS = 650;
const CLASH_MS = 700;
/** How long a battle's outcome, or a track, stays on the map. */
const LINGER_MS = 4000;
/** The parts of an act: the camera arrives, the units move, and an outcome is read. */
const ACT_MS = { arriving: 260, moving: 520, reading: 800 };
/** A longer round is hurried, down to a share of the usual times. */
const UNHURRIED = { acts: 8, leastShare: 0.45 };
/** A unit that turns up farther away than this has come by sea from port, not marched. */
const FARTHEST_SLIDE = 9;

interface March {
  unit: MapUnit;
  tiles: number[];
  start: number;
  duration: number;
}

export interface Clash {
  origin: number;
  tile: number;
  /** An icon for the attacker. */
  icon: string;
  result: BattleResult;
  start: number;
  isHeard: boolean;
}

/** Moves and battles that are being shown. The game never waits for them. */
export class Motion {
  /** What the camera is being held on. */
  readonly watched = signal<"rivals" | "attack" | null>(null);
  /** The way that a unit has just been sent, by unit. */
  readonly routes = new Map<number, number[]>();
  /** In place of the rivals' moves, for one who wants no motion. */
  tracks: { seat: number; tiles: number[]; until: number }[] = [];
  /** Each unit's are in order of time. */
  private marches: March[] = [];
  private clashes: Clash[] = [];
  private stops: { tile: number; until: number }[] = [];

  /** Slides each unit from where the last atlas had it, along its path if it had one. */
  follow(before: Atlas, now: Atlas): void {
    if (!animated.peek()) return;
    const earlier = new Map(before.view.units.map((unit) => [unit.id, unit]));
    for (const unit of now.view.units) {
      const was = earlier.get(unit.id);
      if (!was || was.tile === unit.tile) continue;
      const steps = now.steps(was.tile, unit.tile);
      const others = this.marches.filter((march) => march.unit.id !== unit.id);
      const isReplayed = this.watched.peek() === "rivals" && others.length < this.marches.length;
      if (steps > FARTHEST_SLIDE || isReplayed) continue;
      const route = this.routes.get(unit.id) ?? was.path;
      const walked = route.slice(0, Math.max(0, route.indexOf(unit.tile)));
      const tiles = [was.tile, ...walked, unit.tile];
      const duration = Math.min(LONGEST_MARCH_MS, STEP_MS * steps);
      this.marches = [...others, { unit, tiles, start: performance.now(), duration }];
    }
    this.routes.clear();
  }

  /** Shows the battles alone, one after another, with the camera only on `seat`'s own attacks. */
  showBattles(acts: Act[], seat?: number): void {
    for (const { battle } of acts) {
      const now = performance.now();
      const free = (this.clashes.at(-1)?.start ?? -Infinity) + CLASH_MS / 2;
      if (battle) this.clash(battle, animated.peek() ? Math.max(now, free) : now - CLASH_MS);
      if (battle?.unit && battle.unit.seat === seat && animated.peek()) {
        // Or it would be off to the next idle unit before the outcome had been seen.
        this.stops = [{ tile: battle.tiles.at(-1) ?? 0, until: now + CLASH_MS + ACT_MS.reading }];
        this.watched.value = "attack";
      }
    }
  }

  /** Shows each act in turn, with the camera on it. */
  replay(acts: Act[]): void {
    const moves = acts.flatMap((act) => act.moves);
    if (!animated.peek()) {
      const until = performance.now() + LINGER_MS;
      this.tracks = moves.map(({ unit, tiles }) => ({ seat: unit.seat, tiles, until }));
      this.showBattles(acts);
      return;
    }
    const movers = new Set(moves.map(({ unit }) => unit.id));
    this.marches = this.marches.filter(({ unit }) => !movers.has(unit.id));
    const share = Math.max(UNHURRIED.leastShare, Math.min(1, UNHURRIED.acts / acts.length));
    let until = performance.now();
    for (const { tile, moves, battle } of acts) {
      const start = until + share * ACT_MS.arriving;
      const duration = battle ? CLASH_MS : share * ACT_MS.moving;
      for (const move of moves) this.marches.push({ ...move, start, duration });
      if (battle) this.clash(battle, start);
      // The attacker waits where it will strike from, though it may be gone by now.
      if (battle?.unit && movers.has(battle.unit.id)) {
        this.marches.push({ unit: battle.unit, tiles: [battle.unit.tile], start, duration });
      }
      until = start + duration + (battle ? share * ACT_MS.reading : 0);
      this.stops.push({ tile, until });
    }
    this.watched.value = "rivals";
  }

  private clash({ unit, tiles, result }: NonNullable<Act["battle"]>, start: number): void {
    const [origin = 0, tile = origin] = tiles;
    const icon = unit?.icon ?? "attack";
    this.clashes.push({ origin, tile, icon, result, start, isHeard: false });
  }

  /** Ends all motion. Each battle still shows its outcome. */
  skip(): void {
    const over = performance.now() - CLASH_MS;
    for (const clash of this.clashes) clash.start = Math.min(clash.start, over);
    this.marches = [];
    this.stops = [];
    this.watched.value = null;
  }

  /** Drops what has finished, and says whether anything still moves. */
  advance(now: number): boolean {
    this.marches = this.marches.filter(({ start, duration }) => now < start + duration);
    this.clashes = this.clashes.filter(({ start }) => now < start + CLASH_MS + LINGER_MS);
    this.tracks = this.tracks.filter(({ until }) => now < until);
    this.stops = this.stops.filter(({ until }) => now < until);
    if (this.stops.length === 0) this.watched.value = null;
    for (const clash of this.clashes.filter(({ start, isHeard }) => start <= now && !isHeard)) {
      clash.isHeard = true;
      cue(clash.result.ours || "battle");
    }
    const isFighting = this.clashes.some(({ start }) => now < start + CLASH_MS);
    return this.marches.length > 0 || this.stops.length > 0 || isFighting;
  }

  /** When the next outcome or track is due to be wiped off, or Infinity. */
  get nextWipe(): number {
    const outcomes = this.clashes.map(({ start }) => start + CLASH_MS + LINGER_MS);
    return Math.min(...outcomes, ...this.tracks.map(({ until }) => until));
  }

  /** The tile of the act that is being watched. */
  get stage(): number | undefined {
    return this.stops[0]?.tile;
  }

  /** Where each marching unit has got to, or waits to set out from, by its id. */
  marching(atlas: Atlas, near: number, now: number): Map<number, [MapUnit, Point]> {
    const places = new Map<number, [MapUnit, Point]>();
    for (const { unit, tiles, start, duration } of this.marches) {
      if (places.has(unit.id)) continue;
      const progress = ease(0, duration, now - start) * (tiles.length - 1);
      const from = atlas.middle(tiles[Math.floor(progress)] ?? 0, near);
      const to = atlas.middle(tiles[Math.ceil(progress)] ?? 0, from.x);
      const at = { x: mix(from.x, to.x, progress % 1), y: mix(from.y, to.y, progress % 1) };
      places.set(unit.id, [unit, at]);
    }
    return places;
  }

  /** Each battle that has begun, with how far along it is. From 1 on only its outcome is left. */
  battles(now: number): [Clash, number][] {
    const begun = this.clashes.filter((clash) => clash.start <= now);
    return begun.map((clash) => [clash, (now - clash.start) / CLASH_MS]);
  }
}
