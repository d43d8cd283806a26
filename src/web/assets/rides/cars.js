// Members' cars on a trip: those on offer, and the member's own.

import { call } from "../client/api.js";
import { me } from "../client/session.js";
import { askFirst } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { actions, button, emblem, row, rows, section } from "../ui/parts.js";
import { say } from "../words/say.js";
import { vehicleName } from "./names.js";
import { drop, extend } from "./trip-vehicles.js";
import { tellOfTrip, tripLine } from "./trip-words.js";

/** @typedef {(request: Promise<unknown>) => Promise<void>} Change Shows the trip anew after it. */

/**
 * Nothing, unless a car is on offer or the member has one.
 * @param {Api.Manifest} manifest
 * @param {Change} change
 */
export function carsSection({ trip, vehicles, cars_to_offer: spare }, change) {
  const lent = vehicles.filter(({ can_manage }) => can_manage && !trip.can_change);
  const lines = [
    ...trip.offers.map((offer) => offerRow(trip, offer, change)),
    ...spare.map((vehicle) =>
      carRow(vehicle, say("about_offering"), [
        button(say("offer_my_car"), () => change(send(trip, vehicle, false))),
      ]),
    ),
    ...lent.map(({ vehicle }) =>
      carRow(vehicle.number, say("about_a_lent_car"), [
        button(say("take_my_car_off"), () => drop(trip, [vehicle])),
      ]),
    ),
  ];
  return lines.length > 0 && section(say("cars_label"), rows(lines));
}

/** @type {(number: string, note: string, end: Child) => HTMLElement} */
function carRow(number, note, end) {
  return row({ lead: emblem("car"), title: carName(number), note, end: end && actions(end) });
}

/** @param {string} number */
function carName(number) {
  return vehicleName({ kind: "car", number });
}

/**
 * @param {Api.Trip} trip
 * @param {Api.Offer} offer
 * @param {Change} change
 */
function offerRow(trip, { vehicle, seats, owner, owner_name: name }, change) {
  const choice = say("vehicle_choice", { vehicle: carName(vehicle), seats });
  const decline = () =>
    askFirst(
      say("ask_to_decline", { vehicle }),
      [tripLine(trip), h("p", "", say("about_declining", { name }))],
      say("decline_label"),
      () => send(trip, vehicle, true),
    );
  const end = trip.can_change
    ? [
        button(say("decline_label"), () => change(decline())),
        button(say("accept_label"), () => extend(trip, [[vehicle, choice]]), { kind: "primary" }),
      ]
    : owner === me().id && button(say("withdraw_label"), () => change(send(trip, vehicle, true)));
  return carRow(vehicle, say("offer_facts", { name, seats }), end);
}

/**
 * @param {Api.Trip} trip
 * @param {string} vehicle
 * @param {boolean} withdraw
 */
async function send(trip, vehicle, withdraw) {
  await call("POST /api/trips/{id}/offers", { id: trip.id, vehicle, withdraw });
  tellOfTrip(trip, say("offer_is_made", { withdrawn: withdraw, vehicle }), []);
}
