// What the lists of tournaments and of leagues share.

import { path, withQuery } from "../client/addresses.js";
import { call } from "../client/api.js";
import { me } from "../client/session.js";
import { h } from "../ui/dom.js";
import { badge, emblem, heading, row, rows, tabs } from "../ui/parts.js";
import { figure, moment } from "../words/figures.js";
import { dotted } from "../words/lists.js";
import { say } from "../words/say.js";

/** @param {Api.Tournament} tournament */
export function players({ first, first_name, second, second_name }) {
  if (second && first_name === second_name)
    return [first, second].map((id) => say("name_with_id", { name: first_name, id }));
  return [first_name, second_name ?? say("the_house_label")];
}

/**
 * The heading, and the way to the other lists.
 * @param {"tournaments" | "leagues"} kind
 * @param {string} note
 * @param {string | null} member Whose they are, unless they are the whole club's.
 */
export async function listTop(kind, note, member) {
  const player = member ? await call("GET /api/members/{id}", { id: member }) : null;
  const list = `#/${kind}`;
  const title = player
    ? say("list_title_of_member", { kind, name: player.name })
    : kind === "leagues"
      ? say("leagues_label")
      : say("tournaments_label");
  return [
    heading(title, {
      back: player
        ? [player.name, path`#/members/${player.id}`]
        : [say("all_games_label"), "#/play"],
      note,
    }),
    tabs(
      say("lists_label"),
      [
        [say("tournaments_label"), withQuery("#/tournaments", { member })],
        [say("leagues_label"), withQuery("#/leagues", { member })],
        member
          ? [say("everyones_label"), list]
          : [say("only_mine_label"), withQuery(list, { member: me().id })],
      ],
      withQuery(list, { member }),
    ),
  ];
}

/** @param {Api.Tournament[]} tournaments */
export function tournamentRows(tournaments) {
  return rows(tournaments.map(tournamentRow));
}

/** @param {Api.Tournament} tournament */
function tournamentRow(tournament) {
  const { id, game, wins, league, ranked, played_at, void_reason } = tournament;
  const [first, second] = players(tournament);
  return row({
    href: `#/tournaments/${id}`,
    lead: emblem("cards"),
    title: [first, " ", h("span", "whole", `${figure(wins[0])} – ${figure(wins[1])}`), " ", second],
    note: [
      dotted(say("card_game_title", { game }), moment(played_at)),
      " ",
      league !== null && badge(say("league_label")),
      " ",
      !ranked && badge(say("practice_label")),
      void_reason !== null && badge(say("void_badge"), "bad"),
    ],
  });
}
