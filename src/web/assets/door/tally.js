// A door list as it stands on this phone: the server's, with what is still unsent on top.

import { amountOf, minor } from "../words/money.js";

/** @typedef {"out" | "home"} Leg */
/**
 * @typedef {object} Count
 * @property {boolean | null} present
 * @property {boolean} isUnsent
 * @property {boolean} isExpected For the journey home, only those who rode out are.
 */
/** @typedef {Api.DoorLine & Count} Passenger */
/** @typedef {Api.Balance & {isUnsent: boolean}} Debt */
/** @typedef {Map<string, {key: string, amount: string}>} Till The last cash from each payer. */

/**
 * @param {Api.DoorList} list
 * @param {import("../offline/outbox.js").Deed[]} unsent
 * @param {Leg} leg
 */
export function tally(list, unsent, leg) {
  const lines = new Map(
    list.passengers.map((line) => [line.booking, { ...line, isUnsent: false }]),
  );
  /** @type {Map<string | null, Debt>} */
  const debts = new Map(list.balances.map((it) => [it.member, { ...it, isUnsent: false }]));
  for (const { act, undone } of unsent) {
    const line = lines.get(act.booking);
    const debt = line && debts.get(line.payer);
    if (act.cash || undone) {
      if (!debt) continue;
      debt.owes = amountOf(
        minor(debt.owes) - minor(act.cash ?? "0") + minor(undone ?? "0"),
        debt.owes,
      );
      debt.isUnsent = true;
    } else if (line) {
      line[act.leg === "home" ? "returned" : "boarded"] = act.present ?? null;
      line.isUnsent ||= act.leg === leg;
    }
  }
  const all = [...lines.values()];
  // A vehicle whose door nobody kept in the morning is taken to have left full.
  const counted = new Set(all.filter(({ boarded }) => boarded).map(({ vehicle }) => vehicle));
  /** @type {Passenger[]} */
  const passengers = all.map((line) => {
    const rodeOut = line.boarded ?? !counted.has(line.vehicle);
    const isExpected = leg === "out" ? line.status === "booked" : rodeOut;
    return { ...line, present: leg === "out" ? line.boarded : line.returned, isExpected };
  });
  return { passengers, debts };
}

/**
 * So that unsent cash can still be undone after a reload.
 * @param {Api.DoorList} list
 * @param {import("../offline/outbox.js").Deed[]} unsent
 */
export function tillOf(list, unsent) {
  /** @type {Till} */
  const till = new Map();
  for (const { act } of unsent) {
    const payer = list.passengers.find(({ booking }) => booking === act.booking)?.payer;
    if (payer && act.cash) till.set(payer, { key: act.key, amount: act.cash });
    else if (payer && act.undoes) till.delete(payer);
  }
  return till;
}

/**
 * A party's debt stands once: beside its payer, or else beside its first passenger.
 * @param {Passenger[]} passengers
 */
export function debtBearers(passengers) {
  const payers = passengers.filter(({ member, payer }) => member === payer);
  // The last entry for a payer wins.
  return new Map([...payers, ...passengers].reverse().map((it) => [it.payer, it]));
}

/** @param {Passenger} passenger */
export function isMissing({ present, isExpected }) {
  return present === null && isExpected;
}

/** @param {Debt | undefined} debt */
export function isOwing(debt) {
  return debt !== undefined && minor(debt.owes) > 0n;
}
