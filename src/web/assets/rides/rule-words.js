// A trip's rules for booking, in words.

import { say } from "../words/say.js";
import { dayAndTime } from "./names.js";
import { cancellingRule } from "./prices.js";

/** @param {Api.Trip} trip When booking opens, closes or closed, if that is set. */
export function windowRule({ booking, opens, closes }) {
  if (booking === "not_yet_open" && opens) return say("booking_opens", { at: dayAndTime(opens) });
  return closes && say("booking_closes", { closed: booking === "closed", at: dayAndTime(closes) });
}

/** @param {Api.Trip} trip Those that say whom a member may book. */
export function partyRules({ most_seats: most, guests_from, can_book_guests, can_manage }) {
  return [
    most !== null && say("most_places_a_member", { most }),
    guests_from &&
      (can_manage || !can_book_guests) &&
      say("guests_come_from", { at: dayAndTime(guests_from) }),
  ];
}

/** @param {Api.Trip} trip */
export function queueRule({ holding, closes }) {
  return holding ? say("queue_is_held_for", { closes: closes !== null }) : say("queue_is_passed");
}

/** @param {Api.Trip} trip */
export function allRules(trip) {
  if (trip.left || trip.cancelled) return [];
  const { booking, closes } = trip;
  return [
    cancellingRule(trip),
    windowRule(trip),
    booking === "not_yet_open" &&
      closes &&
      say("booking_closes", { closed: false, at: dayAndTime(closes) }),
    ...(booking === "closed" ? [] : partyRules(trip)),
    trip.holding && queueRule(trip),
  ].flatMap((rule) => rule || []);
}
