import type { Atlas, Point } from "./atlas";
import { mix } from "./paint/noise";
import type { Area } from "./paint/plate";

/** A tile's side in rem. */
const ZOOM = { farthest: 0.9, usual: 4.4, nearest: 9 };
/** The time in which a glide covers about two thirds of what is left. */
const GLIDE_MS = 70;

/** What part of the map the canvas shows. Lengths are in the canvas's own pixels. */
export class Camera {
  x = 0;
  y = 0;
  scale = 64;
  width = 1;
  height = 1;
  /** Where it is gliding to. This scale is whole, so that chunks are copied pixel for pixel. */
  readonly goal = { x: 0, y: 0, scale: 64 };
  private rem = 0;
  private isPinched = false;
  private anchor: { map: Point; canvas: Point } | null = null;

  constructor(public atlas: Atlas) {}

  resize(width: number, height: number, rem: number): void {
    Object.assign(this, { width, height });
    if (rem === this.rem) return;
    const zoom = this.rem ? this.goal.scale / this.rem : ZOOM.usual;
    this.rem = rem;
    this.scale = this.goal.scale = Math.round(zoom * rem);
  }

  /** 1 at the usual zoom. */
  get magnification(): number {
    return this.goal.scale / (ZOOM.usual * this.rem);
  }

  get left(): number {
    return Math.round(this.x * this.scale - this.width / 2);
  }

  get top(): number {
    return Math.round(this.y * this.scale - this.height / 2);
  }

  get area(): Area {
    const { scale } = this;
    const [left, top] = [this.left / scale, this.top / scale];
    return { left, top, width: this.width / scale, height: this.height / scale };
  }

  toMap(canvas: Point): Point {
    return { x: (canvas.x + this.left) / this.scale, y: (canvas.y + this.top) / this.scale };
  }

  tileAt(canvas: Point): number {
    const { x, y } = this.toMap(canvas);
    return this.atlas.tile(Math.floor(x), Math.floor(y));
  }

  lookAt(point: Point, glide = true): void {
    this.anchor = null;
    Object.assign(this.goal, this.kept(point));
    if (!glide) Object.assign(this, { x: this.goal.x, y: this.goal.y });
  }

  /** Glides to a tile unless it is well in view already, clear of the panels at the edges. */
  bringIntoView(tile: number): void {
    const point = this.atlas.middle(tile, this.x);
    const { x, y, scale } = this.goal;
    const isNear =
      Math.abs(point.x - x) * scale < 0.28 * this.width &&
      Math.abs(point.y - y) * scale < 0.28 * this.height;
    if (!isNear) this.lookAt(point);
  }

  drag(dx: number, dy: number): void {
    this.lookAt({ x: this.x - dx / this.scale, y: this.y - dy / this.scale }, false);
  }

  /** Zooms so that what lies under `canvas` stays there. */
  zoom(factor: number, canvas: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const wanted = (factor > 1 ? Math.ceil : Math.floor)(this.goal.scale * factor);
    this.goal.scale = Math.round(this.allowed(wanted));
    this.anchor = { map: this.toMap(canvas), canvas };
  }

  /** Holds a point of the map under two fingers. Until `release`, the painted map is stretched. */
  pinch(map: Point, canvas: Point, scale: number): void {
    this.isPinched = true;
    this.scale = this.allowed(scale);
    this.pin(map, canvas);
  }

  release(): void {
    if (this.isPinched) this.scale = this.goal.scale = Math.round(this.scale);
    this.isPinched = false;
  }

  /** Moves toward the goal, and says whether there is farther to go. */
  glide(elapsedMs: number): boolean {
    if (this.isPinched) return false;
    const { goal, anchor } = this;
    const share = 1 - Math.exp(-elapsedMs / GLIDE_MS);
    const approach = (from: number, to: number, near: number) =>
      Math.abs(to - from) < near ? to : mix(from, to, share);
    this.scale = approach(this.scale, goal.scale, 0.3);
    if (anchor) {
      this.pin(anchor.map, anchor.canvas);
      if (this.scale !== goal.scale) this.anchor = anchor;
    }
    this.x = approach(this.x, goal.x, 0.02);
    this.y = approach(this.y, goal.y, 0.02);
    return this.scale !== goal.scale || this.x !== goal.x || this.y !== goal.y;
  }

  private pin(map: Point, canvas: Point): void {
    const x = map.x - (canvas.x - this.width / 2) / this.scale;
    const y = map.y - (canvas.y - this.height / 2) / this.scale;
    this.lookAt({ x, y }, false);
  }

  private allowed(scale: number): number {
    // A wrapping map is never shown more than once round.
    const oneLap = this.atlas.wraps ? Math.ceil(this.width / this.atlas.width) : 0;
    const [least, most] = [Math.max(oneLap, ZOOM.farthest * this.rem), ZOOM.nearest * this.rem];
    return Math.min(most, Math.max(least, scale));
  }

  /** Keeps the map from sliding out of sight. */
  private kept({ x, y }: Point): Point {
    const within = (value: number, side: number, pixels: number) => {
      const inset = Math.min(side / 2, (0.33 * pixels) / this.scale);
      return Math.max(inset, Math.min(side - inset, value));
    };
    const { wraps, width, height } = this.atlas;
    return { x: wraps ? x : within(x, width, this.width), y: within(y, height, this.height) };
  }
}
