// The cash book's pages: the club's balances, one member's statement, and one trip's money.

import { call, wholeList } from "../client/api.js";
import { may, me } from "../client/session.js";
import { accountCard } from "../rides/account-card.js";
import { ridesHeading } from "../rides/heading.js";
import { routeAndDeparture, tripName } from "../rides/names.js";
import { h } from "../ui/dom.js";
import { actions, button, heading, section, stat } from "../ui/parts.js";
import { money } from "../words/money.js";
import { say } from "../words/say.js";
import { balanceRows, download, entryRows } from "./lists.js";
import { recordMoney } from "./recording.js";

/** @param {{trip?: number, member?: string}} subject */
function recorder(subject) {
  return button(say("record_money"), () => recordMoney(subject), { icon: "plus" });
}

/** @type {Page} */
export async function moneyPage() {
  if (!may("keep_cash_book"))
    return h("div", "stack", ridesHeading("#/money"), (await statement(me().id)).parts);
  const balances = await wholeList("GET /api/balances", {});
  return h(
    "div",
    "stack",
    ridesHeading("#/money"),
    actions(recorder({}), download({ everyone: "true" })),
    balanceRows(balances),
  );
}

/** @type {Page} */
export async function statementPage({ params: [id] }) {
  const { name, parts } = await statement(id);
  return h("div", "stack", heading(name, { back: [say("money_label"), "#/money"] }), parts);
}

/** @param {string} member */
async function statement(member) {
  const [account, entries] = await Promise.all([
    call("GET /api/members/{id}/account", { id: member }),
    wholeList("GET /api/entries", { member }),
  ]);
  const keepsIt = may("keep_cash_book");
  const parts = [
    accountCard(account, keepsIt && recorder({ member: account.member })),
    section(say("statement_label"), entryRows(entries, { mayWaive: keepsIt, withNames: false })),
    entries.length > 0 && actions(download({ member })),
  ];
  return { name: account.name, parts };
}

/** @type {Page} */
export async function tripMoneyPage({ params }) {
  const id = Number(params[0]);
  const [trip, balances, entries] = await Promise.all([
    call("GET /api/trips/{id}", { id }),
    wholeList("GET /api/balances", { trip: id }),
    wholeList("GET /api/entries", { trip: id }),
  ]);
  const { takings } = trip;
  return h(
    "div",
    "stack",
    heading(tripName(trip), {
      back: [say("back_to_the_trip"), `#/rides/${id}`],
      note: routeAndDeparture(trip),
    }),
    takings && [
      takingsOf(takings),
      actions(recorder({ trip: id }), download({ trip: String(id) })),
      section(say("who_has_paid"), balanceRows(balances, id)),
    ],
    section(
      say("entries_label"),
      entryRows(entries, { mayWaive: trip.can_take_cash, withNames: true }),
    ),
  );
}

/** @param {Api.Takings} takings */
function takingsOf({ charged, collected, outstanding, to_refund, currency }) {
  return h(
    "dl",
    "stats takings",
    stat(say("charged_label"), money(charged, currency)),
    stat(say("collected_label"), money(collected, currency)),
    stat(say("outstanding_label"), money(outstanding, currency)),
    stat(say("to_refund_label"), money(to_refund, currency)),
  );
}
