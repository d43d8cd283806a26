// What a game or a tournament counts as, and taking it out of the tables.

import { post } from "./api.js";
import { ask } from "./dialogs.js";
import { field } from "./forms.js";
import { toast } from "./messages.js";
import { badge, button } from "./parts.js";
import { me, refresh } from "./session.js";
import { figure } from "./words.js";

/** @typedef {Pick<GameSummary, "ranked" | "void_reason"> & Partial<Pick<GameSummary, "counts_as" | "counted_score">>} Counted */

export const OUTCOMES = {
  open: "Open",
  won: "Won",
  lost: "Lost",
  drawn: "Drawn",
  resigned: "Resigned",
};
const TONES = /** @type {const} */ ({
  open: "warn",
  won: "good",
  lost: "bad",
  drawn: "",
  resigned: "",
});

/** @param {GameStatus} status */
export function outcomeBadge(status) {
  return badge(OUTCOMES[status], TONES[status]);
}

/**
 * A game that took help is no longer ranked, but it began so and has left a result.
 * @param {Counted} played
 */
export function hasResult({ ranked, counts_as }) {
  return ranked || Boolean(counts_as);
}

/** @param {Counted} played */
export function rankingInWords(played) {
  const { ranked, void_reason, counted_score = null } = played;
  if (void_reason !== null) return `Void: ${void_reason}`;
  if (ranked) return "Ranked";
  if (!hasResult(played)) return "Practice";
  return `Counts as resigned${counted_score === null ? "" : ` at ${figure(counted_score)}`}`;
}

/**
 * @param {string} address Of a game or a tournament.
 * @param {Counted} played
 * @param {string} [subject] Names it, where several are on show.
 */
export function voidButton(address, played, subject) {
  if (!me().admin || !hasResult(played) || played.void_reason !== null) return null;
  const askWhy = () =>
    ask(
      `Void ${subject ?? "this result"}?`,
      {
        fields: field(
          "Reason",
          "reason",
          { required: true },
          "It stays on record, for every member to see.",
        ),
        submit: "Void the result",
        kind: "danger",
      },
      async (answers) => {
        await post(`${address}/void`, { reason: answers.text("reason") });
        toast("The result is void, and the standings follow.");
        refresh();
      },
    );
  return button("Void", askWhy, { kind: "wary" });
}
