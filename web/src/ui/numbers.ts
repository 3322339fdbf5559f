import { language } from "../texts";

const DIGITS = new Intl.NumberFormat(language);

/** 1,250 or −3, with a true minus sign. */
export function formatNumber(value: number): string {
  return DIGITS.format(value).replace("-", "−");
}

/** +3, 0 or −3. */
export function formatSigned(value: number): string {
  return value > 0 ? `+${formatNumber(value)}` : formatNumber(value);
}
