import { expect, test } from "vitest";
import type { Message } from "../api/schema";
import { linesOf, NOTABLE, newsOf, URGENT } from "./news";

function told(text: string, facts: Partial<Message> = {}): Message {
  const usual = { turn: 5, rank: 1, settlement: 0, tile: -1, topic: "", nation: -1 };
  return { text, kind: text, ...usual, ...facts };
}

const texts = (messages: Message[]) => messages.map(({ text }) => text);

test("small news is not told twice in a turn, or two turns running", () => {
  const messages = [told("full", { turn: 4 }), told("full"), told("sold"), told("sold")];
  expect(texts(newsOf(messages, 5))).toEqual(["sold"]);
});

test("notable news is told every time", () => {
  const messages = [4, 5, 5].map((turn) => told("raid", { turn, rank: NOTABLE }));
  expect(texts(newsOf(messages, 5))).toEqual(["raid", "raid"]);
});

test("a settlement or a nation has one line, the weightiest first and then the latest", () => {
  const lines = linesOf([
    told("met", { nation: 0 }),
    told("starving", { settlement: 3, rank: URGENT }),
    told("built", { settlement: 3 }),
    told("treaty", { nation: 0 }),
    told("price"),
  ]);
  expect(lines.map(texts)).toEqual([["starving", "built"], ["price"], ["treaty", "met"]]);
});
