// What a trip says: its description, its stops and its rules.

import { h } from "../ui/dom.js";
import { withLinks } from "../ui/links.js";
import { badge, bullets } from "../ui/parts.js";
import { say } from "../words/say.js";
import { timeOn } from "./names.js";
import { fareList } from "./prices.js";
import { allRules } from "./rule-words.js";

/**
 * Nothing, for a trip that says none of these.
 * @param {Api.Trip} trip
 * @param {(string | null)[]} ownStops Where the member's own passengers get on.
 */
export function tripCard(trip, ownStops) {
  const rules = allRules(trip);
  const parts = [
    trip.about && h("p", "about", withLinks(trip.about)),
    (trip.stops.length > 0 || trip.back) && timetable(trip, ownStops),
    trip.fares && h("p", "", h("strong", "", fareList(trip))),
    rules.length > 0 && h("div", "muted", bullets(rules)),
  ];
  const label = say("about_this_trip");
  return (
    parts.some(Boolean) && h("section", { class: "card padded stack", "aria-label": label }, parts)
  );
}

/**
 * @param {Api.Trip} trip
 * @param {(string | null)[]} ownStops
 */
function timetable(trip, ownStops) {
  /** @type {(at: string | null, place: string, isOwn: boolean) => Child} */
  const call = (at, place, isOwn) =>
    at && [
      h("dt", "", timeOn(trip, at)),
      h("dd", "", place, " ", isOwn && badge(say("your_stop"), "good")),
    ];
  const hasChoice = trip.stops.length > 0;
  return h(
    "dl",
    "calls",
    call(trip.at, trip.from ?? say("departure_label"), hasChoice && ownStops.includes(null)),
    trip.stops.map(({ at, name }) => call(at, name, ownStops.includes(name))),
    call(trip.back, say("return_label"), false),
  );
}
