import { useEffect, useRef } from "preact/hooks";
import type { ColonistView, ColonyView, Plot } from "../api/schema";
import type { Atlas } from "../map/atlas";
import { atlas } from "../map/focus";
import { paintArea } from "../map/paint/chunk";
import { Plate } from "../map/paint/plate";
import { drawSite } from "../map/paint/tokens";
import { Figure, Icon, Jump, nameOf, t, totalOf, useGroup, useTip } from "../ui";
import css from "./colony.module.css";
import { Amount, type Staffing, WorkerToken } from "./workers";

/** The land round the settlement, cut from the map, with a place to work on each tile. */
export function Fields({ view, staffing }: { view: ColonyView; staffing: Staffing }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const map = atlas.value;
  const side = 2 * view.reach + 1;
  const group = useGroup<HTMLElement>();
  const painted = useRef<Atlas | null>(null);
  useEffect(() => {
    if (!canvas.current || !map) return;
    const sitesOf = (each: Atlas) => JSON.stringify(each.view.sites);
    const last = painted.current;
    if (last && sitesOf(last) === sitesOf(map) && map.changesSince(last).length === 0) return;
    paintSurroundings(canvas.current, map, view);
    painted.current = map;
  }, [map]);
  if (!map) return null;

  const centre = map.middle(view.tile);
  const inReadingOrder = view.plots.toSorted((one, other) => {
    const [a, b] = [map.middle(one.tile, centre.x), map.middle(other.tile, centre.x)];
    return a.y - b.y || a.x - b.x;
  });
  const cellOf = (tile: number) => {
    const { x, y } = map.middle(tile, centre.x);
    return { gridArea: `${y - centre.y + view.reach + 1} / ${x - centre.x + view.reach + 1}` };
  };
  return (
    <section
      ref={group}
      class={css.fields}
      aria-label={t("colony-fields")}
      style={{ "--side": side }}
    >
      <canvas ref={canvas} class="cover" />
      <Jump shortcut="f" class={css.cornerKey} />
      <div class={`${css.fieldTile} ${css.centre}`} style={cellOf(view.tile)}>
        {view.centre.map(({ good, amount }) => (
          <span key={good} class={`line ${css.amount}`}>
            <Figure icon={good} of={amount} />
          </span>
        ))}
      </div>
      {inReadingOrder.map((plot) => (
        <div
          key={plot.tile}
          class={`${css.fieldTile} ${plot.refusal ? css.closed : ""}`}
          style={cellOf(plot.tile)}
        >
          <Ground plot={plot} staffing={staffing} />
          {plot.owner && !plot.refusal && (
            <span
              class={`line ${css.amount} ${css.claimed}`}
              role="img"
              aria-label={t("colony-claimed", { owner: plot.owner })}
            >
              <Icon id="village" />
            </span>
          )}
        </div>
      ))}
    </section>
  );
}

function Ground({ plot, staffing }: { plot: Plot; staffing: Staffing }) {
  const find = (colonist: ColonistView) => colonist.plots.find(({ tile }) => tile === plot.tile);
  const { take, ...dropping } = staffing.workplace(find, plot.refusal ?? t("colony-barren"));
  const offer = staffing.picked && find(staffing.picked);
  const terrain = nameOf(plot.terrain || "unexplored");
  const tip = useTip(
    <>
      <strong>{terrain}</strong>
      {plot.refusal ?? (plot.owner && t("colony-claimed-hint", { owner: plot.owner }))}
    </>,
  );
  if (plot.worker) {
    return (
      <div class={css.ground} {...dropping}>
        <WorkerToken worker={plot.worker} staffing={staffing} />
      </div>
    );
  }
  const label = offer
    ? t("colony-field-offer", {
        job: offer.take.label,
        terrain: plot.terrain,
        amount: totalOf(offer.output),
      })
    : terrain;
  return (
    <button
      type="button"
      class={css.ground}
      aria-label={label}
      onClick={take}
      {...dropping}
      {...tip}
    >
      {offer && <Amount good={offer.makes} amount={totalOf(offer.output)} />}
    </button>
  );
}

function paintSurroundings(canvas: HTMLCanvasElement, map: Atlas, view: ColonyView): void {
  const side = 2 * view.reach + 1;
  const scale = Math.max(16, Math.round((canvas.clientWidth * devicePixelRatio) / side));
  const centre = map.middle(view.tile);
  const [left, top] = [centre.x - side / 2, centre.y - side / 2];
  canvas.width = canvas.height = side * scale;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.drawImage(paintArea(map, { left, top, width: side, height: side }, scale), 0, 0);
  const plate = new Plate(pen, scale, left * scale, top * scale);
  for (const site of map.view.sites) {
    const at = map.middle(site.tile, centre.x);
    if (Math.hypot(at.x - centre.x, at.y - centre.y) < side) drawSite(plate, site, at);
  }
}
