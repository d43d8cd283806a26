// A vehicle seen from above, with a button for each seat.

import { fill, h, set, styled } from "./dom.js";
import { icon } from "./icons.js";
import { toastError } from "./messages.js";
import { emblem, whileBusy } from "./parts.js";
import { vehicleName } from "./words.js";

/** @type {Record<string, [rows: number, columns: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function legend() {
  return h(
    "p",
    { class: "legend muted", "aria-hidden": "true" },
    h("span", "", h("i", "seat free"), "Free"),
    h("span", "", h("i", "seat taken"), "Taken"),
    h("span", "", h("i", "seat mine", icon("check")), "Yours"),
  );
}

/**
 * @param {VehicleSeats} plan
 * @param {(seat: Seat) => unknown} onTap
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

    /** @param {Seat[]} fresh */
    show(fresh) {
      seats = fresh;
      fill(count, `${seats.filter((seat) => seat.passenger === null).length} free`);
      seats.forEach((seat, index) => drawSeat(buttons[index], seat));
    },
  };
}

/**
 * @param {HTMLElement} element
 * @param {Seat} seat
 */
function drawSeat(element, { vehicle, seat, passenger, mine }) {
  const label = `${seat} ${passenger ?? "free"}${mine ? ", yours" : ""}, on ${vehicle}`;
  if (element.getAttribute("aria-label") === label) return;
  set(element, {
    class: `seat ${mine ? "mine" : passenger === null ? "free" : "taken"}`,
    "aria-label": label,
  });
  fill(element, h("b", "", seat, mine && icon("check")), " ", h("span", "", passenger));
}
