import { signal } from "@preact/signals";
import type { LensView } from "../api/schema";
import { animated } from "../ui/settings";
import type { Atlas, Point } from "./atlas";
import { Camera } from "./camera";
import { Chunks } from "./chunks";
import { Motion } from "./motion";
import { paintOverview } from "./overview";
import { LensSheet } from "./paint/lens";
import { INK, RED } from "./paint/looks";
import * as overlays from "./paint/overlays";
import { type Area, type Pen, Plate } from "./paint/plate";
import { drawOutcome } from "./paint/tokens";
import { drawPieces } from "./pieces";

/** How long a frame may spend painting chunks: briefly while the view moves, or it would judder. */
const PAINT_MS = { moving: 4, still: 24, ahead: 4, news: 40 };
/** Tiles beyond the view that are painted ahead of a pan. */
const AHEAD = 4;
const STILL_AFTER_MS = 120;
/** How far into a battle its outcome appears. */
const DECIDED_AT = 0.6;

export interface Scene {
  selected: number | null;
  cursor: number | null;
  /** The selected unit's tile and then each step; `turns` has an entry for each step, or none. */
  route: { tiles: number[]; turns: number[] } | null;
  lens: LensView | null;
}

/** A view and what lies beyond it: the way that it is moving, or all round if it is at rest. */
function ahead(view: Area, before: Area): Area {
  const [dx, dy] = [view.left - before.left, view.top - before.top];
  const speed = Math.hypot(dx, dy);
  const reach = (toward: number) => (speed ? (AHEAD * Math.max(0, toward)) / speed : AHEAD);
  return {
    left: view.left - reach(-dx),
    top: view.top - reach(-dy),
    width: view.width + reach(-dx) + reach(dx),
    height: view.height + reach(-dy) + reach(dy),
  };
}

/** The map on its canvas. It draws only when something has changed. */
export class Chart {
  readonly camera: Camera;
  readonly motion = new Motion();
  /** What is in view, for the minimap. */
  readonly inView = signal<Area>({ left: 0, top: 0, width: 0, height: 0 });
  private paintedOverview: HTMLCanvasElement | null = null;
  private scene: Scene = { selected: null, cursor: null, route: null, lens: null };
  private readonly chunks: Chunks;
  private frame = 0;
  private wipe = 0;
  private lastFrameAt = 0;
  private movedAt = 0;
  private isDirty = true;
  private atlasesShown = 0;

  constructor(
    private readonly pen: Pen,
    public atlas: Atlas,
  ) {
    this.camera = new Camera(atlas);
    this.chunks = new Chunks(atlas);
  }

  /** Painted when wanted, which is seldom by the frame that shows an order's result. */
  get overview(): HTMLCanvasElement {
    this.paintedOverview ??= paintOverview(this.atlas);
    return this.paintedOverview;
  }

  show(atlas: Atlas, scene: Scene): void {
    if (atlas !== this.atlas) {
      this.motion.follow(this.atlas, atlas);
      this.chunks.update(atlas);
      if (atlas.view.terrain !== this.atlas.view.terrain) this.paintedOverview = null;
      this.atlas = this.camera.atlas = atlas;
      this.atlasesShown += 1;
      // Painted while the next frame is awaited, so that one frame shows all of an order's result.
      this.chunks.paint(this.camera, this.camera.area, performance.now() + PAINT_MS.news);
    }
    this.scene = scene;
    this.redraw();
  }

  resize(width: number, height: number, rem: number): void {
    Object.assign(this.pen.canvas, { width, height });
    this.camera.resize(width, height, rem);
    this.draw(performance.now());
    this.redraw();
  }

  redraw(): void {
    this.isDirty = true;
    this.pen.canvas.setAttribute("aria-busy", "true");
    if (this.frame) return;
    this.lastFrameAt = performance.now();
    this.frame = requestAnimationFrame(this.onFrame);
  }

  close(): void {
    cancelAnimationFrame(this.frame);
    clearTimeout(this.wipe);
  }

