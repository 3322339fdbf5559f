import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Flaw, Palette } from "../api/schema";
import { Atlas } from "../map/atlas";
import type { Chart } from "../map/chart";
import { mountChart } from "../map/mount";
import { t } from "../ui";
import { type Brush, type Scenario, type Spot, touched } from "./draft";
import css from "./editor.module.css";
import { edit } from "./history";
import { marksOf, pictureOf } from "./picture";

const STROKED = ["map", "lands", "rivers"];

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

  useLayoutEffect(() => {
    const spot = (tile: number): Spot => [tile % atlas.width, Math.floor(tile / atlas.width)];
    const isStroked = () => STROKED.includes(latest.current.brush.tool);
    let stroke = { last: spot(0) };
    const touch = (at: Spot, gesture?: object) =>
      edit((before) => touched(before, latest.current.brush, at), gesture);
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
        tap: (tile) => touch(spot(tile)),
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
    chart.current?.show(atlas, { selected: null, cursor: null, route: null, lens });
  }, [atlas, flaws, showsLands]);
  useLayoutEffect(() => {
    if (wanted) chart.current?.camera.lookAt(atlas.middle(atlas.tile(...wanted)));
    chart.current?.redraw();
  }, [wanted]);

  return (
    <div class={css.easel}>
      <canvas ref={canvas} class="cover" role="img" aria-label={t("editor-easel")} />
    </div>
  );
}
