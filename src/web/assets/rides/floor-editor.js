// A vehicle's floor, whose seats are tapped in and out.

import { moveByArrows } from "../ui/arrows.js";
import { fill, h, set, styled } from "../ui/dom.js";
import { tick } from "../ui/forms.js";
import { actions, button } from "../ui/parts.js";
import { say } from "../words/say.js";

const [SEAT, KEPT, GAP] = ["o", "x", "_"];
/** @type {Record<string, string>} */
const STATES = { [SEAT]: "free", [KEPT]: "kept", [GAP]: "gap" };
/** The server's limits. */
const [MOST_ROWS, WIDEST] = [100, 26];

export function floorEditor() {
  /** @type {string[][]} */
  let floor = [];
  /** @type {HTMLElement[][]} */
  let spots = [];
  const plan = h("div", { class: "floor", "data-rapid": true });
  const count = h("strong", { role: "status" });
  const keeping = tick(say("tap_to_keep_back"), "keeping");

  /** @param {string[][]} rows */
  function show(rows) {
    if (rows.length === 0 || rows.length > MOST_ROWS) return;
    if (rows[0].length === 0 || rows[0].length > WIDEST) return;
    floor = rows;
    spots = rows.map((signs, row) => signs.map((_, position) => spot(row, position)));
    moveByArrows(
      spots.flatMap((line, row) => line.map((element, position) => ({ element, row, position }))),
    );
    fill(styled(plan, { columns: rows[0].length }), spots);
    rows.forEach((_, row) => letter(row));
  }

  /** @type {(row: number, position: number) => HTMLElement} */
  function spot(row, position) {
    const element = h("button", { type: "button" });
    element.addEventListener("click", () => {
      const sign = floor[row][position];
      if (keeping.querySelector(":checked")) floor[row][position] = sign === KEPT ? SEAT : KEPT;
      else floor[row][position] = sign === GAP ? SEAT : GAP;
      letter(row);
    });
    return element;
  }

  /** @param {number} row Its seats are lettered from the left, skipping gaps. */
  function letter(row) {
    let next = "A".charCodeAt(0);
    floor[row].forEach((sign, position) => {
      const seat = sign === GAP ? "" : `${row + 1}${String.fromCharCode(next++)}`;
      const state = STATES[sign];
      const label = say("spoken_spot", { state, seat, row: row + 1, position: position + 1 });
      set(spots[row][position], { class: `spot ${state}`, "aria-label": label });
      fill(spots[row][position], seat);
    });
    const seats = floor.flat().filter((sign) => sign !== GAP);
    const kept = seats.filter((sign) => sign === KEPT).length;
    fill(count, say("seats_on_the_floor", { seats: seats.length, kept }));
  }

  /** The back row is often unlike the rest, so rows come and go in front of it. */
  function lengthened() {
    return floor.toSpliced(-1, 0, [...(floor.at(-2) ?? floor[0])]);
  }

  /** @type {(label: string, changed: () => string[][]) => HTMLElement} */
  const resizer = (label, changed) => button(label, () => show(changed()), { rapid: true });
  return {
    element: h(
      "div",
      "stack tight",
      count,
      h("small", "muted", say("floor_help")),
      keeping,
      h("div", "scrolls", plan),
      actions(
        resizer(say("add_a_row"), lengthened),
        resizer(say("remove_a_row"), () => floor.toSpliced(-2, 1)),
        resizer(say("wider_label"), () => floor.map((row) => [...row, GAP])),
        resizer(say("narrower_label"), () => floor.map((row) => row.slice(0, -1))),
      ),
    ),

    /** @param {string[]} rows */
    start: (rows) => show(rows.map((row) => [...row])),
    layout: () => floor.map((row) => row.join("")).join("/"),
  };
}
