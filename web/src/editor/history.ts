import { signal } from "@preact/signals";
import { remembered } from "../ui/settings";
import type { Draft, Scenario } from "./draft";

const MOST_UNDONE = 200;

/** Kept by the browser at every change, so that a reload loses nothing. */
export const draft = remembered<Partial<Draft>>("scenario draft", {});
/** The file that the draft of that name came from or was last saved as, with its digest then. */
export const shelved = remembered<{ scenario?: string; file?: string; digest?: string }>(
  "scenario file",
  {},
);
export const past = signal<Partial<Draft>[]>([]);
export const future = signal<Partial<Draft>[]>([]);

let lastGesture: unknown;

/** Changes that name the same `gesture`, as the tiles of one stroke do, are undone together. */
export function replaceDraft(next: Draft, gesture: unknown = {}): void {
  if (gesture !== lastGesture) past.value = [...past.value.slice(-MOST_UNDONE), draft.value];
  lastGesture = gesture;
  future.value = [];
  draft.value = next;
}

export function edit(change: (scenario: Scenario) => Scenario, gesture?: unknown): void {
  const before = draft.value.scenario;
  const scenario = before && change(before);
  if (scenario && scenario !== before) replaceDraft({ ...draft.value, scenario }, gesture);
}

function step(from: typeof past, to: typeof past): void {
  const next = from.value.at(-1);
  if (!next) return;
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, draft.value];
  lastGesture = undefined;
  draft.value = next;
}

export const undo = () => step(past, future);
export const redo = () => step(future, past);
