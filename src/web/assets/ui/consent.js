// Questions that the server puts before a change with a side that the member may not expect.

import { Refusal, isRefusal } from "../client/api.js";
import { say } from "../words/say.js";
import { ask } from "./dialogs.js";
import { h, sentence } from "./dom.js";

/** One form's. It keeps what was agreed to, so that a second try is the very same request. */
export class Consent {
  #agreed = "";

  /**
   * @param {string} question
   * @param {string} yes The words of the button that goes on.
   * @param {Child} [subject] What the question is about.
   */
  constructor(question, yes, subject) {
    this.subject = subject;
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
      this.subject,
      warnings.split("\n").map((warning) => h("p", "", sentence(warning))),
    ];
    if (!(await ask(this.question, { fields, submit: this.yes, kind: "danger" }, () => true)))
      throw new Refusal({ code: "declined", message: say("nothing_was_changed") });
    this.#agreed = answers[0];
  }
}
