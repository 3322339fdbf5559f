import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../texts";

type Handler = { current: (event: KeyboardEvent) => void };

/** The shortcuts of the map, of one screen or of one dialog. Only the top layer hears keys. */
interface Layer {
  modal: boolean;
  handlers: Map<string, Handler[]>;
}

const mapLayer: Layer = { modal: false, handlers: new Map() };
const toolbarLayer: Layer = { modal: false, handlers: new Map() };
const layers = [mapLayer];
const LayerContext = createContext(mapLayer);

export function KeyLayer(props: { modal?: boolean; children: ComponentChildren }) {
  const modal = props.modal ?? false;
  const layer = useMemo<Layer>(() => ({ modal, handlers: new Map() }), [modal]);
  useLayoutEffect(() => {
    layers.push(layer);
    return () => void layers.splice(layers.indexOf(layer), 1);
  }, [layer]);
  return <LayerContext.Provider value={layer}>{props.children}</LayerContext.Provider>;
}

/** Shortcuts inside this also work over an open screen, though not over a dialog. */
export function ToolbarKeys(props: { children: ComponentChildren }) {
  return <LayerContext.Provider value={toolbarLayer}>{props.children}</LayerContext.Provider>;
}

/** Binds a key such as "b", "Enter", "Space", "Shift+ArrowUp" or "Ctrl+z" while mounted. */
export function useKey(key: string | null | undefined, act: (event: KeyboardEvent) => void): void {
  const layer = useContext(LayerContext);
  const handler = useRef(act);
  handler.current = act;
  useLayoutEffect(() => {
    if (!key) return;
    const name = key.toLowerCase();
    const bound = layer.handlers.get(name) ?? [];
    layer.handlers.set(name, bound);
    bound.push(handler);
    return () => void bound.splice(bound.indexOf(handler), 1);
  }, [key, layer]);
}

/** `useKey` as an element, for binding a list of keys. */
export function Key(props: { name: string; act: (event: KeyboardEvent) => void }) {
  useKey(props.name, props.act);
  return null;
}

/** For a box's `onKeyDown`, so that Enter in it does what its button does. */
export function onEnter(act: () => unknown): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) act();
  };
}

const NAMED_KEYS = /\b(shift|ctrl|enter|escape|space|home|end|pageup|pagedown|arrows)\b/gi;

/** A key as it is printed on the reader's keyboard. */
export function keyLabel(key: string): string {
  return key
    .replace(/(^|\+)(.)/g, (start) => start.toUpperCase())
    .replace(NAMED_KEYS, (name) => t(`ui-key-${name.toLowerCase()}`));
}

function nameOfKey(event: KeyboardEvent): string {
  const key = event.key === " " ? "space" : event.key.toLowerCase();
  // Shift is how a sign such as "?" is typed, so it is no part of that key's name.
  const shifted = event.shiftKey && /^[a-z]/.test(key);
  const control = event.ctrlKey || event.metaKey;
  return `${control ? "ctrl+" : ""}${event.altKey ? "alt+" : ""}${shifted ? "shift+" : ""}${key}`;
}

function belongsToFocus(name: string, target: EventTarget | null): boolean {
  if (!(target instanceof Element) || name === "escape" || name === "ctrl+k") return false;
  if (target.matches("input, select, textarea")) return true;
  return (name === "enter" || name === "space") && target.matches("button, a, summary");
}

// A clicked button lets go of the focus, or the next Enter would press it again and not end the turn.
addEventListener(
  "click",
  ({ detail }) => {
    const focused = document.activeElement;
    if (detail > 0 && focused instanceof HTMLButtonElement) focused.blur();
  },
  { capture: true },
);

addEventListener("keydown", (event) => {
  const name = nameOfKey(event);
  if (event.defaultPrevented || belongsToFocus(name, event.target)) return;
  const modal = layers.findLast((layer) => layer.modal);
  const listening = modal ? [modal] : [layers.at(-1), toolbarLayer];
  const handler = listening.map((layer) => layer?.handlers.get(name)?.at(-1)).find(Boolean);
  if (!handler) return;
  event.preventDefault();
  handler.current(event);
});
