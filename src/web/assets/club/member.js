// One member's record, and what admins do with a member.

import { detailsSection } from "../account/details.js";
import { mailSection } from "../account/mail-choice.js";
import { path } from "../client/addresses.js";
import { call, isRefusal } from "../client/api.js";
import { may, me, refresh, setMember } from "../client/session.js";
import { gameRows } from "../games/games.js";
import { LEADERBOARDS, figureLink, figuresOf } from "../standings/leaderboards.js";
import { Consent } from "../ui/consent.js";
import { askFirst, openDialog, report } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import {
  actions,
  button,
  empty,
  heading,
  linkButton,
  row,
  rows,
  section,
  stat,
} from "../ui/parts.js";
import { day } from "../words/figures.js";
import { dotted } from "../words/lists.js";
import { say } from "../words/say.js";
import { codeSlips } from "./codes.js";
import { leavingTools } from "./leaving.js";

const LISTS = {
  games: say("all_their_games_label"),
  results: say("results_label"),
  tournaments: say("tournaments_label"),
  leagues: say("leagues_label"),
};

/** @type {Page} */
export async function recordPage({ params: [id] }) {
  const record = await call("GET /api/members/{id}", { id });
  const { club, matches, recent_games: games } = record;
  const standings = [...record.standings, ...(matches ? [{ ...matches, game: "matches" }] : [])];
  const facts = [
    record.id,
    record.admin && say("fact_admin"),
    record.removed && say("fact_removed"),
    say("fact_joined", { day: day(record.joined_at) }),
  ];
  return h(
    "div",
    "stack",
    heading(record.name, {
      back: [say("all_members_label"), "#/members"],
      note: dotted(...facts),
    }),
    !record.erased && detailsSection(record, record.removed),
    club &&
      h(
        "dl",
        "stats",
        stat(say("club_rank_label"), club.rank),
        stat(say("points_label"), figureLink("club", club, "score")),
        stat(say("games_label"), figureLink("club", club, "games")),
      ),
    standings.length > 0 ? rows(standings.map(standingRow)) : empty(say("record_without_games")),
    games.length > 0 && section(say("recent_games_label"), gameRows(games)),
    actions(
      Object.entries(LISTS).map(([list, label]) =>
        linkButton(label, path`#/${list}?member=${record.id}`, {
          kind: "quiet",
        }),
      ),
    ),
    !record.removed && (await mailSection(record.id)),
    adminTools(record),
  );
}

/** @param {Api.MemberRecord} record */
function adminTools(record) {
  const changes = [
    may("reset_passwords") && button(say("give_a_reset_code"), () => issueCode(record)),
    may("promote_members") &&
      button(record.admin ? say("take_admin_rights_away") : say("make_admin_label"), () =>
        setAdmin(record, !record.admin),
      ),
  ];
  const tools = [
    ...(record.removed ? [] : changes),
    may("see_log") && linkButton(say("open_the_log"), path`#/log?member=${record.id}`),
    ...leavingTools(record),
  ];
  return tools.some(Boolean) && section(say("admins_tools_label"), actions(tools));
}

/** @param {Api.Standing & {game: string}} standing */
function standingRow(standing) {
  const { title } = LEADERBOARDS[standing.game];
  const figures = figuresOf(standing.game).filter(([name]) => standing[name] !== null);
  return row({
    lead: h("span", "emblem", h("span", "unseen", say("rank_label"), " "), standing.rank),
    title: h("a", { href: `#/leaderboards/${standing.game}` }, title),
    note: figures.map(([name, label], place) => [
      place > 0 && " · ",
      h("span", "whole", label, "\u00a0", figureLink(standing.game, standing, name)),
    ]),
  });
}

/** @param {Api.Member} member */
async function issueCode({ id, name }) {
  const consent = new Consent(say("ask_to_replace_the_code"), say("replace_the_code"));
  const issued = await consent
    .send((agreed) => call("POST /api/members/{id}/reset", { id, agreed }))
    .catch((error) => (isRefusal(error, "declined") ? null : Promise.reject(error)));
  if (issued) openDialog(say("code_for_member", { name }), await codeSlips([issued]));
}

/**
 * @param {Api.Member} member
 * @param {boolean} admin
 */
async function setAdmin({ id, name }, admin) {
  const title = admin ? say("ask_to_promote", { name }) : say("ask_to_demote", { name });
  const changed = await askFirst(title, say("about_admin_rights"), say("change_their_rights"), () =>
    call("PATCH /api/members/{id}", { id, admin }),
  );
  if (!changed) return;
  if (changed.id === me().id) setMember(changed);
  refresh();
  report(say("rights_changed", { admin, name }), changed.warnings);
}
