import type { ComponentChildren } from "preact";
import { t } from "../texts";
import { nameOf } from "./catalog";
import css from "./Figure.module.css";
import { Icon } from "./Icon";
import { formatNumber, formatSigned } from "./numbers";
import { useTip } from "./Tip";

export interface Breakdown {
  parts: Record<string, number>;
}

export function totalOf(breakdown: Breakdown): number {
  return Object.values(breakdown.parts).reduce((sum, part) => sum + part, 0);
}

interface FigureProps {
  of: Breakdown | number;
  /** What the number is, as the heading of its breakdown. */
  label?: string;
  icon?: string;
  signed?: boolean;
  suffix?: string;
  /** Words under the breakdown. */
  note?: ComponentChildren;
}

/** A number that opens its breakdown on hover, focus or tap. */
export function Figure({ of, label, icon, signed = false, suffix = "", note }: FigureProps) {
  const total = typeof of === "number" ? of : totalOf(of);
  const heading = label ?? (icon && nameOf(icon));
  const explains = typeof of !== "number" || Boolean(note);
  const tip = useTip(
    (explains || heading) && (
      <>
        {heading && <strong>{heading}</strong>}
        {typeof of !== "number" && <BreakdownLines of={of} />}
        {note && <p>{note}</p>}
      </>
    ),
  );
  const face = (
    <>
      {icon && <Icon id={icon} />}
      {heading && <span class="unseen">{heading} </span>}
      <span class={`${css.digits} ${total < 0 ? "bad" : ""}`}>
        {signed ? formatSigned(total) : formatNumber(total)}
        {suffix}
      </span>
    </>
  );
  if (!explains) {
    return (
      <span class={`${css.figure} with-icon`} {...tip}>
        {face}
      </span>
    );
  }
  return (
    <button type="button" data-figure class={`${css.figure} with-icon`} {...tip}>
      {face}
    </button>
  );
}

export function BreakdownLines({ of }: { of: Breakdown }) {
  const lines = Object.entries(of.parts).filter(([, amount]) => amount !== 0);
  return (
    <table class={css.breakdown}>
      <tbody>
        {lines.map(([id, amount]) => (
          <tr key={id}>
            <th scope="row">{nameOf(id)}</th>
            <td>{formatSigned(amount)}</td>
          </tr>
        ))}
        <tr class={css.total}>
          <th scope="row">{t("ui-total")}</th>
          <td>{formatNumber(totalOf(of))}</td>
        </tr>
      </tbody>
    </table>
  );
}

/** An arrow for a rise or a fall, readable without its colour. */
export function Trend({ change }: { change: number }) {
  if (change === 0) return null;
  const rising = change > 0;
  return (
    <span
      class={rising ? "good" : "bad"}
      role="img"
      aria-label={rising ? t("ui-rising") : t("ui-falling")}
    >
      {rising ? "▲" : "▼"}
    </span>
  );
}
