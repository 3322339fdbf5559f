import { expect, test } from "vitest";
import { type Brush, type Scenario, touched } from "./draft";

const SEA: Scenario = { name: "", ruleset: "", map: "~~~~\n~~~~\n~~~~\n", nations: {}, win: [] };
const brush = (change: Partial<Brush>): Brush => ({
  tool: "map",
  what: "g",
  nation: "france",
  radius: 0,
  ...change,
});

test("a wide brush stops at the map's edge", () => {
  expect(touched(SEA, brush({ radius: 1 }), [0, 0]).map).toBe("gg~~\ngg~~\n~~~~\n");
});

test("a layer that was empty is as large as the map", () => {
  const { rivers } = touched(SEA, brush({ tool: "rivers", what: "r" }), [3, 1]);
  expect(rivers).toBe("....\n...r\n....\n");
});

test("a tile holds one deposit", () => {
  const tin = touched(SEA, brush({ tool: "deposit", what: "tin" }), [1, 1]);
  const salt = touched(tin, brush({ tool: "deposit", what: "salt" }), [1, 1]);
  expect(salt.deposits).toEqual({ salt: [[1, 1]] });
});

test("a nation comes with its first piece and goes with its last", () => {
  const placed = touched(SEA, brush({ tool: "unit", what: "caravel" }), [2, 1]);
  expect(Object.keys(placed.nations)).toEqual(["france"]);
  expect(touched(placed, brush({ tool: "erase" }), [2, 1]).nations).toEqual({});
});
