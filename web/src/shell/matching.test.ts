import { expect, test } from "vitest";
import { matching } from "./matching";

const FINDS = [
  { name: "Sail to port", place: "Caravel" },
  { name: "Port Royal", place: "France" },
  { name: "Port", place: "Screen" },
  { name: "Québec", place: "France" },
  { name: "Straße", place: "Pionier" },
  { name: "Sell", place: "Sugar", isRefused: true },
  { name: "Sell all", place: "Furs" },
];

const found = (query: string) => matching(FINDS, query).map(({ name }) => name);

test("case and accents are ignored", () => {
  expect(["QUEBEC", "strasse"].flatMap(found)).toEqual(["Québec", "Straße"]);
});

test("the very name comes first, then those that begin with it", () => {
  expect(found("port")).toEqual(["Port", "Port Royal", "Sail to port"]);
});

test("a word may name the place, and what is refused comes last", () => {
  expect(found("furs sell")).toEqual(["Sell all"]);
  expect(found("sell")).toEqual(["Sell all", "Sell"]);
});
