import { isLockedOut, report, showKey } from "./http";

function keyInAddress(): string | undefined {
  return /^#key=([\w.~+/=-]+)/.exec(location.hash)?.[1];
}

/** A link holds its key after the #, which no server or proxy is sent. It is traded for a cookie. */
export async function takeKeyFromAddress(): Promise<void> {
  const key = keyInAddress();
  if (!key) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  await showKey("/cookies", key).catch(report);
  // An old link does no harm in a browser whose cookie is good.
  isLockedOut.value = false;
}

// A link pasted over a page that differs only after the # does not load it anew.
addEventListener("hashchange", () => keyInAddress() && location.reload());
