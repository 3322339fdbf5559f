import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Button, bannerOf, Icon, isPhone, t, useKey, useTip } from "../ui";
import { inUse } from "../ui/catalog";
import type { Atlas } from "./atlas";
import type { Chart } from "./chart";
import { atlas, chart, lens, zoom } from "./focus";
import { HATCH_SIDE, hatchOf } from "./hatching";
import { LENSES } from "./lenses";
import { useLensView } from "./MapCanvas";
import { ZOOM_STEP } from "./MapKeys";
import css from "./Minimap.module.css";
import { markOf } from "./marks";
import { CREAM, INK, RED } from "./paint/looks";
import { newPen, type Pen } from "./paint/plate";

const PIXELS_A_TILE = 4;
/** Half a mark's width, in tiles. */
const REACH = { colony: 1.9, lesser: 1.25, unit: 1 };
/** An order's result goes to the screen first. */
const REPAINT_AFTER_MS = 100;

/** The whole map in small, with the lenses and the zoom. */
export function Minimap() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [shown, map] = [chart.value, atlas.value];
  const picture = useSignal<{ pen: Pen } | null>(null);
  useEffect(() => {
    const repaint = () => {
      picture.value = shown && { pen: paintMinimap(shown, picture.peek()?.pen) };
    };
    if (picture.peek()) setTimeout(repaint, REPAINT_AFTER_MS);
    else repaint();
  }, [shown, map]);
  useSignalEffect(() => {
    const [painted, framed] = [picture.value, chart.value];
    const pen = canvas.current?.getContext("2d");
    if (pen && painted && framed) drawMinimap(pen, painted.pen.canvas, framed);
  });

  const lenses = inUse(LENSES);
  useKey("o", () => {
    lens.value = lenses[lenses.findIndex(({ view }) => view === lens.peek()) + 1]?.view ?? null;
  });
  const key = useTip(map && <Owners atlas={map} />);
  if (!shown || !map) return null;

  const point = (event: PointerEvent) => {
    const box = canvas.current?.getBoundingClientRect();
    if (!box || !event.buttons) return;
    const x = ((event.clientX - box.left) / box.width) * map.width;
    shown.camera.lookAt({ x, y: ((event.clientY - box.top) / box.height) * map.height }, false);
    shown.redraw();
  };
  return (
    <section class={`stack ${css.minimap} sheet`} aria-label={t("map-minimap")}>
      <Legend />
      <canvas
        ref={canvas}
        width={map.width * PIXELS_A_TILE}
        height={map.height * PIXELS_A_TILE}
        style={{ "--shape": map.width / map.height }}
        onPointerDown={point}
        onPointerMove={point}
        {...(!isPhone.value && key)}
      />
      <div class={css.lenses}>
        {lenses.map(({ view, title, icon }) => (
          <Button
            key={view}
            label={isPhone.value ? title : t("map-lens", { title })}
            icon={icon}
            look={isPhone.value ? "plain" : "icon"}
            small
            pressed={lens.value === view}
            onPress={() => {
              lens.value = lens.peek() === view ? null : view;
            }}
          />
        ))}
      </div>
      <div class={css.zoom}>
        <Button
          label={t("map-zoom-out")}
          look="icon"
          small
          shortcut="-"
          onPress={() => zoom(1 / ZOOM_STEP)}
        >
          −
        </Button>
        <Button
          label={t("map-zoom-in")}
          look="icon"
          small
          shortcut="+"
          onPress={() => zoom(ZOOM_STEP)}
        >
          +
        </Button>
      </div>
    </section>
  );
}

function Owners({ atlas }: { atlas: Atlas }) {
  const seats = new Set([...atlas.view.sites, ...atlas.view.units].map(({ seat }) => seat));
  return (
    <div class="row">
      {[...seats]
        .sort((a, b) => a - b)
        .map((seat) => (
          <span key={seat} class="with-icon">
            <svg width="1em" height="1em" viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">
              <path
                d={markOf(seat)}
                fill={bannerOf(seat).colour}
                stroke={CREAM}
                stroke-width="0.2"
              />
            </svg>
            {bannerOf(seat).name}
          </span>
        ))}
    </div>
  );
}

function Legend() {
  const view = useLensView();
  if (!view) return null;
  return (
    <div class={css.legend}>
      <h2>{LENSES.find((each) => each.view === lens.value)?.title}</h2>
      {view.legend.map(({ label, colour, icon, hatch }) => (
        <span key={label} class="with-icon">
          {colour && <Swatch colour={colour} hatch={hatch} />}
          {icon && <Icon id={icon} />}
          {label}
        </span>
      ))}
    </div>
  );
}

function Swatch({ colour, hatch }: { colour: string; hatch: number }) {
  if (!hatch) return <span class={css.swatch} style={{ background: colour }} />;
  const style = { background: `${colour}88`, width: "2.2em", height: "1.1em" };
  return (
    <svg
      class={css.swatch}
      style={style}
      viewBox={`0 0 ${2 * HATCH_SIDE} ${HATCH_SIDE}`}
      aria-hidden="true"
    >
      {[0, HATCH_SIDE].map((x) => (
        <path
          key={x}
          d={hatchOf(hatch)}
          transform={`translate(${x})`}
          fill="none"
          stroke={INK}
          stroke-width="2"
        />
      ))}
    </svg>
  );
}

function paintMinimap({ atlas, overview }: Chart, last?: Pen): Pen {
  const pen = last ?? newPen(atlas.width * PIXELS_A_TILE, atlas.height * PIXELS_A_TILE, true);
  pen.setTransform(PIXELS_A_TILE, 0, 0, PIXELS_A_TILE, 0, 0);
  pen.drawImage(overview, 0, 0);
  const mark = ({ tile, seat }: { tile: number; seat: number }, reach: number, edge: string) => {
    const { x, y } = atlas.middle(tile);
    const [scale, outline] = [reach * PIXELS_A_TILE, new Path2D(markOf(seat))];
    pen.setTransform(scale, 0, 0, scale, x * PIXELS_A_TILE, y * PIXELS_A_TILE);
    Object.assign(pen, {
      fillStyle: bannerOf(seat).colour,
      strokeStyle: edge,
      lineWidth: 0.5 / reach,
      lineJoin: "round",
    });
    pen.stroke(outline);
    pen.fill(outline);
  };
  for (const unit of atlas.view.units) mark(unit, REACH.unit, CREAM);
  for (const site of atlas.view.sites) {
    mark(site, site.kind === "colony" ? REACH.colony : REACH.lesser, INK);
  }
  return pen;
}

function drawMinimap(pen: Pen, picture: HTMLCanvasElement, { atlas, inView }: Chart): void {
  pen.setTransform(PIXELS_A_TILE, 0, 0, PIXELS_A_TILE, 0, 0);
  pen.drawImage(picture, 0, 0, atlas.width, atlas.height);
  const { left, top, width, height } = inView.value;
  Object.assign(pen, { strokeStyle: RED, lineWidth: 0.5 });
  for (const lap of atlas.wraps ? [0, -1] : [0]) {
    pen.strokeRect(atlas.column(left) + lap * atlas.width, top, width, height);
  }
}
