import { clubCurrency } from "../client/session.js";
import { heading, tabs } from "../ui/parts.js";
import { say } from "../words/say.js";

/**
 * @param {"#/rides" | "#/bookings" | "#/money" | "#/vehicles"} current
 * @param {Child} [tools]
 */
export function ridesHeading(current, tools) {
  /** @type {[string, string][]} */
  const links = [
    [say("trips_label"), "#/rides"],
    [say("my_bookings_label"), "#/bookings"],
    [say("vehicles_label"), "#/vehicles"],
  ];
  if (clubCurrency()) links.splice(2, 0, [say("money_label"), "#/money"]);
  return [heading(say("rides_label"), { tools }), tabs(say("rides_label"), links, current)];
}
