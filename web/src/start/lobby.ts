import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { openGame } from "../api";
import { gamePath, get, post, reconnections, report } from "../api/http";
import type { Lobby, Status } from "../api/schema";

/** Counts the files put in the mods folder from this page. */
export const modsAdded = signal(0);

/** The saved games, rulesets and mods, fetched for each page, and the way to fetch them again. */
export function useLobby(page?: string): [Lobby | undefined, () => void] {
  const [lobby, setLobby] = useState<Lobby>();
  const reload = () => void get<Lobby>("/lobby").then(setLobby, report);
  useEffect(reload, [reconnections.value, modsAdded.value, page]);
  return [lobby, reload];
}

export function continueGame(game: string): Promise<void> {
  return openGame(get<Status>(gamePath(game)));
}

export function playScenario(scenario: string): Promise<void> {
  return openGame(post<Status>("/games", { scenario }));
}
