// Writing in the cash book.

import { call, isRefusal } from "../client/api.js";
import { refresh } from "../client/session.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { field, select, sideBySide } from "../ui/forms.js";
import { memberField } from "../ui/member-field.js";
import { toast } from "../ui/messages.js";
import { minor, money, unsigned } from "../words/money.js";
import { say } from "../words/say.js";

/** @param {Api.Receipt | undefined} receipt */
function conclude(receipt) {
  if (!receipt) return;
  const { kind, name, amount, currency } = receipt;
  toast(say("entry_is_made", { kind, name, sum: money(unsigned(amount), currency) }));
  refresh();
}

/**
 * Settles a balance whole. It is refused if someone else has recorded something meanwhile.
 * @param {Api.Balance} balance
 * @param {number} [trip]
 */
export async function settleUp({ member, owes }, trip) {
  const request = { member, trip, amount: unsigned(owes), refund: minor(owes) < 0n, seen: owes };
  try {
    conclude(await call("POST /api/entries", request));
  } catch (error) {
    if (isRefusal(error, "stale")) refresh();
    throw error;
  }
}

/** @param {{trip?: number, member?: string}} subject */
export async function recordMoney({ trip, member }) {
  const fields = [
    memberField(say("members_id_label"), "member", { value: member }),
    sideBySide(
      select(say("kind_label"), "kind", [
        ["payment", say("payment_label")],
        ["refund", say("refund_label")],
      ]),
      field(say("amount_label"), "amount", { inputmode: "decimal", required: true }),
    ),
    field(say("entry_note_label"), "note"),
  ];
  conclude(
    await ask(say("record_money"), { fields, submit: say("record_it") }, (answers) =>
      call("POST /api/entries", {
        member: answers.text("member"),
        amount: answers.text("amount"),
        refund: answers.text("kind") === "refund",
        note: answers.optional("note"),
        trip,
      }),
    ),
  );
}

/**
 * @param {Api.CashEntry} entry
 * @param {{question: string, submit: string}} words
 * @param {(note: string | undefined) => Promise<Api.Receipt>} send
 */
async function correct({ name, text, amount, currency }, { question, submit }, send) {
  const subject = say("entry_in_full", { name, text, sum: money(unsigned(amount), currency) });
  const fields = [h("p", "", subject), field(say("entry_note_label"), "note")];
  conclude(
    await ask(question, { fields, submit, kind: "danger" }, (answers) =>
      send(answers.optional("note")),
    ),
  );
}

/** @param {Api.CashEntry} entry */
export function reverse(entry) {
  return correct(entry, { question: say("ask_to_reverse"), submit: say("reverse_it") }, (note) =>
    call("POST /api/entries/{id}/reverse", { id: entry.id, note }),
  );
}

/** @param {Api.CashEntry} charge */
export function waive(charge) {
  return correct(charge, { question: say("ask_to_waive"), submit: say("waive_it") }, (note) =>
    call("POST /api/bookings/{id}/waive", { id: Number(charge.booking), note }),
  );
}
