import { language, t } from "../texts";

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** In the largest unit that fits it exactly. */
export function durationOf(seconds: number): string {
  const [unit, length] = UNITS.find(([, each]) => seconds % each === 0) ?? UNITS[3];
  return (seconds / length).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}

export function timeLeft(seconds: number): string {
  const whole = Math.ceil(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  if (hours) return t("friends-hours-left", { hours, minutes });
  return `${minutes}:${String(whole % 60).padStart(2, "0")}`;
}
