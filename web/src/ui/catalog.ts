import { signal } from "@preact/signals";
import { afterSitting } from "../api";
import type { Banner } from "../api/schema";
import { functions, t } from "../texts";

/** The loaded ruleset's words by id. */
export const names = signal<Record<string, string>>({});

/** The ids that have a page in the encyclopedia. */
export const topics = signal(new Set<string>());

/** Each seat's name, colour and emblem, in seat order. */
export const banners = signal<Banner[]>([]);

/** The systems that the loaded ruleset lists. */
export const systems = signal<string[]>([]);

afterSitting(() => {
  names.value = {};
  topics.value = new Set();
  banners.value = [];
  systems.value = [];
});

/** The entries of a list of screens, tabs or lenses that this ruleset has a use for. */
export function inUse<Entry extends { system?: string }>(entries: Entry[]): Entry[] {
  return entries.filter(({ system }) => !system || systems.value.includes(system));
}

const NO_BANNER: Banner = { name: t("ui-unknown"), colour: "#6b5d4a", emblem: "flag" };

export function nameOf(id: string): string {
  if (systems.value.length && /^[a-z_]+$/.test(id) && !names.value[id])
    console.error(`The engine has no line "word-${id}".`);
  const name = names.value[id] ?? id.replaceAll("_", " ");
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** A good, a unit or a building, as it is written within a sentence. */
export function commonName(id: string): string {
  return t("common-nouns") === "lower" ? nameOf(id).toLowerCase() : nameOf(id);
}

functions.NAME = ([id]) => commonName(String(id));

export function bannerOf(seat: number): Banner {
  return banners.value[seat] ?? NO_BANNER;
}
