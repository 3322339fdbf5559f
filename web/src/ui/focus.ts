/** A dialog, a screen or the map: what holds the focus when none of its controls does. */
const HOME_SELECTOR = "[data-home]";
/** Boxes and lists are left out, since they keep the arrow keys and the letters to themselves. */
export const CONTROL_SELECTOR =
  'button:not([tabindex="-1"], :disabled), a[href], summary, [data-item]';

/** A control, and the way down to it from its home: each box, and which of its children. */
interface Place {
  control: HTMLElement;
  way: { box: Element; child: number }[];
}

let places = new WeakMap<Element, Place>();
let isByKeyboard = false;
/** The control that was handed the focus while a key may still be down. */
let heir: Element | null = null;
/** Between one control and the next the page holds the focus, and may redraw meanwhile. */
let isPassing = false;

function placeOf(control: HTMLElement, home: Element): Place {
  const way: Place["way"] = [];
  for (let at: Element = control; at !== home && at.parentElement; at = at.parentElement) {
    way.unshift({ box: at.parentElement, child: [...at.parentElement.children].indexOf(at) });
  }
  return { control, way };
}

function canHold(control: Element): boolean {
  return control.checkVisibility({ visibilityProperty: true }) && !control.closest("[inert]");
}

/** What now stands where the control stood, or else the nearest control after or before that. */
function nearest(box: Element, way: Place["way"]): HTMLElement | undefined {
  if (box instanceof HTMLElement && box.matches(CONTROL_SELECTOR))
    return canHold(box) ? box : undefined;
  const children = [...box.children];
  const kept = children.indexOf(way[1]?.box ?? box);
  const at = kept < 0 ? (way[0]?.child ?? 0) : kept;
  for (const child of [...children.slice(at), ...children.slice(0, at).reverse()]) {
    const found = nearest(child, way.slice(1));
    if (found) return found;
  }
  return undefined;
}

/** The dialog on top, or else the open screen, or else the map. */
export function topHome(): HTMLElement | undefined {
  const homes = [...document.querySelectorAll<HTMLElement>(HOME_SELECTOR)].filter(canHold);
  return homes.findLast((home) => home.matches("dialog")) ?? homes.at(-1);
}

function restore(): void {
  const focused = document.activeElement;
  const isLost = focused === document.body || focused?.matches(":disabled");
  if (!isByKeyboard || isPassing || !isLost) return;
  const home = topHome() ?? document.body;
  // On the map, Enter and the arrow keys must go on giving orders.
  const place = home.dataset.home === "map" ? undefined : places.get(home);
  const control = place && canHold(place.control) && !place.control.matches(":disabled");
  const next = control ? place.control : place && nearest(home, place.way);
  heir = next ?? null;
  (next ?? home).focus();
}

/** When the control that has the keyboard's focus goes away, its neighbour takes the focus. */
export function keepFocus(): void {
  const early = { capture: true };
  const onKey = (event: KeyboardEvent) => {
    isByKeyboard = true;
    // A key that is held down must not go on to press the neighbour.
    if (event.repeat && event.target === heir && event.key === "Enter") event.preventDefault();
  };
  const onPointer = () => {
    isByKeyboard = false;
    places = new WeakMap();
  };
  const arrive = () => {
    isPassing = false;
    restore();
  };
  const pass = (isUnderWay: boolean) => {
    isPassing = isUnderWay;
    // The next control may be gone before it has the focus.
    if (isUnderWay) setTimeout(arrive);
  };
  addEventListener("keydown", onKey, early);
  addEventListener("pointerdown", onPointer, early);
  addEventListener("blur", ({ relatedTarget }) => pass(relatedTarget !== null), early);
  addEventListener("focusin", ({ target }) => {
    pass(false);
    if (!isByKeyboard || !(target instanceof HTMLElement)) return;
    const home = target.closest(HOME_SELECTOR) ?? document.body;
    places.set(home, placeOf(target, home));
  });
  new MutationObserver(restore).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["hidden", "disabled", "inert"],
  });
}
