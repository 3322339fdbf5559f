import { signal } from "@preact/signals";
import { createMemoryHistory } from "history";
import { expect, test } from "vitest";
import { addressOf, mirror, type Stop, stopsAt, type Trail } from "./address";

const LIST = { screen: "settlements" };
const TOWN = { screen: "colony", settlement: 7 };

function page(owner = "England", history = createMemoryHistory()) {
  const trail = signal<Trail>({ owner, stops: [] });
  mirror(history, trail, (stop) => addressOf("g", stop));
  const show = (stops: Stop[], by = owner) => {
    trail.value = { owner: by, stops };
  };
  return { history, show, open: () => trail.value.stops };
}

/** A page loaded at a history's present entry. */
function reloaded(owner: string, { location }: ReturnType<typeof createMemoryHistory>) {
  return page(owner, createMemoryHistory({ initialEntries: ["/?game=g", location] }));
}

test("an address names the game, the screen and its subject", () => {
  expect(addressOf("g", { ...TOWN, tab: undefined })).toBe("/?game=g&screen=colony&settlement=7");
  expect(addressOf(undefined, { screen: "new" })).toBe("/?start&screen=new");
  expect(addressOf()).toBe("/?start");
});

test.each(["-1", "1.5", "seven", "12345678901", ""])("%j is no settlement's number", (text) => {
  expect(stopsAt(`?screen=colony&settlement=${text}`)).toEqual([{ screen: "colony" }]);
});

test("a typed address opens its screen, with the map behind it", () => {
  const initialEntries = ["/?game=g&screen=colony&settlement=7"];
  const { history, open } = page("England", createMemoryHistory({ initialEntries }));
  expect(open()).toEqual([TOWN]);

  history.back();

  expect(open()).toEqual([]);
});

test("Back closes the top screen and Forward opens it again", () => {
  const { history, show, open } = page();
  show([LIST, TOWN]);

  history.back();
  expect(open()).toEqual([LIST]);
  history.forward();
  expect(open()).toEqual([LIST, TOWN]);
});

test("closed screens and turned tabs leave nothing to go back through", () => {
  const { history, show } = page();
  show([LIST, TOWN]);
  show([LIST, { ...TOWN, tab: "faith" }]);
  expect(history.index).toBe(2);

  show([]);

  expect([history.index, history.location.search]).toEqual([0, "?game=g"]);
});

test("Forward does not lead to another person's screen", () => {
  const { history, show, open } = page();
  show([TOWN]);
  show([], "France");

  history.forward();

  expect([open(), history.index]).toEqual([[], 0]);
});

test("a reload keeps the screen only for the one who opened it", () => {
  const { history, show } = page();
  show([TOWN]);

  expect(reloaded("England", history).open()).toEqual([TOWN]);
  expect(reloaded("France", history).open()).toEqual([]);
});
