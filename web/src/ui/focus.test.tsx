import { render } from "preact";
import { expect, test } from "vitest";
import { keepFocus } from "./focus";

keepFocus();

async function show(goods: string[]): Promise<void> {
  const rows = goods.map((good) => (
    <li key={good}>
      <button type="button">{`buy ${good}`}</button>
      <button type="button">{`sell ${good}`}</button>
    </li>
  ));
  render(
    <ul data-home tabIndex={-1}>
      {rows}
    </ul>,
    document.body,
  );
  await new Promise((resume) => setTimeout(resume));
}

async function sellSugar(by: "keydown" | "pointerdown"): Promise<void> {
  await show(["furs", "sugar", "rum"]);
  dispatchEvent(new Event(by));
  document.querySelectorAll("button")[3]?.focus();
  await show(["furs", "rum"]);
}

test("the focus passes to the same button of the next row, then the last, then the screen", async () => {
  await sellSugar("keydown");
  expect(document.activeElement?.textContent).toBe("sell rum");

  await show(["furs"]);
  expect(document.activeElement?.textContent).toBe("sell furs");

  await show([]);
  expect(document.activeElement?.localName).toBe("ul");
});

test("after a click nothing takes the focus, so Enter presses nothing unseen", async () => {
  await sellSugar("pointerdown");
  expect(document.activeElement).toBe(document.body);
});
