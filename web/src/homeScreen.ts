import { effect } from "@preact/signals";
import { session } from "./api";

// A guest's key opens one game and no start screen, so that game is what they install.
effect(() => {
  const now = session.value;
  const query = now?.guest ? `?${new URLSearchParams({ game: now.game })}` : "";
  const link = document.querySelector("link[rel=manifest]");
  const address = `/manifest.json${query}`;
  if (link?.getAttribute("href") !== address) link?.setAttribute("href", address);
});