  private readonly onFrame = (): void => {
    const { camera, chunks, motion } = this;
    const now = performance.now();
    const animating = motion.advance(now);
    if (motion.stage !== undefined && motion.stage !== camera.subject)
      camera.centreOn(motion.stage);
    const gliding = camera.glide(animated.peek() ? Math.max(8, now - this.lastFrameAt) : Infinity);
    this.lastFrameAt = now;
    const { area } = camera;
    const before = this.inView.peek();
    if (JSON.stringify(area) !== JSON.stringify(before)) {
      this.inView.value = area;
      this.movedAt = now;
    }
    if (!this.isDirty) {
      const hasMore = chunks.paint(camera, ahead(area, before), now + PAINT_MS.ahead);
      this.frame = hasMore ? requestAnimationFrame(this.onFrame) : 0;
      return;
    }
    const isStill = now - this.movedAt > STILL_AFTER_MS && !animating;
    const isZooming = camera.scale !== camera.goal.scale;
    const until = now + (isStill ? PAINT_MS.still : PAINT_MS.moving);
    const unpainted = isZooming || chunks.paint(camera, area, until);
    const bearsNews = this.pen.canvas.dataset.drawn !== String(this.atlasesShown);
    if (!unpainted && !bearsNews && this.movedAt === now) {
      chunks.paint(camera, ahead(area, before), until);
    }
    this.draw(now);
    // Kept on the element, where the benchmark can see which view has been drawn in full.
    this.pen.canvas.dataset.drawn = unpainted ? "" : String(this.atlasesShown);
    this.isDirty = gliding || animating || unpainted;
    if (!this.isDirty) this.pen.canvas.setAttribute("aria-busy", "false");
    clearTimeout(this.wipe);
    if (motion.nextWipe < Infinity) {
      this.wipe = window.setTimeout(() => this.redraw(), motion.nextWipe - now);
    }
    this.frame = requestAnimationFrame(this.onFrame);
  };

  private draw(now: number): void {
    const { pen, camera, atlas, motion } = this;
    const { selected, cursor, route } = this.scene;
    const { area } = camera;
    const near = (tile: number, point: Point = camera) => atlas.middle(tile, point.x);
    const locate = (tile: number) => {
      const at = near(tile);
      const isInView =
        Math.abs(at.x - camera.x) < area.width / 2 + 3 &&
        Math.abs(at.y - camera.y) < area.height / 2 + 2;
      return isInView ? at : undefined;
    };

    pen.resetTransform();
    pen.imageSmoothingEnabled = camera.scale === camera.goal.scale;
    this.chunks.draw(pen, camera, () => this.overview);
    pen.imageSmoothingEnabled = true;
    const plate = new Plate(pen, camera.scale, camera.left, camera.top, camera.goal.scale);
    overlays.drawBorder(plate, area, atlas);
    const lens = this.scene.lens && new LensSheet(plate, this.scene.lens, atlas, area);
    lens?.drawGround();
    const course = (tiles: number[]) => {
      const points: Point[] = [];
      for (const tile of tiles) points.push(near(tile, points.at(-1)));
      return points;
    };
    for (const { seat, tiles } of motion.tracks) overlays.drawTrack(plate, course(tiles), seat);
    if (route) overlays.drawRoute(plate, course(route.tiles), route.turns);
    const marching = motion.marching(atlas, camera.x, now);
    const chosen = atlas.view.units.find((unit) => unit.id === selected);
    if (chosen)
      overlays.drawBrackets(plate, marching.get(chosen.id)?.[1] ?? near(chosen.tile), RED);
    if (cursor !== null && cursor !== chosen?.tile) overlays.drawBrackets(plate, near(cursor), INK);
    drawPieces(plate, {
      atlas,
      locate,
      selected,
      marching,
      lens,
      magnification: camera.magnification,
    });
    const battles = motion.battles(now);
    for (const [clash, progress] of battles) {
      const to = near(clash.tile);
      if (progress < 1) overlays.drawClash(plate, clash, near(clash.origin, to), to, progress);
    }
    const decided = battles.filter(([, progress]) => progress > DECIDED_AT);
    // Of several battles on a tile, the last is shown.
    for (const [tile, result] of new Map(decided.map(([{ tile, result }]) => [tile, result]))) {
      drawOutcome(plate, result, near(tile), Math.max(1, 1 / camera.magnification));
    }
  }
}
