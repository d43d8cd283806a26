// The fields for a time on the club's clocks, which may come twice in a night.

import { Refusal } from "../client/api.js";
import { fill, h } from "../ui/dom.js";
import { field, group, sideBySide, tick } from "../ui/forms.js";
import { clock } from "../words/figures.js";
import { say } from "../words/say.js";

/** Ends a time that is spelled with its offset. */
const OFFSET = /[+-]\d\d:\d\d$/;

/** @param {string | null} [at] RFC 3339. Only an undated trip's `null` may be left empty. */
export function timeField(at) {
  const required = at !== null;
  const boxes = sideBySide(
    field(say("date_label"), "date", { type: "date", required, value: at?.slice(0, 10) }),
    field(say("club_time_label"), "time", { type: "time", required, value: at && clock(at) }),
  );
  const [date, time] = boxes.querySelectorAll("input");
  const choice = h("div", { hidden: true });
  boxes.addEventListener("input", () => {
    fill(choice);
    choice.hidden = true;
  });

  function isUntouched() {
    return at?.startsWith(`${date.value}T${time.value}`) && time.value !== "";
  }

  function entered() {
    const offset = choice.querySelector("input:checked")?.getAttribute("value") ?? "";
    // The box has no room for seconds, which must not be lost just by saving.
    const shown = isUntouched() ? at?.slice(11, 19) : time.value;
    return `${date.value} ${shown}${offset}`.trim() || undefined;
  }

  /**
   * @param {string} first
   * @param {string} second
   */
  function offer(first, second) {
    /** @type {(label: string, offset: string) => HTMLElement} */
    const option = (label, offset) =>
      tick(label, "offset", {
        type: "radio",
        required: true,
        value: offset,
        checked: isUntouched() && at?.replace("Z", "+00:00").endsWith(offset),
      });
    fill(
      choice,
      group(
        say("which_of_two_times", { time: time.value }),
        option(say("earlier_of_two_times"), first),
        option(say("later_of_two_times"), second),
      ),
    );
    choice.hidden = false;
  }

  /**
   * Only the server knows the club's rules, so its refusal is what brings the choice up.
   * @template T
   * @param {(at: string | undefined) => Promise<T>} request
   * @returns {Promise<T>}
   */
  async function send(request) {
    try {
      return await request(entered());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const [first, second] = error.answers.flatMap((answer) => answer.match(OFFSET) ?? []);
      if (!second) throw error;
      offer(first, second);
      throw new Refusal({
        code: error.code,
        message: say("time_comes_twice", { time: time.value }),
        hint: say("time_comes_twice_hint"),
      });
    }
  }

  return { fields: [boxes, choice], send };
}
