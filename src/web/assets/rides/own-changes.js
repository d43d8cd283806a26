// Drawing a page again when the member's own seats change.

import { keptFresh, onLive } from "../client/live.js";
import { refresh } from "../client/session.js";
import { fetchOwnSeats } from "../offline/own-seats.js";

/**
 * Gives the member's seats, and refreshes the page once they are others.
 * @param {AbortSignal} signal
 */
export function followOwnSeats(signal) {
  const shown = fetchOwnSeats();
  // An organiser hears of every booking, so most of these looks find nothing.
  const look = keptFresh(async () => {
    const [before, now] = [await shown, await fetchOwnSeats()];
    if (!signal.aborted && JSON.stringify(before) !== JSON.stringify(now)) refresh();
  }, signal);
  onLive("own", look, signal);
  onLive("notices", look, signal);
  onLive("reset", look, signal);
  return shown;
}
