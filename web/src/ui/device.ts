import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";

function matching(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const holds = signal(list.matches);
  list.addEventListener("change", () => {
    holds.value = list.matches;
  });
  return holds;
}

export const openDialogs = signal(0);

/** A change of layout mounts a screen's parts anew, so it waits for their dialogs to be closed. */
function layout(query: string): ReadonlySignal<boolean> {
  const now = matching(query);
  const held = signal(now.peek());
  effect(() => {
    if (openDialogs.value === 0) held.value = now.value;
  });
  return held;
}

/** Upright or sideways. The style sheets ask the same question. */
export const isPhone = layout("(max-width: 640px), (max-height: 480px)");
/** A phone or a tablet. */
export const isSmall = layout("(max-width: 1024px), (max-height: 480px)");
/** The main pointer is a finger. */
export const isTouch = matching("(pointer: coarse)"); // not shown

const hasPressedKey = signal(false);
/** A touch screen is taken to have none until a key is pressed outside a text box. */
export const hasKeyboard = computed(() => !isTouch.value || hasPressedKey.value);

addEventListener("keydown", ({ target }) => {
  if (!(target instanceof Element && target.matches("input, textarea"))) hasPressedKey.value = true;
});

effect(() => void document.documentElement.toggleAttribute("data-keyless", !hasKeyboard.value));
