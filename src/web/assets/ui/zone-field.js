import { say } from "../words/say.js";
import { h } from "./dom.js";
import { VERBATIM, field } from "./forms.js";

/**
 * @param {string} value
 * @param {string} help
 */
export function zoneField(value, help) {
  const zones = Intl.supportedValuesOf("timeZone").map((zone) => h("option", { value: zone }));
  return [
    field(
      say("time_zone_label"),
      "time-zone",
      { ...VERBATIM, value, list: "zones", required: true },
      help,
    ),
    h("datalist", { id: "zones" }, zones),
  ];
}
