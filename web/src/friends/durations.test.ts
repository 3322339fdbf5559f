import { expect, test } from "vitest";
import { durationOf, timeLeft } from "./durations";

test("a timer is named in the largest unit that fits it", () => {
  expect([90, 120, 3600, 172800].map(durationOf)).toEqual([
    "90 seconds",
    "2 minutes",
    "1 hour",
    "2 days",
  ]);
});

test("the clock shows 0:00 only when the time is up", () => {
  expect([0, 0.2, 59.5, 7260].map(timeLeft)).toEqual(["0:00", "0:01", "1:00", "2 h 1 min"]);
});
