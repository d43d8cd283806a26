// Leaving the club.

import { call } from "../client/api.js";
import { may, refresh } from "../client/session.js";
import { askFirst, report } from "../ui/dialogs.js";
import { button } from "../ui/parts.js";
import { listed } from "../words/lists.js";
import { say } from "../words/say.js";

/** @param {Api.MemberRecord} record */
export function leavingTools(record) {
  return [
    !record.removed &&
      may("remove_members") &&
      button(say("remove_from_the_club"), () => remove(record), { kind: "wary" }),
  ];
}

/** @param {Api.Member} member */
async function remove({ id, name }) {
  const removal = await askFirst(
    say("ask_to_remove", { name }),
    say("about_member_removal"),
    say("remove_label"),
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
