// The fields for a time on the club's clocks, which may come twice in a night.

import { Refusal } from "../client/api.js";
import { fill, h } from "../ui/dom.js";
import { field, group, sideBySide, tick } from "../ui/forms.js";
import { clock } from "../words/figures.js";
import { say } from "../words/say.js";

/** Ends a time that is spelled with its offset. */
const OFFSET = /[+-]\d\d:\d\d$/;

/**
 * @typedef {object} TimePlan
 * @property {string} name
 * @property {string | null} dateLabel None for a time of day alone.
 * @property {string} timeLabel
 * @property {boolean} [required]
 * @property {string | null} [usualDay] The day that an empty date stands for.
 */
/** @typedef {ReturnType<typeof timeField>} TimeField */

/** @param {string | null} [at] Only an undated trip's `null` may be left empty. */
export function departureField(at) {
  const labels = { dateLabel: say("date_label"), timeLabel: say("club_time_label") };
  return timeField(at, { name: "at", ...labels, required: at !== null });
}

/**
 * @param {string | null | undefined} at RFC 3339.
 * @param {TimePlan} plan
 */
export function timeField(at, { name, dateLabel, timeLabel, required, usualDay }) {
  const day = at && at.slice(0, 10) !== usualDay ? at.slice(0, 10) : "";
  const dateBox = field(dateLabel ?? "", `${name}-date`, { type: "date", required, value: day });
  const timeBox = field(timeLabel, `${name}-time`, {
    type: "time",
    required,
    value: at && clock(at),
  });
  const [date, time] = [dateBox, timeBox].map(
    (box) => /** @type {HTMLInputElement} */ (box.querySelector("input")),
  );
  const boxes = dateLabel ? sideBySide(dateBox, timeBox) : timeBox;
  const choice = h("div", { hidden: true });
  boxes.addEventListener("input", () => {
    fill(choice);
    choice.hidden = true;
  });

  function isUntouched() {
    return date.value === day && time.value === (at ? clock(at) : "");
  }

  function entered() {
    const offset = choice.querySelector("input:checked")?.getAttribute("value") ?? "";
    // The box has no room for seconds, which must not be lost just by saving.
    const shown = at && isUntouched() ? at.slice(11, 19) : time.value;
    return `${date.value} ${shown}${offset}`.trim();
  }

  /**
   * @param {string} first
   * @param {string} second
   */
  function offer(first, second) {
    /** @type {(label: string, offset: string) => HTMLElement} */
    const option = (label, offset) =>
      tick(label, `${name}-offset`, {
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
    choice.closest("details")?.setAttribute("open", "");
  }

  /**
   * Only the server knows the club's rules, so its refusal is what brings the choice up.
   * @param {Refusal} refusal
   */
  function takeUp({ code, answers }) {
    const own = answers.filter((it) => it.startsWith(date.value) && clock(it) === time.value);
    const [first, second] = own.flatMap((answer) => answer.match(OFFSET) ?? []);
    if (!second || !choice.hidden) return;
    offer(first, second);
    throw new Refusal({
      code,
      message: say("time_comes_twice", { time: time.value }),
      hint: say("time_comes_twice_hint"),
    });
  }

  return { boxes, choice, fields: [boxes, choice], entered, isUntouched, takeUp };
}

/**
 * @template T
 * @param {TimeField[]} fields Those whose times the request holds.
 * @param {Promise<T>} request
 */
export async function askingWhichTime(fields, request) {
  try {
    return await request;
  } catch (error) {
    if (error instanceof Refusal) fields.forEach((time) => time.takeUp(error));
    throw error;
  }
}
