import { expect, test } from "vitest";
import type { Article } from "../api/schema";
import { addressOf, chaptersOf, pageAt } from "./address";

function page(chapter: string): Article {
  return { id: "scout", title: "", chapter, icon: "", paragraphs: [], facts: [] };
}

test("an address leads to the same page in another language", () => {
  const address = addressOf(page("Berufe"), chaptersOf(["Einheiten", "Berufe"].map(page)));
  const english = ["Units", "Professions"].map(page);

  expect(pageAt(english, address.topic, address.tab)).toBe(english[1]);
});
