// Questions that the server puts before a change with a side that the member may not expect.

import { Refusal, isRefusal } from "../client/api.js";
import { ask } from "../ui/dialogs.js";
import { h, sentence } from "../ui/dom.js";
import { say } from "../words/say.js";
import { tripLine } from "./trip-words.js";

/** One form's. It keeps what was agreed to, so that a second try is the very same request. */
export class Consent {
  #agreed = "";

  /**
   * @param {string} question
   * @param {string} yes The words of the button that goes on.
   * @param {ShownTrip} [trip]
   */
  constructor(question, yes, trip) {
    this.trip = trip;
    this.question = question;
    this.yes = yes;
  }

  /**
   * Asks on top of the form, so going back finds it as it was left.
   * @template T
   * @param {(agreed: string) => Promise<T>} request
   * @returns {Promise<T>}
   */
  async send(request) {
    for (;;) {
      try {
        return await request(this.#agreed);
      } catch (error) {
        if (!isRefusal(error, "needs_confirmation")) throw error;
        await this.#agreeTo(/** @type {Refusal} */ (error));
      }
    }
  }

  /** @param {Refusal} question Its message has one warning a line. */
  async #agreeTo({ message: warnings, answers }) {
    const fields = [
      this.trip && tripLine(this.trip),
      warnings.split("\n").map((warning) => h("p", "", sentence(warning))),
    ];
    if (!(await ask(this.question, { fields, submit: this.yes, kind: "danger" }, () => true)))
      throw new Refusal({ code: "declined", message: say("nothing_was_changed") });
    this.#agreed = answers[0];
  }
}
