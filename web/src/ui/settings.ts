import { effect, type Signal, signal } from "@preact/signals";

/** A preference of whoever uses this browser, kept from one visit to the next. */
export function remembered<Value>(name: string, otherwise: Value): Signal<Value> {
  const setting = signal(otherwise);
  try {
    const kept = JSON.parse(localStorage.getItem(name) ?? "null");
    if (kept?.constructor === otherwise?.constructor) setting.value = kept;
    effect(() => localStorage.setItem(name, JSON.stringify(setting.value)));
  } catch {
    // Storage is switched off or damaged: the preference lasts until the page is closed.
  }
  return setting;
}

export const animated = remembered("animated", !matchMedia("(prefers-reduced-motion)").matches);
export const advised = remembered("advised", true);
export const guided = remembered("guided", true);
export const lessonsRead = remembered<string[]>("lessons read", []);
