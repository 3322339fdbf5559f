import { computed } from "@preact/signals";
import { opened } from "../api/game";
import { gamePath, post, report } from "../api/http";
import type { Sitter, Status } from "../api/schema";
import { t } from "../texts";

/** Null unless a game with friends is open. */
export const table = computed(() => opened.value?.table.value ?? null);

export const me = computed(() => table.value?.sitters[table.value.place]);

export function nameOfSitter(sitter: Sitter): string {
  return sitter.name || sitter.nation_name;
}

/** The name of the person who plays a nation, if there is one and they have given it. */
export function playerOf(seat: number): string | undefined {
  return table.value?.sitters.find((each) => each.seat === seat)?.name;
}

export function withPlayer(nation: string, seat: number): string {
  const player = playerOf(seat);
  return player ? t("friends-played-by", { nation, player }) : nation;
}

export function routeOf(route: string): string {
  return gamePath(opened.peek()?.status.peek().game ?? "", route);
}

function change(route: string, body: object): Promise<void> {
  const game = opened.peek();
  return post<Status>(routeOf(route), body).then((status) => game?.advance(status), report);
}

export function choose(choice: { name?: string; nation?: string; away?: boolean }) {
  return change("/place", choice);
}

/** What only the host may do. */
export function rule(ruling: { timer?: number; begin?: true; away?: number; new_link?: number }) {
  return change("/table", ruling);
}

/** By the server's clock. */
export function secondsUntil(deadline: number): number {
  return Math.max(0, deadline - (Date.now() + (opened.peek()?.clockLead ?? 0)) / 1000);
}
