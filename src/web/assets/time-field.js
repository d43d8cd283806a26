// Fields for the club's time zone, and for a time on its clocks, which may come twice in a night.

import { Refusal } from "./api.js";
import { fill, h } from "./dom.js";
import { VERBATIM, field, group, sideBySide, tick } from "./forms.js";
import { clock } from "./words.js";

const TWO_OFFSETS = /([+-]\d\d:\d\d) for the first, .*([+-]\d\d:\d\d) for the second/;

/**
 * @param {string} value
 * @param {string} help
 */
export function zoneField(value, help) {
  const zones = Intl.supportedValuesOf("timeZone").map((zone) => h("option", { value: zone }));
  return [
    field("Time zone", "time-zone", { ...VERBATIM, value, list: "zones", required: true }, help),
    h("datalist", { id: "zones" }, zones),
  ];
}

/** @param {string | null} [at] RFC 3339. Only an undated trip's `null` may be left empty. */
export function timeField(at) {
  const required = at !== null;
  const boxes = sideBySide(
    field("Date", "date", { type: "date", required, value: at?.slice(0, 10) }),
    field("Club time", "time", { type: "time", required, value: at && clock(at) }),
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
        `Which ${time.value}?`,
        option("The first, before the clocks go back", first),
        option("The second, after they go back", second),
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
      const offsets = error instanceof Refusal && error.hint?.match(TWO_OFFSETS);
      if (!offsets) throw error;
      offer(offsets[1], offsets[2]);
      throw new Refusal({
        code: error.code,
        message: `The clocks go back that night, so ${time.value} comes twice.`,
        hint: "Choose which one you mean.",
      });
    }
  }

  return { fields: [boxes, choice], send };
}
