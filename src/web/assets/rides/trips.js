// The trips ahead, and those under way.

import { onLive } from "../client/live.js";
import { refresh } from "../client/session.js";
import { subscribe } from "../news/sharing.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { actions, badge, button, linkButton, paged, row, rows } from "../ui/parts.js";
import { clock, dayAndMonth, dayOfMonth, month, weekday } from "../words/figures.js";
import { dotted, listed } from "../words/lists.js";
import { say } from "../words/say.js";
import { cancelledCards } from "./calling-off.js";
import { ridesHeading } from "./heading.js";
import { departure, routeUnderTitle, tripName } from "./names.js";
import { followOwnSeats } from "./own-changes.js";
import { addTrip } from "./trip-form.js";

/** @type {Page} */
export async function tripsPage({ query, signal }) {
  const history = query.has("history");
  /** @type {Map<number, (update: Api.TripUpdate) => void>} */
  const counters = new Map();
  onLive("trip", (it) => (it.revised ? refresh() : counters.get(it.trip)?.(it)), signal);
  const [mine, cancelled] = await Promise.all([
    followOwnSeats(signal),
    !history && cancelledCards(),
  ]);
  const list = await paged(
    "GET /api/trips",
    { under_way: true, history },
    say("no_trips_planned"),
    (trips) => rows(trips.map((trip) => tripRow(trip, mine, liveRoom(trip, counters)))),
  );
  return h(
    "div",
    "stack",
    ridesHeading("#/rides", button(say("add_a_trip"), addTrip, { kind: "primary", icon: "plus" })),
    cancelled,
    list,
    actions(
      button(say("subscribe_to_my_trips"), subscribe, { icon: "calendar" }),
      linkButton(
        say("add_to_my_calendar"),
        { href: "/api/calendar.ics", download: "trips.ics" },
        { icon: "download" },
      ),
      history
        ? linkButton(say("only_trips_ahead"), "#/rides", { kind: "quiet" })
        : linkButton(say("past_trips_too"), "#/rides?history", { kind: "quiet" }),
    ),
  );
}

/** @param {Journey} journey */
export function dateLeaf({ at }) {
  const parts = at ? [h("small", "", month(at)), h("b", "", dayOfMonth(at))] : icon("calendar");
  return h("span", { class: "leaf", "aria-hidden": "true" }, parts);
}

/** @param {Api.Trip} trip */
export function roomBadges(trip) {
  if (trip.cancelled) return badge(say("cancelled_label"), "bad");
  if (trip.under_way) return badge(say("under_way_label"), "warn");
  if (trip.left) return badge(say("has_left_label"));
  return [
    trip.free > 0
      ? badge(say("seats_free_on_trip", { free: trip.free, seats: trip.seats }))
      : badge(trip.held > 0 ? say("held_on_trip", { held: trip.held }) : say("full_label"), "warn"),
    trip.booking === "closed" && badge(say("booking_is_closed"), "warn"),
    trip.waiting > 0 && badge(say("waiting_on_trip", { waiting: trip.waiting }), "warn"),
  ];
}

/**
 * @param {Api.Trip} trip
 * @param {Map<number, (update: Api.TripUpdate) => void>} counters Its own is added.
 */
function liveRoom(trip, counters) {
  const element = h("span", { class: "in-line", "data-live": true }, roomBadges(trip));
  counters.set(trip.id, ({ free, booked, waiting, held }) =>
    fill(element, roomBadges(Object.assign(trip, { free, booked, waiting, held }))),
  );
  return element;
}

/** @param {string} at */
function opensBadge(at) {
  return badge(
    say("opens_badge", {
      weekday: weekday(at),
      day: dayAndMonth(at),
      clock: clock(at),
    }),
    "warn",
  );
}

/**
 * @param {Api.Trip} trip
 * @param {Api.Booking[]} mine
 * @param {Child} room
 */
function tripRow(trip, mine, room) {
  const here = mine.filter((booking) => booking.trip === trip.id);
  const seats = here.flatMap((booking) => booking.seat ?? []);
  const waiting = here.find((booking) => booking.status === "waiting");
  const opens = !trip.cancelled && trip.booking === "not_yet_open" && trip.opens;
  return row({
    href: `#/rides/${trip.id}`,
    lead: dateLeaf(trip),
    title: tripName(trip),
    note: [
      h("div", "", routeUnderTitle(trip)),
      h("div", "", dotted(departure(trip), trip.at && listed(trip.vehicles))),
      h(
        "div",
        "badges",
        room,
        opens && opensBadge(opens),
        seats.length > 0 &&
          badge([icon("check"), say("own_seats", { seats: listed(seats) })], "good"),
        waiting && badge(say("own_place_in_line", { place: waiting.place ?? "" }), "good"),
      ),
    ],
  });
}
