// Balances and entries, as rows.

import { path } from "../client/addresses.js";
import { may } from "../client/session.js";
import { fill, h, sentence } from "../ui/dom.js";
import { actions, badge, button, empty, linkButton, row, rows } from "../ui/parts.js";
import { moment } from "../words/figures.js";
import { dotted } from "../words/lists.js";
import { minor, money, unsigned } from "../words/money.js";
import { standingLabels } from "../words/namesakes.js";
import { say } from "../words/say.js";
import { reverse, settleUp, waive } from "./recording.js";

const ENTRIES_AT_A_TIME = 30;

/**
 * In the server's order, so that a row stays where it is when it is paid.
 * @param {Api.Balance[]} balances
 * @param {number} [trip]
 */
export function balanceRows(balances, trip) {
  const label = standingLabels(balances);
  /** @param {Api.Balance} balance */
  function line(balance) {
    const { member, owes, currency } = balance;
    const [units, sum, title] = [minor(owes), money(unsigned(owes), currency), label(balance)];
    const words = units > 0n ? say("mark_as_paid") : say("mark_as_refunded");
    return row({
      title: may("keep_cash_book") ? h("a", { href: path`#/money/${member}` }, title) : title,
      note: units !== 0n && say("balance_note", { is_a_debt: units > 0n, sum }),
      end:
        units === 0n
          ? badge(say("settled_label"), "good")
          : button(words, () => settleUp(balance, trip)),
    });
  }
  return balances.length > 0 ? rows(balances.map(line)) : empty(say("nothing_in_the_cash_book"));
}

/**
 * Newest first.
 * @param {Api.CashEntry[]} entries Oldest first.
 * @param {{mayWaive: boolean, withNames: boolean}} look
 */
export function entryRows(entries, { mayWaive, withNames }) {
  const lastOfBooking = new Map(entries.map((entry) => [entry.booking, entry]));
  /** @param {Api.CashEntry} entry */
  function line(entry) {
    const { id, at, by, name, text, note, amount, balance, currency, booking } = entry;
    const isCharged =
      booking !== null && lastOfBooking.get(booking) === entry && minor(amount) > 0n;
    return row({
      title: h("span", "plain", withNames && h("strong", "", name, " "), sentence(text)),
      note: h(
        "div",
        "entry",
        dotted(say("entry_number", { id: String(id) }), moment(at), by, note),
        " ",
        entry.reversed_by !== null && badge(say("reversed_label")),
        entry.can_reverse && actions(button(say("reverse_label"), () => reverse(entry))),
        mayWaive && isCharged && actions(button(say("waive_label"), () => waive(entry))),
      ),
      end: h(
        "span",
        "sum",
        money(amount, currency),
        balance !== null &&
          h("small", "muted", say("balance_after", { sum: money(balance, currency) })),
      ),
    });
  }
  if (entries.length === 0) return empty(say("nothing_in_the_cash_book"));
  const list = h("div");
  let shown = 0;
  const more = button(say("show_more_label"), showMore);
  function showMore() {
    shown += ENTRIES_AT_A_TIME;
    fill(list, rows(entries.slice(-shown).reverse().map(line)));
    more.hidden = shown >= entries.length;
  }
  showMore();
  return h("div", "stack tight", list, more);
}

/** @param {Record<string, string>} query */
export function download(query) {
  const href = `/api/entries.xlsx?${new URLSearchParams(query)}`;
  return linkButton(
    say("download_workbook_label"),
    { href, download: "cash-book.xlsx" },
    { icon: "download" },
  );
}
