import { LANGUAGES } from "virtual:languages";
import { FluentBundle, type FluentFunction, FluentResource } from "@fluent/bundle";
import type { ComponentChildren } from "preact";
import { remembered } from "./ui/settings";

export type Facts = Record<string, string | number>;

const ENGLISH = "en";

/** Each language by its tag, in its own words. */
export const languageNames = Object.entries(LANGUAGES).map(([tag, { name }]) => ({ tag, name }));

const chosen = remembered("language", "");

/** It holds for the life of the page, so a text may be looked up as a module loads. */
export const language =
  [chosen.peek(), ...navigator.languages.map((tag) => tag.toLowerCase().split("-")[0])].find(
    (tag) => tag && Object.hasOwn(LANGUAGES, tag),
  ) ?? ENGLISH;

/** The address keeps the game and the screen, so nothing is lost by loading anew. */
export function chooseLanguage(tag: string): void {
  chosen.value = tag;
  location.reload();
}

/** What a line may call besides NUMBER. `ui/catalog.ts` adds NAME. */
export const functions: Record<string, FluentFunction> = {};

async function bundleOf(tag: string): Promise<FluentBundle> {
  const NAME: FluentFunction = (...given) => functions.NAME?.(...given) ?? "";
  const bundle = new FluentBundle(tag, { useIsolating: false, functions: { NAME } });
  bundle.addResource(new FluentResource((await LANGUAGES[tag]?.load())?.default ?? ""));
  return bundle;
}

const bundles = await Promise.all([...new Set([language, ENGLISH])].map(bundleOf));
document.documentElement.lang = language;

/** A line from the `en.ftl` of any folder, or its translation. */
export function t(key: string, facts?: Facts): string {
  for (const bundle of bundles) {
    const pattern = bundle.getMessage(key)?.value;
    const errors: Error[] = [];
    const line = pattern && bundle.formatPattern(pattern, facts, errors);
    if (line && errors.length === 0) return line;
  }
  console.error(`The line "${key}" is missing, or lacks a fact.`);
  return key;
}

/** A line with elements in it, each where the language puts its placeholder. */
export function rich(
  key: string,
  elements: Record<string, ComponentChildren>,
  facts?: Facts,
): ComponentChildren[] {
  const marks = Object.fromEntries(Object.keys(elements).map((name) => [name, `\0${name}\0`]));
  const parts = t(key, { ...facts, ...marks }).split("\0");
  return parts.map((part, at) => (at % 2 ? elements[part] : part));
}

/** "A, B and C". */
export function listed(items: string[]): string {
  return new Intl.ListFormat(language === ENGLISH ? "en-GB" : language).format(items);
}
