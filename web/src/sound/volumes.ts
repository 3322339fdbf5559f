import { remembered } from "../ui/settings";

/** Each from 0 to 100. */
export const VOLUMES = {
  music: remembered("music volume", 40), // not shown
  ambience: remembered("ambience volume", 40), // not shown
  cues: remembered("cues volume", 70), // not shown
};

export type Channel = keyof typeof VOLUMES;
export const CHANNELS = Object.keys(VOLUMES) as Channel[];
