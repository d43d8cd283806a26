// What trips, vehicles and seats are called.

import { clock, day, weekday } from "../words/figures.js";
import { dotted, listed } from "../words/lists.js";
import { say } from "../words/say.js";

/** @param {Journey} journey */
export function departure({ at }) {
  return at ? dayAndTime(at) : say("no_date_yet");
}

/** @param {string} at */
export function dayAndTime(at) {
  return say("departure_time", { weekday: weekday(at), day: day(at), clock: clock(at) });
}

/**
 * The time alone, if it is on the day of the departure.
 * @param {Journey} journey
 * @param {string} at
 */
export function timeOn(journey, at) {
  return journey.at?.startsWith(at.slice(0, 10)) ? clock(at) : dayAndTime(at);
}

/** @param {Journey} journey Without a title, the route is its name already. */
export function routeUnderTitle(journey) {
  return journey.title && route(journey, "");
}

/** @param {Journey} journey */
export function routeAndDeparture(journey) {
  return dotted(routeUnderTitle(journey), departure(journey));
}

/** @param {Api.Booking} booking Nothing, for one who gets on at the departure. */
export function pickUp(booking) {
  const { stop, stop_at: at } = booking;
  return stop && at && say("pick_up", { stop, time: timeOn(booking, at) });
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
  return trip.title ?? route(trip, trip.at ? tripNumber(trip.id) : listed(trip.vehicles));
}

/** @param {Pick<Api.Vehicle, "kind" | "number">} vehicle */
export function vehicleName({ kind, number }) {
  return say("vehicle_label_with_number", { kind, number });
}

/** @param {Api.Seat} seat */
export function seatName({ seat, vehicle }) {
  return say("seat_heading", { seat, vehicle });
}

/** @param {Api.Booking | Api.Seat | Api.DoorLine} held With their ID, if another member has their name. */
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
