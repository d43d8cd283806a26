// A vehicle seen from above, with a button for each seat.

import { moveByArrows } from "../ui/arrows.js";
import { fill, h, set, styled, upTo } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toastError } from "../ui/messages.js";
import { emblem, whileBusy } from "../ui/parts.js";
import { say } from "../words/say.js";
import { passengerName, vehicleName } from "./names.js";

const AISLE = "0.75rem";

/** @param {Api.Manifest} manifest */
export function legend({ trip, vehicles }) {
  const hasKept = vehicles.some(({ seats }) => seats.some((seat) => seat.kept));
  return h(
    "p",
    { class: "legend muted", "aria-hidden": "true" },
    h("span", "", h("i", "seat free"), say("free_label")),
    h("span", "", h("i", "seat taken"), say("taken_label")),
    h("span", "", h("i", "seat mine", icon("check")), say("yours_label")),
    hasKept && h("span", "", h("i", "seat kept"), say("kept_label")),
    trip.held > 0 && h("span", "", h("i", "seat held"), say("held_label")),
  );
}

/**
 * @param {Api.VehicleSeats} plan
 * @param {(seat: Api.Seat) => unknown} onTap
 */
export function seatMap({ vehicle, seats }, onTap) {
  const aisle = vehicle.aisle_after ?? Infinity;
  const cells = seats.map((seat, index) => {
    const [row, position] = [seat.row, seat.position + (seat.position > aisle ? 1 : 0)];
    const element = styled(h("button", { type: "button" }), { row, column: position });
    element.addEventListener("click", () =>
      whileBusy(element, () => onTap(seats[index])).catch(toastError),
    );
    return { element, row, position };
  });
  moveByArrows(cells);
  const buttons = cells.map(({ element }) => element);
  const used = new Set(cells.map(({ position }) => position));
  const columns = used.size;
  const tracks = upTo(Math.max(...used))
    .map((index) => (used.has(index + 1) ? "minmax(var(--narrowest), 1fr)" : AISLE))
    .join(" ");
  const count = h("span", "muted");
  const name = vehicleName(vehicle);
  return {
    element: h(
      "section",
      { class: "vehicle card", "aria-label": name },
      h("header", "", emblem(vehicle.kind), h("h2", "grow", name), count),
      h(
        "div",
        "scrolls",
        styled(h("div", vehicle.layout ? "seats drawn" : "seats", buttons), { tracks, columns }),
      ),
    ),

    /**
     * @param {Api.Seat[]} fresh
     * @param {boolean} isHeld Whether its empty seats are held for the queue.
     */
    show(fresh, isHeld) {
      seats = fresh;
      const free = seats.filter((seat) => stateOf(seat, isHeld) === "free").length;
      fill(count, say("seats_free_in_vehicle", { free }));
      seats.forEach((seat, index) => drawSeat(buttons[index], seat, stateOf(seat, isHeld)));
    },
  };
}

/**
 * @param {Api.Seat} seat
 * @param {boolean} isHeld
 */
function stateOf({ passenger, mine, kept }, isHeld) {
  if (passenger !== null) return mine ? "mine" : "taken";
  return kept ? "kept" : isHeld ? "held" : "free";
}

/**
 * @param {HTMLElement} element
 * @param {Api.Seat} place
 * @param {ReturnType<typeof stateOf>} state
 */
function drawSeat(element, place, state) {
  const { vehicle, seat, mine } = place;
  const passenger = place.passenger === null ? null : passengerName(place);
  const label =
    passenger === null
      ? say("spoken_empty_seat", { state, seat, vehicle })
      : say("spoken_taken_seat", { mine, seat, passenger, vehicle });
  if (element.getAttribute("aria-label") === label) return;
  set(element, { class: `seat ${state}`, "aria-label": label });
  const words = state === "kept" ? say("kept_label") : passenger;
  fill(element, h("b", "", seat, mine && icon("check")), " ", h("span", "", words));
}
