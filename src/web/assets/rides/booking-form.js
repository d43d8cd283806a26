// Booking a seat, any seat, or a place in line.

import { call, isRefusal } from "../client/api.js";
import { me } from "../client/session.js";
import { Consent } from "../ui/consent.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { tick } from "../ui/forms.js";
import { problem } from "../ui/messages.js";
import { sentences } from "../words/lists.js";
import { say } from "../words/say.js";
import { boardingFields, boardingIn } from "./boarding.js";
import { passengerName, pickUp, seatName, whereabouts } from "./names.js";
import { partyFields, partyIn } from "./party.js";
import { priceOf, withPrice } from "./prices.js";
import { partyRules, queueRule } from "./rule-words.js";
import { tellOfTrip, tripLine, tripOf } from "./trip-words.js";

/** @typedef {{why: string, isNoRoom: boolean, manifest: Api.Manifest}} Setback With the trip as it is now. */
/** @typedef {{party: HTMLElement, boarding: import("./boarding.js").Boarding}} Draft */

/**
 * The party that was typed for a seat which someone else got first, kept for the next try.
 * @type {{of: string, draft: Draft} | undefined}
 */
let unseated;

/**
 * A seat that is taken is given to someone else, but only from the booking that was shown.
 * @param {Api.Manifest} manifest
 * @param {Api.Seat} [seat] Without one: the first that is free, or the waiting list.
 */
export async function book(manifest, seat) {
  const of = `${me().id} on ${manifest.trip.id}`;
  const isGift = Boolean(seat?.booking);
  const isKept = unseated?.of === of && !isGift;
  const draft = (isKept && unseated?.draft) || {
    party: partyFields(myPart(manifest, seat), familyLeftBehind(manifest), manifest.trip),
    boarding: {},
  };
  let outcome = await offer(manifest, seat, draft);
  while (outcome && "why" in outcome) {
    if (!isGift) unseated = { of, draft };
    seat = outcome.isNoRoom ? undefined : seat && stillToBeHad(seat, outcome.manifest);
    outcome = await offer(outcome.manifest, seat, draft, outcome.why);
  }
  if (!outcome) return;
  unseated = undefined;
  announce(outcome);
}

/** @param {Api.Manifest} manifest */
function seatsOf({ vehicles }) {
  return vehicles.flatMap(({ seats }) => seats);
}

/** @param {Api.Manifest} manifest Its seats, taken or not, and its waiting list. */
export function placesOf(manifest) {
  return [...seatsOf(manifest), ...manifest.waiting];
}

/** @param {Api.Manifest} manifest */
function myPlace(manifest) {
  return placesOf(manifest).find(({ member }) => member === me().id);
}

/** @param {Api.Manifest} manifest */
function familyLeftBehind(manifest) {
  const placed = new Set(placesOf(manifest).map(({ member }) => member));
  return manifest.dependants.filter(({ id }) => !placed.has(id));
}

/** @param {Api.Trip} trip Seats that are held for the queue are still an organiser's to give. */
export function isFullForMe(trip) {
  return trip.free + (trip.can_manage ? trip.held : 0) === 0;
}

/**
 * @param {Api.Manifest} manifest
 * @param {Api.Seat} [seat]
 */
function myPart(manifest, seat) {
  if (seat?.member === me().id) return "left out";
  return seat?.booking || myPlace(manifest) ? "unticked" : "ticked";
}

/**
 * @param {Api.Seat} seat
 * @param {Api.Manifest} manifest
 */
function stillToBeHad(seat, manifest) {
  return seatsOf(manifest).find(
    (other) => seatName(other) === seatName(seat) && other.booking === seat.booking,
  );
}

/**
 * @param {Api.Manifest} manifest
 * @param {Api.Seat | undefined} seat
 * @param {Draft} draft
 * @param {string} [setback]
 * @returns {Promise<Api.Booking[] | Setback | undefined>}
 */
function offer(manifest, seat, draft, setback) {
  const { trip } = manifest;
  const replace = seat?.booking ?? undefined;
  const isFull = !seat && isFullForMe(trip);
  const mine = myPlace(manifest);
  const rules = !trip.can_manage && sentences(...partyRules(trip));
  const fields = [
    tripLine(trip),
    setback && h("div", { role: "alert" }, problem(setback)),
    replace && h("p", "", say("gift_displaces", { passenger: seat?.passenger ?? "" })),
    isFull && h("p", "", sentences(say("about_a_full_trip"), queueRule(trip))),
    !replace && mine && h("p", "", say("own_place", { place: whereabouts(mine) })),
    withPrice(manifest, draft.party),
    rules && h("p", "muted", rules),
    boardingFields(trip, draft.boarding),
    !seat && !isFull && tick(say("wait_if_full_label"), "wait"),
  ];
  const title = seat
    ? seatName(seat)
    : isFull
      ? say("join_the_waiting_list")
      : say("book_any_seat");
  const submit = replace ? say("give_the_seat") : isFull ? say("join_label") : say("book_label");
  const consent = new Consent(say("ask_to_book_anyway"), say("book_anyway"), tripLine(trip));
  return ask(title, { fields, submit, kind: replace ? "danger" : "primary" }, async (answers) => {
    draft.boarding = boardingIn(answers);
    const request = {
      ...partyIn(answers),
      ...draft.boarding,
      price: priceOf(manifest, draft.party),
      trip: trip.id,
      revision: trip.revision,
      vehicle: seat?.vehicle,
      seat: seat?.seat,
      wait: isFull || answers.ticked("wait"),
      replace,
    };
    try {
      return await consent.send((agreed) => call("POST /api/bookings", { ...request, agreed }));
    } catch (error) {
      if (!isRefusal(error, "seat_taken", "trip_full", "stale")) throw error;
      const why = sentences(/** @type {Error} */ (error).message, say("party_is_kept"));
      const isNoRoom = isRefusal(error, "trip_full");
      return {
        why,
        isNoRoom,
        manifest: await call("GET /api/trips/{id}/manifest", { id: trip.id }),
      };
    }
  });
}

/** @param {Api.Booking[]} bookings */
function announce(bookings) {
  const [first] = bookings;
  const stop = pickUp(first);
  tellOfTrip(
    tripOf(first),
    first.status === "waiting" ? say("on_the_waiting_list") : say("booked_label"),
    [
      ...bookings.map((booking) =>
        say("passenger_has_place", {
          passenger: passengerName(booking),
          place: whereabouts(booking),
        }),
      ),
      ...(stop ? [say("heading_as_sentence", { heading: stop })] : []),
      ...(first.replaced
        ? [say("replaced_booking_cancelled", { passenger: first.replaced.passenger })]
        : []),
      ...bookings.flatMap((booking) => booking.warning ?? []),
    ],
  );
}
