// What a game or a tournament counts as, and taking it out of the tables.

import { call } from "../client/api.js";
import { refresh } from "../client/session.js";
import { ask } from "../ui/dialogs.js";
import { field } from "../ui/forms.js";
import { toast } from "../ui/messages.js";
import { badge, button } from "../ui/parts.js";
import { say } from "../words/say.js";

/** @typedef {Pick<Api.GameSummary, "ranked" | "void_reason"> & Partial<Pick<Api.GameSummary, "counts_as" | "counted_score">>} Counted */

const TONES = /** @type {const} */ ({
  open: "warn",
  won: "good",
  lost: "bad",
  drawn: "",
  resigned: "",
});

/** @param {Api.GameStatus} status */
export function outcomeBadge(status) {
  return badge(say("outcome_badge", { status }), TONES[status]);
}

/**
 * A game that took help is no longer ranked, but it began so and has left a result.
 * @param {Counted} played
 */
export function hasResult({ ranked, counts_as }) {
  return ranked || Boolean(counts_as);
}

/**
 * Neither a match nor a daily deal.
 * @param {Api.GameSummary} game
 */
export function isOrdinary({ match, daily }) {
  return !match && !daily;
}

/** @param {Counted} played */
export function rankingInWords(played) {
  const { ranked, void_reason, counted_score = null } = played;
  if (void_reason !== null) return say("void_for_reason", { reason: void_reason });
  if (ranked) return say("ranked_label");
  if (!hasResult(played)) return say("practice_label");
  return counted_score === null
    ? say("counts_as_resigned")
    : say("counts_as_resigned_at", { score: counted_score });
}

/**
 * @param {"POST /api/games/{id}/void" | "POST /api/tournaments/{id}/void"} route
 * @param {{id: number, can_void: boolean}} played
 * @param {string} [question] Names the result, where several are on show.
 */
export function voidButton(route, played, question = say("ask_to_void")) {
  if (!played.can_void) return null;
  const askWhy = () =>
    ask(
      question,
      {
        fields: field(say("reason_label"), "reason", { required: true }, say("void_reason_help")),
        submit: say("void_the_result"),
        kind: "danger",
      },
      async (answers) => {
        await call(route, { id: played.id, reason: answers.text("reason") });
        toast(say("result_is_now_void"));
        refresh();
      },
    );
  return button(say("void_button"), askWhy, { kind: "wary" });
}
