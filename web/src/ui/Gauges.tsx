import type { Gauge } from "../api/schema";
import { t } from "../texts";
import { Figure, totalOf } from "./Figure";
import css from "./Gauges.module.css";
import { useGroup } from "./Group";

/** A row of a view's headline figures. */
export function Gauges({ gauges, ...rest }: { gauges: Gauge[]; class?: string }) {
  return (
    <div ref={useGroup()} class={`${css.gauges} ${rest.class ?? ""}`}>
      {gauges.map(({ icon, label, value, breakdown, suffix, note }) => (
        <span key={label} class={css.gauge}>
          <Figure
            icon={icon}
            label={label}
            of={value ?? breakdown ?? 0}
            suffix={suffix}
            note={note}
          />
          {value !== null && breakdown && totalOf(breakdown) !== 0 && (
            <Figure label={t("ui-a-turn", { figure: label })} of={breakdown} signed />
          )}
        </span>
      ))}
    </div>
  );
}
