// What trips, vehicles and seats are called.

import { moment, weekday } from "../words/figures.js";
import { listed } from "../words/lists.js";
import { say } from "../words/say.js";

/** @param {Journey} journey */
export function departure({ at }) {
  return at
    ? say("departure_time", { weekday: weekday(at), moment: moment(at) })
    : say("no_date_yet");
}

/**
 * @param {Journey} journey
 * @param {string} otherwise For a trip with no places.
 */
export function route({ from, to }, otherwise) {
  if (from && to) return say("route_between", { from, to });
  return (to && say("route_to", { to })) || (from && say("route_from", { from })) || otherwise;
}

/** @param {number | string} id */
export function tripNumber(id) {
  return say("numbered_trip", { id: String(id) });
}

/** @param {Api.Trip} trip */
export function tripName(trip) {
  return route(trip, trip.at ? tripNumber(trip.id) : listed(trip.vehicles));
}

/** @param {Api.Vehicle} vehicle */
export function vehicleName({ kind, number }) {
  return say("vehicle_label_with_number", { kind, number });
}

/** @param {Api.Seat} seat */
export function seatName({ seat, vehicle }) {
  return say("seat_heading", { seat, vehicle });
}

/** @param {Api.Booking | Api.Seat} held With their ID, if another member has their name. */
export function passengerName({ passenger, member, namesake }) {
  const name = passenger ?? "";
  return namesake && member ? say("name_with_id", { name, id: member }) : name;
}

/** @param {Api.Booking | Api.Seat} held */
export function whereabouts(held) {
  const { seat, vehicle } = held;
  if (seat && vehicle) return say("held_seat", { seat, vehicle });
  return say("held_place_in_line", { place: ("place" in held && held.place) || "" });
}
