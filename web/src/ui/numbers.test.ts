import { expect, test } from "vitest";
import { formatNumber, formatSigned } from "./numbers";

test("thousands are parted and the minus is a true one", () => {
  expect([1250, -3].map(formatNumber)).toEqual(["1,250", "−3"]);
});

test("a gain has a plus and nothing has no sign", () => {
  expect([3, 0, -3].map(formatSigned)).toEqual(["+3", "0", "−3"]);
});
