// Leaving the club.

import { call } from "../client/api.js";
import { may, refresh, rename } from "../client/session.js";
import { askFirst, report } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { problem } from "../ui/messages.js";
import { button } from "../ui/parts.js";
import { listed } from "../words/lists.js";
import { minor, money, unsigned } from "../words/money.js";
import { say } from "../words/say.js";

/** @param {Api.MemberRecord} record */
export function leavingTools(record) {
  if (record.erased) return [];
  return [
    may("remove_members") &&
      (record.removed
        ? button(say("restore_to_the_club"), () => restore(record))
        : button(say("remove_from_the_club"), () => remove(record), { kind: "wary" })),
    may("erase_members") && button(say("erase_label"), () => erase(record), { kind: "wary" }),
  ];
}

/** @param {Api.Member} member */
async function restore({ id, name }) {
  await call("POST /api/members/{id}/restore", { id });
  refresh();
  report(say("member_is_restored", { name }), []);
}

/** @param {Api.Member} member */
async function erase({ id, name, joined_at }) {
  const { owes, currency } = await call("GET /api/members/{id}/account", { id });
  const units = minor(owes ?? "0");
  const balance =
    owes &&
    currency &&
    units !== 0n &&
    problem(
      say("erasing_with_a_balance", {
        is_a_debt: units > 0n,
        name,
        sum: money(unsigned(owes), currency),
      }),
    );
  const erasure = await askFirst(
    say("ask_to_erase", { name }),
    [balance, h("p", "", say("about_erasure")), h("p", "", say("erasure_spares_backups"))],
    say("erase_for_good"),
    () => call("POST /api/members/{id}/erasure", { id, joined_at }),
  );
  if (!erasure) return;
  // Their ID is in this page's address, which the browser's history would keep.
  rename("#/members");
  refresh();
  report(say("member_is_erased"), erasure.warnings);
}

/** @param {Api.Member} member */
async function remove({ id, name }) {
  const removal = await askFirst(
    say("ask_to_remove_from_the_club", { name }),
    say("about_member_removal"),
    say("remove_member_label"),
    () => call("DELETE /api/members/{id}", { id }),
  );
  if (!removal) return;
  const lines = removal.changes.map((change) => change.text);
  if (removal.games_resigned > 0)
    lines.push(say("removal_resigned_games", { games: removal.games_resigned }));
  if (removal.vehicles.length > 0)
    lines.push(
      say("removal_passed_vehicles", { heir: removal.heir, vehicles: listed(removal.vehicles) }),
    );
  refresh();
  report(say("member_is_removed", { name }), lines);
}
