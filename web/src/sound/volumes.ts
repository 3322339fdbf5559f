import { remembered } from "../ui/settings";

/** Each from 0 to 100. */
export const VOLUMES = {
  music: remembered("music volume", 60),
  ambience: remembered("ambience volume", 50),
  cues: remembered("cues volume", 70),
};

export type Channel = keyof typeof VOLUMES;
export const CHANNELS = Object.keys(VOLUMES) as Channel[];
