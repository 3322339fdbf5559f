import { describe, expect, test } from "vitest";
import type { MapUnit, MapView, Sight } from "../api/schema";
import { actsOf } from "./acts";
import { Atlas, DISTRICT, IN_SIGHT, NOBODY, NOWHERE, ROAD } from "./atlas";
import { Camera } from "./camera";
import { Field } from "./paint/field";
import { Room } from "./room";

/** 40 tiles by 30. A layer lists its first tiles, and the rest are 0. */
function atlasOf(wraps = false, layers: Record<string, number[]> = {}): Atlas {
  const packed = ["terrain", "features", "marks", "owners", "resource", "deposit"].map((name) => [
    name,
    btoa(String.fromCharCode(...(layers[name] ?? [])).padEnd(40 * 30, "\0")),
  ]);
  const view = { width: 40, height: 30, wraps, terrains: [], ...Object.fromEntries(packed) };
  return new Atlas(view as MapView);
}

describe("the atlas", () => {
  test("wraps from side to side if the map does, and never over a pole", () => {
    expect(atlasOf(true).offset(80, -1, 0)).toBe(119);
    expect(atlasOf(false).offset(80, -1, 0)).toBe(NOWHERE);
    expect(atlasOf(true).offset(5, 0, -1)).toBe(NOWHERE);
  });

  test("finds the copy of a tile that is nearest", () => {
    expect(atlasOf(true).middle(41, 38)).toEqual({ x: 41.5, y: 1.5 });
    expect(atlasOf(false).middle(41, 38)).toEqual({ x: 1.5, y: 1.5 });
  });

  test("tells features from marks, and seat 0 from nobody", () => {
    const atlas = atlasOf(false, { features: [1], marks: [2], owners: [1] });
    expect([ROAD, DISTRICT, IN_SIGHT].map((bit) => atlas.has(0, 0, bit))).toEqual([
      true,
      true,
      false,
    ]);
    expect([atlas.owner(0, 0), atlas.owner(1, 0)]).toEqual([0, NOBODY]);
  });

  test("names the deepest change of each tile", () => {
    const now = atlasOf(false, { terrain: [1], features: [1, 1], marks: [1, 1, 1, 2] });
    expect(now.changesSince(atlasOf())).toEqual([
      [0, "terrain"],
      [1, "detail"],
      [2, "sight"],
      [3, "detail"],
    ]);
  });
});

describe("the camera", () => {
  /** A tile is 4.4 × 10 = 44 pixels, so it shows 20 tiles by 10, about (20, 15). */
  function cameraOn(wraps = false): Camera {
    const camera = new Camera(atlasOf(wraps));
    camera.resize(880, 440, 10);
    camera.lookAt({ x: 20, y: 15 }, false);
    return camera;
  }

  test("knows the tile under a pixel", () => {
    expect(cameraOn().tileAt({ x: 45, y: 43 })).toBe(10 * 40 + 11);
  });

  test("stops a third of the window short of an edge, unless the map wraps there", () => {
    const [flat, round] = [cameraOn(), cameraOn(true)];
    for (const camera of [flat, round]) camera.drag(44 * 50, 44 * 50);
    expect([flat.x, flat.y]).toEqual([expect.closeTo(6.6), expect.closeTo(3.3)]);
    expect([round.x, round.y]).toEqual([-30, expect.closeTo(3.3)]);
  });

  test("zooms about the pointer", () => {
    const camera = cameraOn();
    camera.zoom(2, { x: 0, y: 0 });
    while (camera.glide(16));
    expect(camera.area).toEqual({ left: 10, top: 10, width: 10, height: 5 });
  });

  test("never shows a wrapping map more than once round", () => {
    const [flat, round] = [cameraOn(), cameraOn(true)];
    for (const camera of [flat, round]) camera.zoom(0.01);
    expect([flat.goal.scale, round.goal.scale]).toEqual([9, 880 / 40]);
  });

  test("moves for a tile only beyond 5.6 tiles of the middle", () => {
    const camera = cameraOn();
    camera.bringIntoView(15 * 40 + 25);
    expect(camera.goal.x).toBe(20);
    camera.bringIntoView(15 * 40 + 26);
    expect(camera.goal.x).toBe(26.5);
  });

  /** On the canvas, once the camera has come to rest. */
  function rowOf(camera: Camera, y: number): number {
    camera.arrive();
    return (y + 0.5) * camera.scale - camera.top;
  }

  test.each([15, 29])("keeps a tile of row %i clear of a sheet over the lower half", (y) => {
    const camera = cameraOn();
    camera.panels = () => [{ left: 0, top: 200, width: 880, height: 240 }];
    camera.bringIntoView(y * 40 + 20);
    expect(rowOf(camera, y)).toBeGreaterThan(44);
    expect(rowOf(camera, y)).toBeLessThan(200 - 44);
  });

  test("gives way to a panel that grows, unless the player has looked elsewhere", () => {
    const [following, dragged] = [cameraOn(), cameraOn()];
    for (const camera of [following, dragged]) {
      camera.centreOn(15 * 40 + 20);
      camera.panels = () => [{ left: 0, top: 200, width: 880, height: 240 }];
    }
    dragged.drag(1, 0);
    expect([following.uncover(), following.uncover(), dragged.uncover()]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe("the rivals' steps", () => {
  const step = (id: number, ...tiles: number[]): Sight => ({
    unit: { id } as MapUnit,
    tiles,
    result: null,
  });
  const battle: Sight = { ...step(1, 2, 3), result: { victor: 1, ours: "", fate: "" } };
  const shown = (...sights: Sight[]) =>
    actsOf(sights, atlasOf()).map((act) => act.moves.map(({ tiles }) => tiles));

  test("are joined, and shown together where they are near", () => {
    const acts = shown(step(1, 0, 1), step(2, 20, 21), step(1, 1, 2), step(3, 41, 42));
    expect(acts).toEqual([
      [
        [0, 1, 2],
        [41, 42],
      ],
      [[20, 21]],
    ]);
  });

  test("keep their side of a battle", () => {
    expect(shown(step(1, 1, 2), battle, step(1, 2, 3))).toEqual([[[1, 2]], [], [[2, 3]]]);
  });
});

test("a label takes the first place that overlaps nothing, though it may touch", () => {
  const at = (x: number) => ({ x, y: 0.5, across: 1, down: 0.25 });
  const room = new Room();
  room.take(at(0));
  expect(room.takeOneOf([at(1.5), at(2), at(9)])).toEqual(at(2));
  expect(room.takeOneOf([at(-1), at(3)])).toBeUndefined();
});

describe("a contour", () => {
  const tile = () => new Field({ left: 0, top: 0, width: 1, height: 1 }, 0);

  test("of a slope is one straight line, with the high ground on its left", () => {
    const slope = tile().fill((x) => x);
    const southward = Array.from({ length: 11 }, (_, row) => ({
      x: expect.closeTo(0.25),
      y: expect.closeTo(row / 10),
    }));
    expect(slope.contours(0.25)).toEqual([southward]);
  });

  test("of a peak is a closed ring", () => {
    const peak = tile().fill((x, y) => Number(x === 0.5 && y === 0.5));
    const [ring = [], ...others] = peak.contours(0.5);
    expect([ring.length, others.length, ring[0]]).toEqual([5, 0, ring[4]]);
  });
});
