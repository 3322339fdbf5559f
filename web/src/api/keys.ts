import { t } from "../texts";
import { remembered } from "../ui/settings";
import { gamePath, isLockedOut, report, showKey } from "./http";
import { notify } from "./notices";

/** The game of the last link that this browser opened. The start screen is no guest's to see. */
export const invitedTo = remembered("invitedTo", "");

function keyInAddress(): string | undefined {
  return /^#key=([\w.~+/=-]+)/.exec(location.hash)?.[1];
}

/** A link holds its key after the #, which no server or proxy is sent. It is traded for a cookie. */
export async function takeKeyFromAddress(): Promise<void> {
  const key = keyInAddress();
  if (!key) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  const game = new URLSearchParams(location.search).get("game");
  const route = game ? gamePath(game, "/cookies") : "/cookies";
  const isOverruled = await showKey<boolean>(route, key).catch(report);
  if (isOverruled) notify(t("api-host-keeps-seat"), "trouble", true);
  if (game && isOverruled === false) invitedTo.value = game;
  // An old link does no harm in a browser whose cookie is good.
  isLockedOut.value = false;
}

// A link pasted over a page that differs only after the # does not load it anew.
addEventListener("hashchange", () => keyInAddress() && location.reload());
