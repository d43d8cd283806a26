// One member's record, and what admins do with a member.

import { call, get, path, post } from "./api.js";
import { codeSlips } from "./codes.js";
import { askFirst, openDialog, report } from "./dialogs.js";
import { h } from "./dom.js";
import { gameRows } from "./games.js";
import { LEADERBOARDS, figureLink } from "./leaderboards.js";
import { toast } from "./messages.js";
import { actions, button, empty, heading, linkButton, row, rows, section, stat } from "./parts.js";
import { me, refresh, setMember } from "./session.js";
import { counted, day } from "./words.js";

const LISTS = {
  games: "All games",
  results: "Results",
  tournaments: "Tournaments",
  leagues: "Leagues",
};

/** @type {Page} */
export async function recordPage({ params: [id] }) {
  /** @type {MemberRecord} */
  const record = await get(path`members/${id}`);
  const { club, standings, recent_games: games } = record;
  const facts = [
    record.id,
    record.admin && "admin",
    record.removed && "removed",
    `joined ${day(record.joined_at)}`,
  ];
  return h(
    "div",
    "stack",
    heading(record.name, {
      back: ["All members", "#/members"],
      note: facts.filter(Boolean).join(" · "),
    }),
    club
      ? [
          h(
            "dl",
            "stats",
            stat("Club rank", club.rank),
            stat("Points", figureLink("club", club, "score")),
            stat("Games", figureLink("club", club, "games")),
          ),
          rows(standings.map(standingRow)),
        ]
      : empty("No ranked games yet."),
    games.length > 0 && section("Recent games", gameRows(games)),
    actions(
      Object.entries(LISTS).map(([list, label]) =>
        linkButton(label, path`#/${list}?member=${record.id}`, {
          kind: "quiet",
        }),
      ),
    ),
    me().admin &&
      !record.removed &&
      section(
        "Admin",
        actions(
          button("Give a reset code", () => issueCode(record)),
          button(record.admin ? "Take admin rights away" : "Make admin", () =>
            setAdmin(record, !record.admin),
          ),
          button("Remove from the club", () => remove(record), { kind: "wary" }),
        ),
      ),
  );
}

/** @param {Standing & {game: string}} standing */
function standingRow(standing) {
  const { title, columns } = LEADERBOARDS[standing.game];
  const figures = Object.entries(columns).filter(([name]) => standing[name] !== null);
  return row({
    lead: h("span", "emblem", h("span", "unseen", "Rank "), standing.rank),
    title: h("a", { href: `#/leaderboards/${standing.game}` }, title),
    note: figures.map(([name, label], place) => [
      place > 0 && " · ",
      h("span", "whole", `${label}\u00a0`, figureLink(standing.game, standing, name)),
    ]),
  });
}

/** @param {Member} member */
async function issueCode({ id, name }) {
  openDialog(`A code for ${name}`, codeSlips([await post(path`members/${id}/reset`)]));
}

/**
 * @param {Member} member
 * @param {boolean} admin
 */
function setAdmin({ id, name }, admin) {
  const title = admin ? `Make ${name} an admin?` : `Take admin rights from ${name}?`;
  return askFirst(
    title,
    "Admins manage every trip, member and setting.",
    "Change their rights",
    async () => {
      /** @type {Member} */
      const changed = await call("PATCH", path`members/${id}`, { admin });
      if (changed.id === me().id) setMember(changed);
      toast(`${name} is ${admin ? "now" : "no longer"} an admin.`);
      refresh();
    },
  );
}

/** @param {Member} member */
async function remove({ id, name }) {
  /** @type {Removal | undefined} */
  const removal = await askFirst(
    `Remove ${name}?`,
    "Their seats ahead are freed, their open games are resigned, and their vehicles pass to an admin. This cannot be undone.",
    "Remove",
    () => call("DELETE", path`members/${id}`),
  );
  if (!removal) return;
  const lines = removal.changes.map((change) => change.text);
  if (removal.games_resigned > 0)
    lines.push(`Resigned: ${counted(removal.games_resigned, "open game")}.`);
  if (removal.vehicles.length > 0)
    lines.push(`${removal.heir} now owns ${removal.vehicles.join(", ")}.`);
  refresh();
  report(`${name} is removed`, lines);
}
