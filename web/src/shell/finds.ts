import { session } from "../api";
import type { Action, Article } from "../api/schema";
import { addressOf, chaptersOf } from "../encyclopedia/address";
import { atlas } from "../map/focus";
import { SCREENS } from "../screens";
import { bannerOf, openScreen, showOnMap, t, visitScreen } from "../ui";
import { inUse } from "../ui/catalog";
import { CONTROL_SELECTOR } from "../ui/focus";
import type { Named } from "./matching";

/** Something that the palette can lead to. */
export interface Find extends Named {
  icon: string;
  /** An order that has no button on the page. */
  action?: Action;
  take: () => void;
}

function wordsIn(node: Node | null | undefined): string {
  if (!(node instanceof Element)) return node?.textContent ?? "";
  if (node.matches("kbd, [aria-hidden=true]")) return "";
  const words = node.getAttribute("aria-label") ?? [...node.childNodes].map(wordsIn).join(" ");
  return words.replace(/\s+/g, " ").trim();
}

/** The row, card or panel in which a button stands. */
function placeOf(button: Element, name: string): string {
  const headings = [
    button.closest("tr")?.firstElementChild,
    button.closest(".card, li")?.querySelector("h2, h3, strong"),
    button.closest("section")?.querySelector("h1, h2"),
  ];
  return headings.map(wordsIn).find((words) => words && words !== name) ?? "";
}

/** The buttons and tabs on the page, so that a screen need do nothing to have its orders found. */
export function buttons(): Find[] {
  const query = `:is(${CONTROL_SELECTOR}, [role=tab]):not([data-figure])`;
  const within = (box: string) => [...document.querySelectorAll<HTMLElement>(`${box} ${query}`)];
  const shown = within("main").filter((each) => each.checkVisibility() && !each.closest("[inert]"));
  return [...shown, ...within("header[data-revision]")].flatMap((button) => {
    const name = wordsIn(button.querySelector(":scope > .unseen") ?? button);
    const isRefused = button.ariaDisabled === "true";
    const take = () => {
      // On the map the keys must go on giving orders. A refused button says why when focused.
      if (isRefused || button.closest("section[data-home]")) button.focus();
      button.click();
    };
    return name ? { name, place: placeOf(button, name), icon: "go_to", isRefused, take } : [];
  });
}

export function screens(): Find[] {
  const isOffered = ({ id, icon }: { id: string; icon?: string }) =>
    icon || (id === "saves" && !session.peek()?.guest);
  return inUse(SCREENS)
    .filter(isOffered)
    .map(({ id, title, icon = "saves" }) => ({
      name: title,
      place: t("shell-screen"),
      icon,
      take: () => openScreen(id),
    }));
}

/** One's own are entered, and the others are shown on the map. */
export function settlements(): Find[] {
  const own = session.peek()?.seat;
  return (atlas.peek()?.view.sites ?? [])
    .filter(({ name }) => name)
    .toSorted((a, b) => Number(b.seat === own) - Number(a.seat === own))
    .map(({ id, name, seat, tile }) => ({
      name,
      place: bannerOf(seat).name,
      icon: "settlement",
      take: () => (seat === own ? openScreen("colony", { settlement: id }) : showOnMap(tile)),
    }));
}

export function pages(articles: Article[]): Find[] {
  const chapters = chaptersOf(articles);
  return articles.map((page) => ({
    name: page.title,
    place: t("shell-screen-encyclopedia"),
    icon: "encyclopedia",
    take: () => visitScreen("encyclopedia", addressOf(page, chapters)),
  }));
}
