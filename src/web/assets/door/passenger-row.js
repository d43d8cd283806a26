// One passenger at the door: a large tick, a phone, and what their payer still owes.

import { Refusal, newKey } from "../client/api.js";
import { post } from "../offline/outbox.js";
import { passengerName } from "../rides/names.js";
import { ask } from "../ui/dialogs.js";
import { fill, h, set } from "../ui/dom.js";
import { field } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { actions, badge, button, dialled, linkButton, livePart } from "../ui/parts.js";
import { dotted } from "../words/lists.js";
import { minor, money, plainAmount, unsigned } from "../words/money.js";
import { say } from "../words/say.js";
import { isOwing } from "./tally.js";

/** @typedef {import("./tally.js").Passenger} Passenger */
/** @typedef {import("./tally.js").Debt} Debt */
/** @typedef {import("./tally.js").Till} Till */

/**
 * It is changed in place, so that the focus stays, and a tap on it counts.
 * @param {number} trip
 * @param {import("./tally.js").Leg} leg
 * @param {Till} till
 */
export function passengerRow(trip, leg, till) {
  /** @type {Passenger} */
  let shown;
  let face = "";
  const tick = h("button", { type: "button", class: "door-tick" });
  const [tools, cash] = [livePart(), livePart()];
  const element = h("li", "door-row", tick, tools.element, cash.element);

  /** @param {boolean | null} present */
  function mark(present) {
    const words = say("deed_of_a_tick", { passenger: shown.passenger, present: String(present) });
    post({ trip, booking: shown.booking, leg, present, seen: shown.present }, { words });
  }
  tick.addEventListener("click", () => mark(shown.present ? null : true));

  return {
    element,
    /** @type {(passenger: Passenger, debt: Debt | undefined) => void} */
    show(passenger, debt) {
      shown = passenger;
      const { present, phone } = passenger;
      if (face !== JSON.stringify(passenger)) drawTick(tick, passenger);
      face = JSON.stringify(passenger);
      tools.show(
        [present, phone, passenger.isExpected],
        () => present !== true && toolsFor(passenger, mark),
      );
      const taken = debt && till.get(debt.member);
      cash.show(
        [debt, taken],
        () => debt && cashLine({ trip, booking: passenger.booking }, debt, till),
      );
    },
  };
}

/**
 * @param {HTMLElement} tick
 * @param {Passenger} passenger
 */
function drawTick(tick, passenger) {
  const { present, isUnsent, isExpected, status, seat, note } = passenger;
  set(tick, { "aria-pressed": String(present === true), "data-absent": present === false });
  const didNotRide = status === "booked" && !isExpected && present === null;
  fill(
    tick,
    h(
      "span",
      isUnsent ? "box unsent" : "box",
      present !== null && icon(present ? "check" : "close"),
    ),
    h(
      "span",
      "grow",
      h("strong", "", passengerName(passenger)),
      " ",
      h(
        "span",
        "muted",
        dotted(
          status === "booked" && seat,
          present === false && say("absent_label"),
          didNotRide && say("did_not_ride_out"),
          note,
        ),
        " ",
        isUnsent && badge(say("unsent_label"), "warn"),
      ),
    ),
  );
}

/**
 * @param {Passenger} passenger
 * @param {(present: boolean | null) => void} mark
 */
function toolsFor({ passenger, present, isExpected, phone, phone_of }, mark) {
  const href = phone && dialled(phone);
  const label = say("phone_someone", { name: phone_of ?? passenger, phone: phone ?? "" });
  return actions(
    href && linkButton(label, href, { kind: "bare", icon: "phone" }),
    present === false
      ? button(say("undo_mark"), () => mark(null))
      : isExpected && button(say("absent_label"), () => mark(false)),
  );
}

/**
 * @param {Pick<Api.DoorAct, "trip" | "booking">} place
 * @param {Debt} debt
 * @param {Till} till
 */
function cashLine(place, debt, till) {
  const { member, name, owes, currency } = debt;
  const taken = till.get(member);

  /** @param {string} amount */
  function take(amount) {
    const [key, words] = [newKey(), say("deed_of_cash", { name, sum: money(amount, currency) })];
    till.set(member, { key, amount });
    post({ ...place, key, cash: amount }, { words });
  }

  /** @param {{key: string, amount: string}} mistake */
  function undo({ key, amount }) {
    till.delete(member);
    const words = say("deed_of_undoing", { name, sum: money(amount, currency) });
    post({ ...place, undoes: key }, { words, undone: amount });
  }

  function takeAnother() {
    const fields = field(say("amount_label"), "amount", { inputmode: "decimal", required: true });
    return ask(say("cash_from", { name }), { fields, submit: say("record_it") }, (answers) => {
      const amount = plainAmount(answers.text("amount"), owes);
      if (!amount)
        throw new Refusal({
          code: "invalid_input",
          message: say("write_a_plain_amount", { example: unsigned(owes) }),
        });
      take(amount);
    });
  }

  const sum = money(unsigned(owes), currency);
  const words = [
    taken && say("cash_was_taken", { sum: money(taken.amount, currency) }),
    isOwing(debt) && say("payer_owes", { name, sum }),
    minor(owes) < 0n && say("payer_is_owed", { name, sum }),
  ];
  return (
    (words.some(Boolean) || debt.isUnsent) &&
    h(
      "div",
      "actions door-cash",
      h("span", "grow", dotted(...words), " ", debt.isUnsent && badge(say("unsent_label"), "warn")),
      taken && button(say("undo_mark"), () => undo(taken)),
      isOwing(debt) && [
        button(say("another_amount"), takeAnother, { kind: "bare", icon: "edit" }),
        button(say("take_sum", { sum }), () => take(owes), { icon: "cash" }),
      ],
    )
  );
}
