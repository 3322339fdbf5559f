import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { setThumbnailSource, useLateView, useView, useViewAtHand } from "../api";
import type { LensView } from "../api/schema";
import { t } from "../ui";
import { wantedTile } from "../ui/navigation";
import type { Atlas } from "./atlas";
import { aim, centreOn, chart, cursor, lens, selected } from "./focus";
import css from "./MapCanvas.module.css";
import { mountChart } from "./mount";
import { nextIdle, selectedUnit, TILE_HANDLERS } from "./orders";
import { mindPanels } from "./panels";
import { Sights } from "./Sights";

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

  return (
    <>
      <canvas ref={canvas} class={`cover ${css.map}`} role="img" aria-label={t("map-name")} />
      {chart.value && <Sights chart={chart.value} />}
    </>
  );
}

function openChart(canvas: HTMLCanvasElement, atlas: Atlas): (() => void) | undefined {
  const mounted = mountChart(canvas, atlas, selectedUnit()?.tile ?? atlas.view.home, TILE_HANDLERS);
  if (!mounted) return undefined;
  const [shown, unmount] = mounted;
  // The map must hold still between the tap that shows a course and the one that takes it.
  const stopMinding = mindPanels(canvas, shown, () => aim.peek() === null);
  setThumbnailSource(() => canvas);
  chart.value = shown;
  return () => {
    stopMinding();
    unmount();
    if (chart.peek() === shown) chart.value = null;
  };
}
