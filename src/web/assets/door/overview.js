// Finding, counting and grouping the passengers at a door.

import { timeOn } from "../rides/names.js";
import { h } from "../ui/dom.js";
import { field, select, sideBySide } from "../ui/forms.js";
import { stat } from "../ui/parts.js";
import { say } from "../words/say.js";
import { isMissing } from "./tally.js";

/** @typedef {import("./tally.js").Passenger} Passenger */

/**
 * @param {boolean} takesCash
 * @param {() => void} onChange
 */
export function finderFields(takesCash, onChange) {
  /** @type {[string, string][]} */
  const choices = [
    ["", say("everyone_label")],
    ["missing", say("missing_label")],
  ];
  if (takesCash) choices.push(["owing", say("owing_label")]);
  const element = sideBySide(
    field(say("find_a_passenger"), "search", { type: "search" }),
    select(say("show_label"), "show", choices),
  );
  element.addEventListener("input", onChange);
  element.addEventListener("change", onChange);
  /** @param {string} name */
  const valueOf = (name) => /** @type {HTMLInputElement} */ (element.querySelector(name)).value;
  /** @param {string} text */
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
  return {
    element,
    isSearching: () => valueOf("input").trim() !== "",
    /** @type {(passenger: Passenger, owes: boolean) => boolean} */
    finds(passenger, owes) {
      const text = plain([passenger.passenger, passenger.member, passenger.seat].join(" "));
      const isShown = { missing: isMissing(passenger), owing: owes }[valueOf("select")] ?? true;
      return (
        isShown &&
        plain(valueOf("input"))
          .split(/\s+/)
          .every((word) => text.includes(word))
      );
    },
  };
}

/** @param {Passenger[]} passengers */
export function figuresOf(passengers) {
  return {
    aboard: passengers.filter(({ present }) => present).length,
    missing: passengers.filter(isMissing).length,
    absent: passengers.filter(({ present, isExpected }) => present === false && isExpected).length,
  };
}

/** @type {(figures: ReturnType<typeof figuresOf>, leg: string) => HTMLElement} */
export function countsOf({ aboard, missing, absent }, leg) {
  return h(
    "dl",
    "stats",
    stat(say("on_board_label"), aboard),
    stat(leg === "home" ? say("not_back_label") : say("missing_label"), missing),
    stat(say("absentees_label"), absent),
  );
}

/**
 * Each heading, with its bookings.
 * @param {Passenger[]} passengers
 * @param {Api.Trip} trip
 * @param {string} vehicle The one whose door this is.
 */
export function grouped(passengers, trip, vehicle) {
  /** @param {Passenger} passenger */
  function titleOf({ status, stop, vehicle: own }) {
    if (status !== "booked") return say("ticked_but_not_booked");
    if (own !== vehicle) return say("in_another_vehicle", { vehicle: own ?? "" });
    const at = trip.stops.find(({ name }) => name === stop)?.at ?? trip.at;
    const place = stop ?? trip.from ?? say("departure_label");
    return at ? say("stop_choice", { time: timeOn(trip, at), place }) : place;
  }
  /** @type {Map<string, number[]>} */
  const groups = new Map();
  for (const it of passengers)
    groups.set(titleOf(it), [...(groups.get(titleOf(it)) ?? []), it.booking]);
  return [...groups];
}
