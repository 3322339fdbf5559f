import { computed, signal } from "@preact/signals";
import { afterSitting } from "../api";

/** What a screen is opened on: a settlement's or unit's id, an encyclopedia topic. */
export interface ScreenProps {
  settlement?: number;
  unit?: number;
  topic?: string;
  tab?: string;
}

const trail = signal<{ id: string; props: ScreenProps }[]>([]);

export const currentScreen = computed(() => trail.value.at(-1) ?? null);

/** Shows a screen of `screens.ts` in place of the present one. */
export function openScreen(id: string, props: ScreenProps = {}): void {
  trail.value = [{ id, props }];
}

/** Shows a screen that, once closed, leads back to the present one. */
export function visitScreen(id: string, props: ScreenProps = {}): void {
  trail.value = [...trail.value.filter((screen) => screen.id !== id), { id, props }];
}

export function closeScreen(): void {
  trail.value = trail.value.slice(0, -1);
}

export function closeAllScreens(): void {
  trail.value = [];
}

/** A new object for each request, so that asking twice for one tile pans twice. */
export const wantedTile = signal<{ tile: number } | null>(null);

export function showOnMap(tile: number): void {
  closeAllScreens();
  wantedTile.value = { tile };
}

afterSitting(() => {
  closeAllScreens();
  wantedTile.value = null;
});
