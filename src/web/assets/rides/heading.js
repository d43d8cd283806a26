import { heading, tabs } from "../ui/parts.js";
import { say } from "../words/say.js";

/**
 * @param {"#/rides" | "#/bookings" | "#/vehicles"} current
 * @param {Child} [tools]
 */
export function ridesHeading(current, tools) {
  return [
    heading(say("rides_label"), { tools }),
    tabs(
      say("rides_label"),
      [
        [say("trips_label"), "#/rides"],
        [say("my_bookings_label"), "#/bookings"],
        [say("vehicles_label"), "#/vehicles"],
      ],
      current,
    ),
  ];
}
