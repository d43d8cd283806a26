// A vehicle seen from above, with a button for each seat.

import { fill, h, set, styled } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toastError } from "../ui/messages.js";
import { emblem, whileBusy } from "../ui/parts.js";
import { say } from "../words/say.js";
import { passengerName, vehicleName } from "./names.js";

/** @type {Record<string, [rows: number, columns: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function legend() {
  return h(
    "p",
    { class: "legend muted", "aria-hidden": "true" },
    h("span", "", h("i", "seat free"), say("free_label")),
    h("span", "", h("i", "seat taken"), say("taken_label")),
    h("span", "", h("i", "seat mine", icon("check")), say("yours_label")),
  );
}

/**
 * @param {Api.VehicleSeats} plan
 * @param {(seat: Api.Seat) => unknown} onTap
 */
export function seatMap({ vehicle, seats }, onTap) {
  const { columns, aisle_after: aisle } = vehicle;
  const buttons = seats.map(({ row, column }, index) => {
    const element = h("button", { type: "button", tabindex: index === 0 ? 0 : -1 });
    element.addEventListener("click", () =>
      whileBusy(element, () => onTap(seats[index])).catch(toastError),
    );
    // The map is one stop for the Tab key, and the arrow keys move within it.
    element.addEventListener("focus", () =>
      buttons.forEach((other) => (other.tabIndex = other === element ? 0 : -1)),
    );
    element.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS)) return;
      const [down, across] = ARROWS[event.key];
      buttons[index + down * columns + across]?.focus();
      event.preventDefault();
    });
    return styled(element, { row, column: aisle !== null && column > aisle ? column + 1 : column });
  });
  /** @param {number} count */
  const side = (count) => `repeat(${count}, minmax(3.5rem, 1fr))`;
  const tracks = aisle === null ? side(columns) : `${side(aisle)} 0.75rem ${side(columns - aisle)}`;
  const count = h("span", "muted");
  const name = vehicleName(vehicle);
  return {
    element: h(
      "section",
      { class: "vehicle card", "aria-label": name },
      h("header", "", emblem(vehicle.kind), h("h2", "grow", name), count),
      h("div", "scrolls", styled(h("div", "seats", buttons), { tracks, columns })),
    ),

    /** @param {Api.Seat[]} fresh */
    show(fresh) {
      seats = fresh;
      fill(
        count,
        say("seats_free_in_vehicle", {
          free: seats.filter((seat) => seat.passenger === null).length,
        }),
      );
      seats.forEach((seat, index) => drawSeat(buttons[index], seat));
    },
  };
}

/**
 * @param {HTMLElement} element
 * @param {Api.Seat} held
 */
function drawSeat(element, held) {
  const { vehicle, seat, mine } = held;
  const passenger = held.passenger === null ? null : passengerName(held);
  const label =
    passenger === null
      ? say("spoken_free_seat", { seat, vehicle })
      : say("spoken_taken_seat", { mine, seat, passenger, vehicle });
  if (element.getAttribute("aria-label") === label) return;
  set(element, {
    class: `seat ${mine ? "mine" : passenger === null ? "free" : "taken"}`,
    "aria-label": label,
  });
  fill(element, h("b", "", seat, mine && icon("check")), " ", h("span", "", passenger));
}
