import { t } from "../texts";

export interface Lens {
  /** The name of a view that returns a `LensView`. */
  view: string;
  title: string;
  icon: string;
  /** Offered only when the ruleset lists this system. */
  system?: string;
}

/** The overlays of the map. */
export const LENSES: Lens[] = [
  { view: "yields_lens", title: t("map-lens-yields"), icon: "food" },
  { view: "deposits_lens", title: t("map-lens-deposits"), icon: "minerals" },
  { view: "sites_lens", title: t("map-lens-sites"), icon: "found" },
  { view: "owners_lens", title: t("map-lens-owners"), icon: "flag" },
  { view: "happiness_lens", title: t("map-lens-happiness"), icon: "happiness", system: "cities" },
  { view: "faith_lens", title: t("map-lens-faith"), icon: "faith", system: "faith" },
  { view: "peoples_lens", title: t("map-lens-peoples"), icon: "village", system: "peoples" },
  { view: "trade_lens", title: t("map-lens-trade"), icon: "trade", system: "demand" },
];
