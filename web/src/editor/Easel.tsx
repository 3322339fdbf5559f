import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Flaw, Palette } from "../api/schema";
import { Atlas, NOWHERE } from "../map/atlas";
import type { Chart } from "../map/chart";
import { mountChart } from "../map/mount";
import { t } from "../ui";
import { type Brush, type Scenario, type Spot, touched } from "./draft";
import css from "./editor.module.css";
import { edit } from "./history";
import { marksOf, pictureOf } from "./picture";

const STROKED = ["map", "lands", "rivers"];

const STEPS: Record<string, Spot> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOMS: Record<string, number> = { "+": 1.25, "=": 1.25, "-": 0.8 };

interface EaselProps {
  scenario: Scenario;
  palette: Palette;
  brush: Brush;
  flaws: Flaw[];
  /** The place to bring into view. */
  wanted: Spot | null;
  onHover: (spot: Spot | null) => void;
}

/** The draft on the game's own chart. Give it a new key when the map's size changes. */
export function Easel(props: EaselProps) {
  const { scenario, palette, brush, flaws, wanted } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart>(null);
  const latest = useRef(props);
  latest.current = props;
  const atlas = useMemo(() => new Atlas(pictureOf(scenario, palette)), [scenario, palette]);

  /** The tile that the keyboard paints. */
  const [cursor, setCursor] = useState<number | null>(null);
  const spot = (tile: number): Spot => [tile % atlas.width, Math.floor(tile / atlas.width)];
  const touch = (at: Spot, gesture?: object) =>
    edit((before) => touched(before, latest.current.brush, at), gesture);

  useLayoutEffect(() => {
    const isStroked = () => STROKED.includes(latest.current.brush.tool);
    let stroke = { last: spot(0) };
    // A quick hand skips tiles, so the way from the last one is painted too.
    const lead = (tile: number) => {
      const [[x0, y0], [x1, y1]] = [stroke.last, spot(tile)];
      const steps = Math.max(1, Math.abs(x1 - x0), Math.abs(y1 - y0));
      const isOverSeam = atlas.wraps && steps > atlas.width / 2;
      for (let step = isOverSeam ? steps : 0; step <= steps; step++) {
        const along = (from: number, to: number) => Math.round(from + ((to - from) * step) / steps);
        touch([along(x0, x1), along(y0, y1)], stroke);
      }
      stroke.last = [x1, y1];
    };
    let isDown = false;
    const lift = () => {
      isDown = false;
    };
    const mounted =
      canvas.current &&
      mountChart(canvas.current, atlas, atlas.view.home, {
        hover: (tile) => latest.current.onHover(tile === null ? null : spot(tile)),
        tap: (tile) => {
          // A finger has not hovered there first.
          latest.current.onHover(spot(tile));
          touch(spot(tile));
        },
        grabs: (tile) => {
          isDown = isStroked() && tile >= 0;
          stroke = { last: spot(tile) };
          return isDown;
        },
        lead: (tile) => isDown && lead(tile),
        send: lift,
        letGo: lift,
      });
    if (!mounted) return;
    chart.current = mounted[0];
    const { camera } = mounted[0];
    camera.zoom(
      Math.min(camera.width / (atlas.width + 1), camera.height / (atlas.height + 1)) / camera.scale,
    );
    return mounted[1];
  }, []);

  const showsLands = brush.tool === "lands";
  useLayoutEffect(() => {
    const lens = marksOf(scenario, palette, flaws, showsLands);
    chart.current?.show(atlas, { selected: null, cursor, route: null, lens });
  }, [atlas, flaws, showsLands, cursor]);
  useLayoutEffect(() => {
    if (wanted) chart.current?.camera.lookAt(atlas.middle(atlas.tile(...wanted)));
    chart.current?.redraw();
  }, [wanted]);

  const onKeyDown = (event: KeyboardEvent) => {
    const camera = chart.current?.camera;
    if (!camera || event.ctrlKey || event.metaKey || event.altKey) return;
    const [x, y] = spot(cursor ?? atlas.view.home);
    const [step, zoom] = [STEPS[event.key], ZOOMS[event.key]];
    if (zoom) camera.zoom(zoom);
    else if (step || event.key === " ") {
      const tile = atlas.tile(x + (step?.[0] ?? 0), y + (step?.[1] ?? 0));
      if (tile !== NOWHERE) {
        setCursor(tile);
        props.onHover(spot(tile));
        camera.bringIntoView(tile);
        if (!step) touch(spot(tile));
      }
    } else return;
    event.preventDefault();
    chart.current?.redraw();
  };

  return (
    <div
      class={css.easel}
      role="application"
      aria-label={t("editor-easel")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard paints on it
      tabIndex={0}
      onKeyDown={onKeyDown}
      onPointerDown={() => setCursor(null)}
    >
      <canvas ref={canvas} class="cover" />
    </div>
  );
}
