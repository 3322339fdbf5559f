import type { Message } from "../api/schema";
import { NOBODY } from "../map/atlas";

export const URGENT = 3;
export const NOTABLE = 2;

/** What is said in the same words twice in a turn, or turn after turn, is news only once. */
export function newsOf(messages: Message[], turn: number): Message[] {
  const heard = new Set(
    messages
      .filter((each) => each.turn === turn - 1 && each.rank < NOTABLE)
      .map(({ text }) => text),
  );
  return messages.filter((message) => {
    if (message.turn !== turn || heard.has(message.text)) return false;
    if (message.rank < NOTABLE) heard.add(message.text);
    return true;
  });
}

export function subjectOf({ settlement, nation, kind }: Message): string {
  if (settlement) return `settlement/${settlement}`;
  return nation === NOBODY ? kind : `nation/${nation}`;
}

/** One line for each settlement, nation and other kind of news, the weightiest first. */
export function linesOf(messages: Message[]): Message[][] {
  const groups = new Map<string, Message[]>();
  for (const message of messages.toReversed().sort((a, b) => b.rank - a.rank)) {
    const topic = subjectOf(message);
    groups.set(topic, [...(groups.get(topic) ?? []), message]);
  }
  return [...groups.values()];
}
