import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { onOutcome, setThumbnailSource, useLateView, useView, useViewAtHand } from "../api";
import type { LensView } from "../api/schema";
import { wantedTile } from "../ui/navigation";
import { type Atlas, NOWHERE } from "./atlas";
import { Chart } from "./chart";
import { aim, centreOn, chart, cursor, encounter, lens, selected } from "./focus";
import { listen } from "./gestures";
import css from "./MapCanvas.module.css";
import { nextIdle, selectedUnit, TILE_HANDLERS } from "./orders";

const FIGHTS = ["fight_won", "fight_lost"];

export function useLensView(): LensView | undefined {
  // Every lens's view has the shape of this one.
  const name = lens.value as "owners_lens" | null;
  return useLateView(name ?? "owners_lens", name ? {} : null);
}

export function useRoute() {
  const [unit, tile] = [selected.value, aim.value];
  return useView("route", unit !== null && tile !== null ? { unit, tile } : null);
}

export function MapCanvas({ atlas }: { atlas: Atlas }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => (canvas.current ? openChart(canvas.current, atlas) : undefined), []);

  const lensView = useLensView() ?? null;
  const preview = useRoute();
  const unit = selectedUnit();
  const marked = cursor.value;
  const next = nextIdle();
  useViewAtHand("unit", next ? { unit: next.id } : null);
  useLayoutEffect(() => {
    const journey = unit?.path.length ? { tiles: [unit.tile, ...unit.path], turns: [] } : null;
    const route = preview?.turns.length ? preview : journey;
    chart
      .peek()
      ?.show(atlas, { selected: unit?.id ?? null, cursor: marked, route, lens: lensView });
  }, [atlas, unit, marked, preview, lensView]);

  const wanted = wantedTile.value;
  useEffect(() => {
    if (!wanted) return;
    centreOn(wanted.tile);
    cursor.value = wanted.tile;
    wantedTile.value = null;
  }, [wanted]);

  return <canvas ref={canvas} class={`cover ${css.map}`} role="img" aria-label="The map" />;
}

function openChart(canvas: HTMLCanvasElement, atlas: Atlas): (() => void) | undefined {
  const pen = canvas.getContext("2d", { alpha: false });
  if (!pen) return undefined;
  const shown = new Chart(pen, atlas);
  const fit = () => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const pixels = (length: number) => Math.max(1, Math.round(length * devicePixelRatio));
    shown.resize(pixels(canvas.clientWidth), pixels(canvas.clientHeight), rem * devicePixelRatio);
  };
  fit();
  shown.camera.lookAt(atlas.middle(selectedUnit()?.tile ?? atlas.view.home), false);
  const observer = new ResizeObserver(fit);
  observer.observe(canvas);
  const stopListening = listen(canvas, shown, TILE_HANDLERS);
  const stopWatching = onOutcome(({ messages }) => {
    const attacker = encounter.peek() ? selectedUnit() : undefined;
    for (const { kind, tile } of messages) {
      if (!FIGHTS.includes(kind) || tile === NOWHERE) continue;
      shown.motion.clash(attacker?.tile ?? tile, tile, attacker?.icon ?? "attack");
    }
  });
  setThumbnailSource(() => canvas);
  chart.value = shown;
  return () => {
    observer.disconnect();
    stopListening();
    stopWatching();
    shown.close();
    if (chart.peek() === shown) chart.value = null;
  };
}
