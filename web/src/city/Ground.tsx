import type { CityPlot } from "../api/schema";
import { ActionButton, Icon, Name, nameOf, t, useGroup } from "../ui";
import css from "./city.module.css";

/** The tiles in a city's reach, laid out as they lie on the map. */
export function Ground({ plots }: { plots: CityPlot[] }) {
  return (
    <ul ref={useGroup<HTMLUListElement>()} class={css.ground} aria-label={t("city-tiles")}>
      {plots.map((plot) => (
        <li
          key={plot.tile}
          class={`stack ${css.plot} ${css[plot.use] ?? ""} ${plot.water ? css.water : ""} ${plot.planned ? css.planned : ""}`}
          style={{ "--place": `${plot.row + 1} / ${plot.column + 1}` }}
        >
          {plot.use === "urban" ? <UrbanPlot plot={plot} /> : <OpenPlot plot={plot} />}
        </li>
      ))}
    </ul>
  );
}

function UrbanPlot({ plot }: { plot: CityPlot }) {
  return (
    <>
      <strong>{plot.caption}</strong>
      {plot.slots.map((building, slot) => (
        <span key={slot} class={`${css.slot} ${building ? "" : css.vacant}`}>
          {building ? <Name id={building} icon /> : t("city-free-slot")}
        </span>
      ))}
    </>
  );
}

function OpenPlot({ plot }: { plot: CityPlot }) {
  return (
    <>
      <span class="with-icon">
        <Icon id={plot.use === "ruin" ? "ruin" : plot.terrain} />
        {nameOf(plot.terrain)}
      </span>
      {plot.deposit && <Name id={plot.deposit} icon />}
      <span class={css.plotFoot}>
        <span class={css.plotUse}>{plot.planned ? t("city-next-district") : plot.caption}</span>
        {plot.district && !plot.planned && (
          <ActionButton action={plot.district} small>
            {t("city-add-district")}
          </ActionButton>
        )}
      </span>
    </>
  );
}
