import { computed, effect } from "@preact/signals";
import { onOutcome, session } from "../api";
import type { Band } from "./band";
import type { Cue } from "./cues";
import { CHANNELS, VOLUMES } from "./volumes";

/** By a message's kind. A battle is heard as the map shows it. */
const CUES_OF_NEWS: Record<string, Cue> = {
  port_sale: "sale",
  sold_abroad: "sale",
  power_traded: "sale",
  goods_turned_in: "sale",
  settlement_founded: "founding",
  outpost_founded: "founding",
};
/** The events in which every browser lets a page begin to sound. */
const GESTURES = ["pointerup", "touchend", "keydown"];

let band: Band | undefined;

/** Does nothing before the first gesture, or in a hidden tab. */
export function cue(name: Cue): void {
  band?.cue(name);
}

/** Call it once. Nothing is loaded or played until the player's first gesture. */
export function startSound(): void {
  let context: AudioContext | undefined;
  let hasGestured = false;
  const isWanted = computed(() => CHANNELS.some((channel) => VOLUMES[channel].value > 0));
  const attune = () => {
    if (!isWanted.value || !hasGestured || document.hidden) return void context?.suspend();
    context ??= openContext();
    void context.resume();
  };
  const onGesture = () => {
    hasGestured = navigator.userActivation?.hasBeenActive ?? true;
    if (context?.state !== "running") attune();
  };
  for (const gesture of GESTURES) addEventListener(gesture, onGesture, { capture: true });
  document.addEventListener("visibilitychange", attune);
  effect(attune);

  onOutcome(({ messages }) => {
    for (const name of new Set(messages.map(({ kind }) => CUES_OF_NEWS[kind]))) if (name) cue(name);
  });
  const turnToPlay = computed(() => {
    const now = session.value;
    return now?.awaited && !now.autopilotTurns ? [now.game, now.seat, now.turn].join() : "";
  });
  turnToPlay.subscribe((turn) => turn && cue("turn"));
}

function openContext(): AudioContext {
  const context = new AudioContext({ latencyHint: "balanced" });
  import("./band").then(
    ({ Band }) => {
      band = new Band(context);
      band.start();
    },
    // The game is whole without its sound.
    (error) => console.warn(error),
  );
  return context;
}
