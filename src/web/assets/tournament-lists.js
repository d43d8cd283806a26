// What the lists of tournaments and of leagues share.

import { get, path, withQuery } from "./api.js";
import { h } from "./dom.js";
import { badge, emblem, heading, row, rows, tabs } from "./parts.js";
import { me } from "./session.js";
import { capitalised, figure, moment } from "./words.js";

/** @param {Tournament} tournament */
export function players({ first_name, second_name }) {
  return [first_name, second_name ?? "The house"];
}

/**
 * The heading, and the way to the other lists.
 * @param {"Tournaments" | "Leagues"} title
 * @param {string} note
 * @param {string | null} member Whose they are, unless they are the whole club's.
 */
export async function listTop(title, note, member) {
  /** @type {Member | null} */
  const player = member ? await get(path`members/${member}`) : null;
  const list = `#/${title.toLowerCase()}`;
  return [
    heading(player ? `${title} of ${player.name}` : title, {
      back: player ? [player.name, path`#/members/${player.id}`] : ["All games", "#/play"],
      note,
    }),
    tabs(
      "Lists",
      [
        ["Tournaments", withQuery("#/tournaments", { member })],
        ["Leagues", withQuery("#/leagues", { member })],
        member ? ["Everyone's", list] : ["Only mine", withQuery(list, { member: me().id })],
      ],
      title,
    ),
  ];
}

/** @param {Tournament[]} tournaments */
export function tournamentRows(tournaments) {
  return rows(tournaments.map(tournamentRow));
}

/** @param {Tournament} tournament */
function tournamentRow(tournament) {
  const { id, game, wins, league, ranked, played_at, void_reason } = tournament;
  const [first, second] = players(tournament);
  return row({
    href: `#/tournaments/${id}`,
    lead: emblem("cards"),
    title: [
      `${first} `,
      h("span", "whole", `${figure(wins[0])} – ${figure(wins[1])}`),
      ` ${second}`,
    ],
    note: [
      `${capitalised(game)} · ${moment(played_at)} `,
      league !== null && badge("League"),
      " ",
      !ranked && badge("Practice"),
      void_reason !== null && badge("Void", "bad"),
    ],
  });
}
