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
  { view: "yields_lens", title: "Yields", icon: "food" },
  { view: "deposits_lens", title: "Deposits", icon: "minerals" },
  { view: "sites_lens", title: "Sites", icon: "found" },
  { view: "owners_lens", title: "Owners", icon: "flag" },
  { view: "happiness_lens", title: "Happiness", icon: "happiness", system: "cities" },
  { view: "faith_lens", title: "Faith", icon: "faith", system: "faith" },
  { view: "peoples_lens", title: "Native land and mood", icon: "village", system: "peoples" },
  { view: "trade_lens", title: "Trade", icon: "trade", system: "demand" },
];
