import type { ComponentChildren } from "preact";
import css from "./Meter.module.css";
import { formatNumber } from "./numbers";

interface MeterProps {
  label: string;
  value: number;
  max: number;
  /** What next turn adds, drawn hatched. */
  gain?: number;
  colour?: string;
  /** Replaces the "12 / 50" after the bar; `null` leaves the bar bare. */
  text?: ComponentChildren;
}

export function Meter({ label, value, max, gain = 0, colour, text }: MeterProps) {
  const share = (amount: number) => `${Math.max(0, Math.min(100, (100 * amount) / (max || 1)))}%`;
  const reading = `${formatNumber(value)} / ${formatNumber(max)}`;
  return (
    <span class={`line ${css.meter}`} style={{ "--fill": colour }}>
      <span class={css.meterTrack} role="img" aria-label={`${label}: ${reading}`}>
        <span class={css.meterGain} style={{ width: share(value + gain) }} />
        <span class={css.meterFill} style={{ width: share(value) }} />
      </span>
      {text === undefined ? <span class={css.meterText}>{reading}</span> : text}
    </span>
  );
}
