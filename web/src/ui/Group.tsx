import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CONTROL_SELECTOR } from "./focus";

const CHOSEN_SELECTOR = '[aria-pressed="true"], [aria-current="true"]';

function itemsOf(group: Element): HTMLElement[] {
  return [...group.querySelectorAll<HTMLElement>(CONTROL_SELECTOR)].filter(
    (item) => item.closest("[data-group], dialog") === group,
  );
}

/** The nearest item in the next row above (-1) or below (1). */
function across(items: HTMLElement[], from: HTMLElement, sign: number): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const distances = items.flatMap((item) => {
    const there = item.getBoundingClientRect();
    const gap = sign > 0 ? there.top - here.bottom : here.top - there.bottom;
    const aside = Math.abs(there.left + there.right - here.left - here.right) / 2;
    return gap > -here.height / 3 ? { item, distance: 3 * gap + aside } : [];
  });
  return distances.sort((a, b) => a.distance - b.distance)[0]?.item;
}

function reachedBy(key: string, items: HTMLElement[], from: HTMLElement): HTMLElement | undefined {
  const beside = (step: number) => items.at((items.indexOf(from) + step) % items.length);
  if (key === "ArrowLeft") return beside(-1);
  if (key === "ArrowRight") return beside(1);
  if (key === "ArrowUp") return across(items, from, -1) ?? beside(-1);
  if (key === "ArrowDown") return across(items, from, 1) ?? beside(1);
  return key === "Home" ? items[0] : key === "End" ? items.at(-1) : undefined;
}

function rove(group: HTMLElement): () => void {
  let last: HTMLElement | undefined;
  const mark = () => {
    const items = itemsOf(group);
    const shown = items.filter((item) => item.checkVisibility());
    last = shown.find((item) => item === document.activeElement) ?? last;
    const stop =
      shown.find((item) => item === last) ??
      shown.find((item) => item.matches(CHOSEN_SELECTOR)) ??
      shown[0] ??
      items[0];
    for (const item of items) {
      item.toggleAttribute("data-item", true);
      item.tabIndex = item === stop ? 0 : -1;
    }
  };
  const move = (event: KeyboardEvent) => {
    if (event.defaultPrevented || event.shiftKey || event.altKey || event.ctrlKey) return;
    const items = itemsOf(group).filter((item) => item.checkVisibility());
    const from = items.find((item) => item === event.target);
    const next = from && reachedBy(event.key, items, from);
    if (!next) return;
    event.preventDefault();
    next.focus();
  };
  // Marking measures the page, which is best left until it has been laid out.
  let frame = 0;
  const markSoon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(mark);
  };
  const [changes, sizes] = [new MutationObserver(markSoon), new ResizeObserver(markSoon)];
  const ending = new AbortController();
  group.toggleAttribute("data-group", true);
  changes.observe(group, { childList: true, subtree: true });
  sizes.observe(group);
  group.addEventListener("focusin", mark, { signal: ending.signal });
  group.addEventListener("keydown", move, { signal: ending.signal });
  return () => {
    cancelAnimationFrame(frame);
    changes.disconnect();
    sizes.disconnect();
    ending.abort();
  };
}

/** A `ref` that makes the buttons within its element one Tab stop, walked with the arrow keys. */
export function useGroup<Box extends HTMLElement = HTMLDivElement>() {
  const box = useRef<Box>(null);
  const roving = useRef<{ box: Box; stop: () => void } | null>(null);
  useLayoutEffect(() => {
    if (roving.current?.box === box.current) return;
    roving.current?.stop();
    roving.current = box.current && { box: box.current, stop: rove(box.current) };
  });
  useLayoutEffect(() => () => roving.current?.stop(), []);
  return box;
}

interface GroupProps {
  label: string;
  class?: string;
  children?: ComponentChildren;
}

export function Group({ label, children, ...rest }: GroupProps) {
  return (
    <div ref={useGroup()} role="toolbar" aria-label={label} class={rest.class ?? "row"}>
      {children}
    </div>
  );
}
