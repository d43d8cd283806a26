// The list at a vehicle's door. It is drawn from what the phone keeps, so it needs no connection.

import { call, isRefusal } from "../client/api.js";
import { keptFresh, onLive } from "../client/live.js";
import { refresh } from "../client/session.js";
import { keepDoor, keptDoor } from "../offline/door-lists.js";
import { outbox, ownDeeds, unsent } from "../offline/outbox.js";
import { survivesReload } from "../offline/shelf.js";
import { routeAndDeparture, tripName } from "../rides/names.js";
import { fill, h } from "../ui/dom.js";
import { explanation, problem } from "../ui/messages.js";
import { empty, heading, livePart, rows, section, tabs } from "../ui/parts.js";
import { say } from "../words/say.js";
import { countsOf, figuresOf, finderFields, grouped } from "./overview.js";
import { passengerRow } from "./passenger-row.js";
import { limits, problems, statusLine } from "./status.js";
import { debtBearers, isOwing, tally, tillOf } from "./tally.js";

const PATIENCE_MS = 10_000;

/** @type {Page} */
export async function doorPage({ params, query, signal }) {
  const id = Number(params[0]);
  try {
    if (!keptDoor(id)) keepDoor(id, await call("GET /api/trips/{id}/door", { id }));
  } catch (error) {
    if (troubles(id).length === 0) throw error;
    return refusedDoor(id, error, signal);
  }
  const first = /** @type {{data: Api.DoorList}} */ (keptDoor(id)).data;
  const { trip, vehicles } = first;
  const leg = query.get("leg") === "home" ? "home" : "out";
  const vehicle = vehicles.find((number) => number === query.get("vehicle")) ?? vehicles[0];
  const finder = finderFields(trip.can_take_cash, () => draw());
  const [warnings, status, counts, list] = [livePart(), livePart(), livePart(), h("div", "stack")];
  /** @type {Map<number, ReturnType<typeof passengerRow>>} */
  const made = new Map();
  const till = tillOf(first, unsent());
  let [isCutOff, order] = [false, ""];

  function draw() {
    const kept = keptDoor(id);
    if (!kept) return;
    const waiting = unsent().filter(({ act }) => act.trip === id);
    const { passengers, debts } = tally(kept.data, waiting, leg);
    const here = passengers.filter(
      (it) => it.vehicle === vehicle || !vehicles.includes(it.vehicle ?? ""),
    );
    // Someone may come to the wrong door, so a search goes through every vehicle.
    const found = (finder.isSearching() ? passengers : here).filter((it) =>
      finder.finds(it, isOwing(debts.get(it.payer)) || till.has(it.payer ?? "")),
    );
    warnings.show([troubles(id), survivesReload()], () =>
      h("div", "stack", limits(), problems(troubles(id))),
    );
    status.show([waiting.length, isCutOff], () =>
      statusLine(waiting.length, isCutOff ? kept.at : null),
    );
    const figures = figuresOf(here);
    counts.show(figures, () => countsOf(figures, leg));
    const bearers = debtBearers(found);
    for (const passenger of found) {
      const row = made.get(passenger.booking) ?? passengerRow(id, leg, till);
      made.set(passenger.booking, row);
      const isBearer = bearers.get(passenger.payer) === passenger;
      row.show(passenger, isBearer ? debts.get(passenger.payer) : undefined);
    }
    const groups = grouped(found, kept.data.trip, vehicle);
    if (order === JSON.stringify(groups)) return;
    order = JSON.stringify(groups);
    fill(
      list,
      groups.length === 0 && empty(say("nobody_to_show")),
      groups.map(([title, ids]) => section(title, rows(ids.map((it) => made.get(it)?.element)))),
    );
  }

  outbox.addEventListener("change", draw, { signal });
  draw();
  follow(id, signal, (isFresh) => {
    isCutOff = !isFresh;
    const now = keptDoor(id)?.data;
    if (now?.trip.revision === trip.revision && String(now.vehicles) === String(vehicles)) draw();
    else refresh();
  });
  /** @type {(to: {leg?: string, vehicle?: string}) => string} */
  const address = (to) => `#/rides/${id}/door?${new URLSearchParams({ leg, vehicle, ...to })}`;
  /** @type {[string, string][]} */
  const legs = [
    [say("journey_out"), address({ leg: "out" })],
    [say("journey_home"), address({ leg: "home" })],
  ];
  return h(
    "div",
    "stack works-offline",
    heading(tripName(trip), {
      back: [say("back_to_the_trip"), `#/rides/${id}`],
      note: routeAndDeparture(trip),
    }),
    trip.cancelled && problem(say("this_trip_is_cancelled")),
    tabs(say("door_list_label"), legs, address({})),
    vehicles.length > 1 &&
      tabs(
        say("vehicles_label"),
        vehicles.map((it) => [it, address({ vehicle: it })]),
        address({}),
      ),
    counts.element,
    finder.element,
    warnings.element,
    list,
    h("div", { class: "door-foot", role: "status" }, status.element),
  );
}

/** @param {number} trip */
function troubles(trip) {
  return ownDeeds().filter(({ act, outcome }) => act.trip === trip && outcome);
}

/**
 * The list is no longer this member's to see, but what they did at the door is not dropped.
 * @param {number} trip
 * @param {unknown} error
 * @param {AbortSignal} signal
 */
function refusedDoor(trip, error, signal) {
  outbox.addEventListener("change", () => unsent().length > 0 || refresh(), { signal });
  return h(
    "div",
    "stack",
    heading(say("door_list_label")),
    problem(explanation(error)),
    problems(troubles(trip)),
  );
}

/**
 * Keeps the list fresh. One that was made while something was unsent may hold that or not, so it is
 * passed over.
 * @param {number} id
 * @param {AbortSignal} signal
 * @param {(isFresh: boolean) => void} tell
 */
function follow(id, signal, tell) {
  let changes = 0;
  const update = keptFresh(async () => {
    const before = changes;
    const fresh = await call("GET /api/trips/{id}/door", { id }, { patience: PATIENCE_MS }).catch(
      (error) => {
        if (isRefusal(error, "forbidden", "not_found")) return null;
        if (!signal.aborted) tell(false);
        throw error;
      },
    );
    if (signal.aborted) return;
    if (changes === before && unsent().length === 0) keepDoor(id, fresh);
    tell(true);
  }, signal);
  outbox.addEventListener("change", () => (changes++, update()), { signal });
  onLive("trip", ({ trip }) => trip === id && update(), signal);
  for (const kind of /** @type {const} */ (["own", "me", "hello", "broken", "reset"]))
    onLive(kind, update, signal);
  update();
}
