import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../texts";
import { voidClick } from "./clicks";
import css from "./Tip.module.css";

const shown = signal<{ anchor: Element; content: ComponentChildren } | null>(null);
const GAP = 8;
const HOLD_MS = 450;

/** The finger that is on an element with a tip. Held there, it asks for the tip and presses nothing. */
let touch: { reveal: () => void; timer: number; since: number } | null = null;

function beginTouch(reveal: () => void, since: number): void {
  clearTimeout(touch?.timer);
  touch = { reveal, timer: window.setTimeout(reveal, HOLD_MS), since };
}

/** Props that give any element a tip on hover, keyboard focus, a tap or a long press. */
export function useTip(content: ComponentChildren) {
  const anchor = useRef<Element | null>(null);
  const hasKeys = useRef(false);
  const isMine = () => anchor.current !== null && shown.peek()?.anchor === anchor.current;
  const show = (element: Element) => {
    anchor.current = element;
    shown.value = content && element.isConnected ? { anchor: element, content } : null;
  };
  const hide = () => {
    if (isMine()) shown.value = null;
  };
  useEffect(() => {
    if (!isMine() || !anchor.current) return;
    shown.value = content ? { anchor: anchor.current, content } : null;
  }, [content]);
  useEffect(() => hide, []);
  return {
    onPointerEnter: (event: PointerEvent) => {
      const element = event.currentTarget as Element;
      if (event.pointerType !== "touch") show(element);
      else if (content) beginTouch(() => show(element), event.timeStamp);
    },
    onPointerLeave: (event: PointerEvent) => {
      if (event.pointerType !== "touch") hide();
    },
    onFocus: (event: FocusEvent) => {
      const element = event.currentTarget as Element;
      hasKeys.current = element.matches(":focus-visible");
      if (hasKeys.current) show(element);
    },
    // A tapped button lets go of the focus at once, and its tip must stay.
    onBlur: () => hasKeys.current && hide(),
  };
}

export function hideTip(): void {
  shown.value = null;
}

/** The one tip on the page. As a popover it lies over dialogs and escapes scrolling boxes. */
export function TipLayer() {
  const box = useRef<HTMLDivElement>(null);
  const tip = shown.value;
  useLayoutEffect(() => {
    if (!tip || !box.current) return;
    box.current.showPopover();
    placeBeside(box.current, tip.anchor.getBoundingClientRect());
    tip.anchor.setAttribute("aria-describedby", "tip");
    return () => tip.anchor.removeAttribute("aria-describedby");
  }, [tip]);
  if (!tip) return null;
  return (
    <aside aria-label={t("ui-tip")}>
      <div ref={box} id="tip" class={css.tip} role="tooltip" popover="manual">
        {tip.content}
      </div>
    </aside>
  );
}

function placeBeside(box: HTMLElement, anchor: DOMRect): void {
  const { width, height } = box.getBoundingClientRect();
  const centred = anchor.left + (anchor.width - width) / 2;
  const fitsBelow = anchor.bottom + GAP + height < innerHeight;
  box.style.left = `${Math.max(GAP, Math.min(centred, innerWidth - width - GAP))}px`;
  box.style.top = `${fitsBelow ? anchor.bottom + GAP : Math.max(GAP, anchor.top - GAP - height)}px`;
}

addEventListener("pointerdown", (event) => {
  if (!shown.peek()?.anchor.contains(event.target as Node)) shown.value = null;
});

let endsHold = false;

for (const ending of ["pointerup", "pointercancel"]) {
  addEventListener(ending, ({ timeStamp }) => {
    clearTimeout(touch?.timer);
    if (ending === "pointerup") touch?.reveal();
    // By the finger's own clock: on a busy page the timer can fire within a quick tap.
    endsHold = touch !== null && timeStamp - touch.since >= HOLD_MS;
    touch = null;
  });
}

addEventListener("contextmenu", (event) => touch && event.preventDefault());

addEventListener(
  "click",
  (event) => {
    if (!endsHold || event.detail === 0) return;
    voidClick(event);
    event.stopPropagation();
    event.preventDefault();
  },
  { capture: true },
);
