import { expect, test } from "vitest";
import type { Article } from "../api/schema";
import { search } from "./search";

function page(title: string, text = "", facts: Article["facts"] = []): Article {
  return { id: title, title, chapter: "Things", icon: "", paragraphs: [text], facts };
}

const BOOK = [
  page("Rum", "Distilled from sugar."),
  page("Sugar planter"),
  page("Sugar"),
  page("Straße", "Für Wagenzüge."),
  page("Jean de Brébeuf"),
  page("Fort", "", [{ label: "Needs", mentions: [{ text: "100", topic: "trade_goods" }] }]),
];

test.each([
  ["sugar", ["Sugar", "Sugar planter", "Rum"]],
  ["BREBEUF", ["Jean de Brébeuf"]],
  ["sugar  rum", ["Rum"]],
  ["trade goods", ["Fort"]],
  ["strasse wagenzuge", ["Straße"]],
  ["tea", []],
])("%j finds the pages with all its words, the closest title first", (query, titles) => {
  expect(search(BOOK, query).map(({ title }) => title)).toEqual(titles);
});
