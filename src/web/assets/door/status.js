// What the door page says of itself: what is unsent, what was refused, and what will not work.

import { dismiss, tryAgain } from "../offline/outbox.js";
import { opensOffline, survivesReload } from "../offline/shelf.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { problem } from "../ui/messages.js";
import { actions, button } from "../ui/parts.js";
import { deviceMoment } from "../words/figures.js";
import { sentences } from "../words/lists.js";
import { say } from "../words/say.js";

/**
 * @param {number} unsent
 * @param {number | null} cutOffSince When the list was last fetched, if it cannot be now.
 */
export function statusLine(unsent, cutOffSince) {
  const isCalm = unsent === 0 && cutOffSince === null;
  const words = sentences(
    say("deeds_unsent", { count: unsent }),
    cutOffSince !== null && say("door_is_cut_off", { at: deviceMoment(cutOffSince) }),
  );
  return h(
    "p",
    isCalm ? "door-status" : "door-status warn",
    icon(isCalm ? "check" : "warning"),
    words,
  );
}

export function limits() {
  if (!survivesReload()) return problem(say("browser_keeps_nothing"));
  return !opensOffline() && h("p", "notice", icon("warning"), say("plain_http_limits"));
}

/** @param {import("../offline/outbox.js").Deed[]} deeds Each has a problem. */
export function problems(deeds) {
  return deeds.map((deed) => {
    const { saved, problem: why } = /** @type {Api.DoorOutcome} */ (deed.outcome);
    return h(
      "div",
      { class: "stack tight", role: "alert" },
      problem(sentences(!saved && say("deed_was_refused", { deed: deed.words }), why)),
      actions(
        !saved && button(say("try_again_label"), () => tryAgain(deed)),
        button(saved ? say("ok_label") : say("drop_the_deed"), () => dismiss(deed)),
      ),
    );
  });
}
