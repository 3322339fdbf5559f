import { computed, signal } from "@preact/signals";
import { createBrowserHistory } from "history";
import { useLayoutEffect } from "preact/hooks";
import { afterSitting, session, useViewOrNull } from "../api";
import { addressOf, mirror, type Stop, type Trail } from "./address";

export type ScreenProps = Omit<Stop, "screen">;

const trail = signal<Trail>({ owner: "", stops: [] });

export const currentScreen = computed(() => trail.value.stops.at(-1));

/** Opens the screen in the address, and keeps the two in step. Call it once the game is resumed. */
export function followAddress(): void {
  computed(() => `${session.value?.game}/${session.value?.seat}/${session.value?.ended}`).subscribe(
    (owner) => {
      trail.value = { owner, stops: [] };
    },
  );
  mirror(createBrowserHistory(), trail, (stop) => {
    const now = session.peek();
    // The browser lists past addresses for anyone who sits at it.
    return addressOf(now?.game, now?.hotSeat ? undefined : stop);
  });
}

function change(edit: (stops: Stop[]) => Stop[]): void {
  trail.value = { ...trail.peek(), stops: edit(trail.peek().stops) };
}

/** Shows a screen of `screens.ts` in place of the present one. */
export function openScreen(screen: string, props?: ScreenProps): void {
  change(() => [{ screen, ...props }]);
}

/** Shows a screen that, once closed, leads back to the present one. */
export function visitScreen(screen: string, props?: ScreenProps): void {
  change((stops) => [...stops.filter((stop) => stop.screen !== screen), { screen, ...props }]);
}

/** Turns the present screen to another tab, ship or article. */
export function turnScreen(props: ScreenProps): void {
  change((stops) => stops.map((stop) => (stop === stops.at(-1) ? { ...stop, ...props } : stop)));
}

export const closeScreen = () => change((stops) => stops.slice(0, -1));
export const closeAllScreens = () => change(() => []);

/** A screen's own view. The screen closes once its subject is gone, as a lost settlement is. */
export const useScreenView: typeof useViewOrNull = (screen, params) => {
  const view = useViewOrNull(screen, params);
  useLayoutEffect(() => void (view === null && closeScreen()), [view === null]);
  return view;
};

/** A new object for each request, so that asking twice for one tile pans twice. */
export const wantedTile = signal<{ tile: number } | null>(null);

export function showOnMap(tile: number): void {
  closeAllScreens();
  wantedTile.value = { tile };
}

afterSitting(() => {
  wantedTile.value = null;
});
