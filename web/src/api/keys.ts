import { gamePath, isLockedOut, report, showKey } from "./http";
import { notify } from "./notices";

const OVERRULED =
  "This is the host's browser, so it keeps the host's seat. " +
  "To try a friend's link, open it in a private window.";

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
  if (await showKey<boolean>(route, key).catch(report)) notify(OVERRULED, "trouble", true);
  // An old link does no harm in a browser whose cookie is good.
  isLockedOut.value = false;
}

// A link pasted over a page that differs only after the # does not load it anew.
addEventListener("hashchange", () => keyInAddress() && location.reload());
