import { type ComponentChild, render } from "preact";
import { afterEach, expect, test } from "vitest";
import { Key, KeyLayer, ToolbarKeys } from "./keys";

let heard: string[] = [];

const bind = (name: string, by: string) => <Key name={name} act={() => heard.push(by)} />;

function show(over?: ComponentChild): void {
  render(
    <>
      {bind("b", "map")}
      {bind("?", "help")}
      <ToolbarKeys>{bind("Shift+p", "toolbar")}</ToolbarKeys>
      {over}
    </>,
    document.body,
  );
}

function press(key: string, shiftKey = false, on: Element | null = document.body): void {
  on?.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey, bubbles: true }));
}

afterEach(() => {
  render(null, document.body);
  heard = [];
});

test("Shift is part of a letter's name, but not of a sign's", () => {
  show();
  press("B", true);
  press("?", true);
  expect(heard).toEqual(["help"]);
});

test.each([
  { modal: false, expected: ["top", "toolbar"] },
  { modal: true, expected: ["top"] },
])("a screen silences the map, and a dialog the toolbar too: $modal", ({ modal, expected }) => {
  show(<KeyLayer modal={modal}>{bind("n", "top")}</KeyLayer>);
  press("b");
  press("n");
  press("P", true);
  expect(heard).toEqual(expected);
});

test("a letter typed in a box is no order", () => {
  show(<input />);
  press("b", false, document.querySelector("input"));
  expect(heard).toEqual([]);
});
