import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import css from "./Tip.module.css";

const shown = signal<{ anchor: Element; content: ComponentChildren } | null>(null);
const GAP = 8;

/** Props that give any element a tip on hover, keyboard focus or tap. */
export function useTip(content: ComponentChildren) {
  const anchor = useRef<Element | null>(null);
  const isMine = () => anchor.current !== null && shown.peek()?.anchor === anchor.current;
  const show = (event: Event) => {
    anchor.current = event.currentTarget as Element;
    shown.value = content ? { anchor: anchor.current, content } : null;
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
    onPointerEnter: show,
    onPointerLeave: (event: PointerEvent) => {
      if (event.pointerType !== "touch") hide();
    },
    onFocus: (event: FocusEvent) => {
      if ((event.currentTarget as Element).matches(":focus-visible")) show(event);
    },
    onBlur: hide,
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
    <div ref={box} id="tip" class={css.tip} role="tooltip" popover="manual">
      {tip.content}
    </div>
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
