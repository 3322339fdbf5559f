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
  { view: "faith_lens", title: "Faith", icon: "faith", system: "faith" },
  { view: "peoples_lens", title: "Native land and mood", icon: "village", system: "peoples" },
];
