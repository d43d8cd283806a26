// The folded part of a trip's form: what the trip says, its rules for booking, and its fares.

import { clubCurrency, may } from "../client/session.js";
import { h } from "../ui/dom.js";
import { field, folded, lines, sideBySide, tick } from "../ui/forms.js";
import { actions, button } from "../ui/parts.js";
import { say } from "../words/say.js";
import { timeField } from "./time-field.js";

/** @typedef {import("./time-field.js").TimeField} TimeField */
/** @typedef {import("../ui/forms.js").Answers} Answers */
/** @typedef {"member" | "guest" | "child"} FareKind */

/** @param {Api.Trip} trip */
export function particularsOf(trip) {
  const { title, about, stops, back, fares, free_until } = trip;
  const { opens, closes, most_seats, guests_from, hold_for_queue } = trip;
  const rules = { opens, closes, most_seats, guests_from, hold_for_queue };
  return { title, about, stops, back, fares, free_until, ...rules };
}

/** @param {Api.Trip} [trip] */
export function particularFields(trip) {
  const usualDay = trip?.at?.slice(0, 10);
  const stops = stopFields(trip?.stops ?? [], usualDay);
  /** @type {(name: "opens" | "closes" | "guests_from" | "free_until", dateLabel: string, timeLabel: string) => TimeField} */
  const rule = (name, dateLabel, timeLabel) =>
    timeField(trip?.[name], { name, dateLabel, timeLabel });
  const times = {
    back: timeField(trip?.back, {
      name: "back",
      dateLabel: say("back_on"),
      timeLabel: say("back_at"),
      usualDay,
    }),
    opens: rule("opens", say("opens_on"), say("opens_at")),
    closes: rule("closes", say("closes_on"), say("closes_at")),
    guests_from: rule("guests_from", say("guests_on"), say("guests_at")),
    free_until: rule("free_until", say("free_until_on"), say("free_until_at")),
  };
  const currency = trip?.fares?.currency ?? clubCurrency() ?? "";
  const mayCharge = currency !== "" && (trip?.approved ?? may("approve_trips"));
  /** @type {(kind: FareKind, label: string) => HTMLElement} */
  const fareField = (kind, label) =>
    field(label, kind, { inputmode: "decimal", value: trip?.fares?.[kind] });
  const says = trip && (trip.title || trip.about || trip.back || trip.stops.length > 0);
  const hasRules =
    trip &&
    (trip.opens || trip.closes || trip.guests_from || trip.most_seats || trip.hold_for_queue);
  const fields = [
    folded(
      say("title_stops_and_return"),
      Boolean(says),
      field(say("title_label"), "title", { value: trip?.title }),
      lines(say("description_label"), "about", trip?.about, say("description_help")),
      stops.element,
      times.back.fields,
      h("small", "muted", say("return_help", { editing: Boolean(trip?.at) })),
    ),
    folded(
      say("booking_rules"),
      Boolean(hasRules),
      times.opens.fields,
      times.closes.fields,
      times.guests_from.fields,
      field(say("most_seats_label"), "most_seats", {
        type: "number",
        min: 1,
        value: trip?.most_seats,
      }),
      tick(say("hold_for_queue_label"), "hold_for_queue", { checked: trip?.hold_for_queue }),
      h("small", "muted", say("rules_help")),
    ),
    mayCharge &&
      folded(
        say("fares_label"),
        Boolean(trip?.fares),
        sideBySide(
          fareField("member", say("member_fare_label")),
          fareField("guest", say("guest_fare_label")),
          fareField("child", say("child_fare_label")),
        ),
        times.free_until.fields,
        h("small", "muted", say("fares_help", { currency })),
      ),
  ];

  /**
   * What is left out stays as it is, or moves with the departure.
   * @param {Answers} answers
   */
  function changesIn(answers) {
    /** @param {"title" | "about" | "most_seats"} name */
    const text = (name) =>
      answers.text(name) === String(trip?.[name] ?? "") ? undefined : answers.text(name);
    /** @type {(field: TimeField) => string | undefined} */
    const time = ({ isUntouched, entered }) => (isUntouched() ? undefined : entered());
    /** @param {FareKind} kind */
    const fare = (kind) =>
      answers.text(kind) === (trip?.fares?.[kind] ?? "") ? undefined : answers.text(kind);
    const fares = { member: fare("member"), guest: fare("guest"), child: fare("child") };
    const holds = answers.ticked("hold_for_queue");
    return {
      title: text("title"),
      about: text("about"),
      stops: stops.changes(),
      back: time(times.back),
      opens: time(times.opens),
      closes: time(times.closes),
      guests_from: time(times.guests_from),
      fares: Object.values(fares).some((it) => it !== undefined) ? fares : undefined,
      free_until: time(times.free_until),
      most_seats: text("most_seats"),
      hold_for_queue: holds === Boolean(trip?.hold_for_queue) ? undefined : holds,
    };
  }

  return { fields, changesIn, times: () => [...stops.times(), ...Object.values(times)] };
}

/**
 * @param {Api.Stop[]} stops
 * @param {string} [usualDay]
 */
function stopFields(stops, usualDay) {
  /** @type {Set<{when: TimeField, name: HTMLInputElement}>} */
  const present = new Set();
  const list = h("div", "stack tight");
  let made = 0;

  /** @param {Api.Stop} [stop] */
  function add(stop) {
    const isAnotherDay = stop && stop.at.slice(0, 10) !== usualDay;
    const when = timeField(stop?.at, {
      name: `stop-${made++}`,
      dateLabel: isAnotherDay ? say("stop_date_label") : null,
      timeLabel: say("stop_time_label"),
      required: true,
      usualDay,
    });
    const place = field(say("stop_name_label"), "stop", { required: true, value: stop?.name });
    const entry = { when, name: /** @type {HTMLInputElement} */ (place.querySelector("input")) };
    function remove() {
      present.delete(entry);
      line.remove();
    }
    const remover = button(say("remove_this_stop"), remove, { kind: "bare", icon: "close" });
    const line = h("div", "", h("div", "stop", when.boxes, place, remover), when.choice);
    present.add(entry);
    list.append(line);
    if (!stop) line.querySelector("input")?.focus();
  }

  function changes() {
    const isSame =
      present.size === stops.length &&
      [...present].every(({ when, name }, i) => when.isUntouched() && name.value === stops[i].name);
    if (isSame) return undefined;
    return [...present].map(({ when, name }) => ({ at: when.entered(), name: name.value }));
  }

  stops.forEach(add);
  const adder = button(say("add_a_stop"), () => add(), { icon: "plus" });
  return {
    element: h("div", "stack tight", list, actions(adder)),
    changes,
    times: () => [...present].map(({ when }) => when),
  };
}
