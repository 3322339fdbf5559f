import { signal } from "@preact/signals";
import { afterSitting } from "../api";
import type { Atlas } from "./atlas";
import type { Chart } from "./chart";

// What the player is attending to. None of it is part of the game.

export const atlas = signal<Atlas | null>(null);
export const chart = signal<Chart | null>(null);
export const selected = signal<number | null>(null);
/** The tile that was last tapped, or reached with the arrow keys. */
export const cursor = signal<number | null>(null);
export const hovered = signal<number | null>(null);
/** Where the selected unit would go, shown as a route until the player confirms it. */
export const aim = signal<number | null>(null);
/** Whether the arrow keys and the pointer steer a route, or only look, and move no unit. */
export const mode = signal<"orders" | "going" | "looking">("orders");
export const encounter = signal<{ unit: number; tile: number } | null>(null);
export const lens = signal<string | null>(null);

export function select(unit: number | null): void {
  selected.value = unit;
  aim.value = cursor.value = null;
  mode.value = "orders";
}

afterSitting(() => {
  select(null);
  atlas.value = encounter.value = hovered.value = lens.value = null;
});

export function bringIntoView(tile: number): void {
  chart.peek()?.camera.bringIntoView(tile);
  chart.peek()?.redraw();
}

export function centreOn(tile: number): void {
  chart.peek()?.camera.centreOn(tile);
  chart.peek()?.redraw();
}

export function zoom(factor: number): void {
  chart.peek()?.camera.zoom(factor);
  chart.peek()?.redraw();
}
