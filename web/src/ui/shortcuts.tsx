import { useRef } from "preact/hooks";
import { CONTROL_SELECTOR } from "./focus";
import { useKey } from "./keys";

const ROW_OF_KEYS = "1234567890qwertyuiop";

/** The key of an entry in a long list, if any is left for it. */
export function keyAt(place: number): string | undefined {
  return ROW_OF_KEYS[place];
}

/** Shown within a section, a key that takes the focus to its group, or else to its first button. */
export function Jump({ shortcut, ...rest }: { shortcut: string; class?: string }) {
  const mark = useRef<HTMLElement>(null);
  useKey(shortcut, () => {
    const section = mark.current?.closest("section");
    const stop =
      section?.querySelector<HTMLElement>('[data-item][tabindex="0"]') ??
      section?.querySelector<HTMLElement>(CONTROL_SELECTOR);
    stop?.focus();
  });
  return (
    <kbd ref={mark} class={rest.class}>
      {shortcut.toUpperCase()}
    </kbd>
  );
}

/** For a button with a face of its own, which does not show its key by itself. */
export function KeyCap({ of }: { of?: string }) {
  if (!of) return null;
  return (
    <span class="keyed" aria-hidden="true">
      <kbd>{of.toUpperCase()}</kbd>
    </span>
  );
}
