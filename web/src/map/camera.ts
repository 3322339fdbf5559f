import type { Atlas, Point } from "./atlas";
import { Clearing } from "./clearing";
import { mix } from "./paint/noise";
import type { Area } from "./paint/plate";

/** A tile's side in rem. */
const ZOOM = { farthest: 0.9, usual: 4.4, nearest: 9 };
/** The time in which a glide covers about two thirds of what is left. */
const GLIDE_MS = { usual: 70, flung: 220 };
/** Open map about the subject, in tiles: when it is placed, as it moves, and when a panel grows. */
const ROOM = { wanted: 2, enough: 1.3, least: 0.6 };
/** The share of the window between the map's edge and the middle, at the end of a pan. */
const INSET = 0.33;
/** On a canvas narrower than this many rem, an edge can be drawn out from under the panels. */
const CRAMPED = 36;

function between(value: number, one: number, other: number): number {
  return Math.max(Math.min(one, other), Math.min(Math.max(one, other), value));
}

/** What part of the map the canvas shows. Lengths are in the canvas's own pixels. */
export class Camera {
  x = 0;
  y = 0;
  scale = 64;
  width = 1;
  height = 1;
  /** Where it is gliding to. This scale is whole, so that chunks are copied pixel for pixel. */
  readonly goal = { x: 0, y: 0, scale: 64 };
  /** The tile that it was last asked to show, until the player looks elsewhere. */
  subject: number | null = null;
  /** What covers the canvas, on a map that has panels. */
  panels?: () => Area[];
  private glideMs = GLIDE_MS.usual;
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
    const isCramped = this.panels && Math.min(this.width, this.height) < CRAMPED * this.rem;
    this.aimAt(this.kept(point, isCramped ? 0 : INSET), null);
    if (!glide) this.arrive();
  }

  arrive(): void {
    Object.assign(this, { x: this.goal.x, y: this.goal.y });
  }

  /** Glides until a tile is in the middle, or as near to it as the panels and the edges allow. */
  centreOn(tile: number): void {
    const [clearing, point] = [this.clearing(), this.atlas.middle(tile, this.x)];
    const { scale } = this.goal;
    const spot = clearing.spotWith(ROOM.wanted * scale);
    const exact = {
      x: point.x - (spot.x - this.width / 2) / scale,
      y: point.y - (spot.y - this.height / 2) / scale,
    };
    const tidy = this.kept(exact, INSET);
    const isClear = this.hasRoom(clearing, this.placeOf(tile, tidy), ROOM.enough);
    this.aimAt(isClear || !this.panels ? tidy : exact, tile);
  }

  /** Glides to a tile unless it is well in view already. */
  bringIntoView(tile: number): void {
    const place = this.placeOf(tile, this.goal);
    const isNear =
      Math.abs(place.x - this.width / 2) < 0.28 * this.width &&
      Math.abs(place.y - this.height / 2) < 0.28 * this.height;
    if (isNear && this.hasRoom(this.clearing(), place, ROOM.enough)) this.subject = tile;
    else this.centreOn(tile);
  }

  /** Moves if a panel has come over the subject, and says whether it did. */
  uncover(): boolean {
    const tile = this.subject;
    if (tile === null) return false;
    const isCovered = !this.hasRoom(this.clearing(), this.placeOf(tile, this.goal), ROOM.least);
    if (isCovered) this.centreOn(tile);
    return isCovered;
  }

  drag(dx: number, dy: number): void {
    const to = { x: this.x - dx / this.scale, y: this.y - dy / this.scale };
    this.lookAt(to);
    // Where the panels have pushed it past an edge, it does not jump back.
    this.goal.x = between(this.goal.x, this.x, to.x);
    this.goal.y = between(this.goal.y, this.y, to.y);
    this.arrive();
  }

  /** Lets the map run on from a drag, at first by so many pixels a millisecond. */
  fling(speed: Point): void {
    const tiles = GLIDE_MS.flung / this.scale;
    this.lookAt({ x: this.x - speed.x * tiles, y: this.y - speed.y * tiles });
    this.glideMs = GLIDE_MS.flung;
  }

  /** Stops a fling under a finger. */
  grip(): void {
    if (this.glideMs === GLIDE_MS.flung) this.drag(0, 0);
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
    const share = 1 - Math.exp(-elapsedMs / this.glideMs);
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

  private aimAt({ x, y }: Point, subject: number | null): void {
    Object.assign(this.goal, { x, y });
    this.subject = subject;
    this.anchor = null;
    this.glideMs = GLIDE_MS.usual;
  }

  private clearing(): Clearing {
    return new Clearing(this.width, this.height, this.panels?.() ?? []);
  }

  /** Where a tile would be on the canvas, with the camera over a point. */
  private placeOf(tile: number, over: Point): Point {
    const [{ x, y }, { scale }] = [this.atlas.middle(tile, over.x), this.goal];
    return { x: this.width / 2 + (x - over.x) * scale, y: this.height / 2 + (y - over.y) * scale };
  }

  /** So many tiles of it, or as much as can be had anywhere. */
  private hasRoom(clearing: Clearing, place: Point, tiles: number): boolean {
    const [room, wanted] = [clearing.roomAt(place), tiles * this.goal.scale];
    return room >= wanted || room + 1 >= clearing.roomAt(clearing.spotWith(wanted));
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
  private kept({ x, y }: Point, share: number): Point {
    const within = (value: number, side: number, pixels: number) => {
      const inset = Math.min(side / 2, (share * pixels) / this.scale);
      return Math.max(inset, Math.min(side - inset, value));
    };
    const { wraps, width, height } = this.atlas;
    return { x: wraps ? x : within(x, width, this.width), y: within(y, height, this.height) };
  }
}
