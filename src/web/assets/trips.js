// The trips ahead, and those under way.

import { getAll } from "./api.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { actions, badge, button, heading, linkButton, paged, row, rows, tabs } from "./parts.js";
import { addTrip } from "./trip-tools.js";
import { counted, datePart, departure, tripName } from "./words.js";

/**
 * @param {"Trips" | "My bookings" | "Vehicles"} current
 * @param {Child} [tools]
 */
export function ridesHeading(current, tools) {
  return [
    heading("Rides", { tools }),
    tabs(
      "Rides",
      [
        ["Trips", "#/rides"],
        ["My bookings", "#/bookings"],
        ["Vehicles", "#/vehicles"],
      ],
      current,
    ),
  ];
}

/** @type {Page} */
export async function tripsPage({ query }) {
  const history = query.has("history");
  /** @type {Booking[]} */
  const mine = await getAll("bookings?mine=true&under_way=true");
  const list = await paged(
    `trips?under_way=true&history=${history}`,
    "No trips are planned yet. Add one, and members can pick their seats.",
    (/** @type {Trip[]} */ trips) => rows(trips.map((trip) => tripRow(trip, mine))),
  );
  return h(
    "div",
    "stack",
    ridesHeading("Trips", button("Add a trip", addTrip, { kind: "primary", icon: "plus" })),
    list,
    actions(
      linkButton(
        "Add to my calendar",
        { href: "/api/calendar.ics", download: "trips.ics" },
        { icon: "calendar" },
      ),
      history
        ? linkButton("Only trips ahead", "#/rides", { kind: "quiet" })
        : linkButton("Past trips too", "#/rides?history", { kind: "quiet" }),
    ),
  );
}

/** @param {Journey} journey */
export function dateLeaf({ at }) {
  const parts = at
    ? [
        h("small", "", datePart(at, { month: "short" })),
        h("b", "", datePart(at, { day: "numeric" })),
      ]
    : icon("calendar");
  return h("span", { class: "leaf", "aria-hidden": "true" }, parts);
}

/** @param {Trip} trip */
export function roomBadges(trip) {
  if (trip.cancelled) return badge("Cancelled", "bad");
  if (trip.under_way) return badge("Under way", "warn");
  if (trip.left) return badge("Has left");
  return [
    trip.free > 0
      ? badge(`${trip.free} of ${counted(trip.seats, "seat")} free`)
      : badge("Full", "warn"),
    trip.waiting > 0 && badge(`${trip.waiting} waiting`, "warn"),
  ];
}

/**
 * @param {Trip} trip
 * @param {Booking[]} mine
 */
function tripRow(trip, mine) {
  const here = mine.filter((booking) => booking.trip === trip.id);
  const seats = here.flatMap((booking) => booking.seat ?? []);
  const waiting = here.find((booking) => booking.status === "waiting");
  return row({
    href: `#/rides/${trip.id}`,
    lead: dateLeaf(trip),
    title: tripName(trip),
    note: [
      h("div", "", trip.at ? `${departure(trip)} · ${trip.vehicles.join(", ")}` : departure(trip)),
      h(
        "div",
        "badges",
        roomBadges(trip),
        seats.length > 0 && badge([icon("check"), `Yours: ${seats.join(", ")}`], "good"),
        waiting && badge(`Your place in line: ${waiting.place}`, "good"),
      ),
    ],
  });
}
