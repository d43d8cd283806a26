// The seasons, and their champions.

import { withQuery } from "../client/addresses.js";
import { call } from "../client/api.js";
import { may, refresh } from "../client/session.js";
import { ask, askFirst } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { field, sideBySide } from "../ui/forms.js";
import { actions, badge, button, heading, linkButton, memberLink, paged } from "../ui/parts.js";
import { say } from "../words/say.js";
import { LEADERBOARDS } from "./leaderboards.js";
import { periodInWords } from "./periods.js";

/** @type {Page} */
export async function seasonsPage() {
  return h(
    "div",
    "stack",
    heading(say("seasons_label"), {
      back: [say("leaderboards_label"), "#/leaderboards"],
      tools:
        may("set_seasons") &&
        button(say("add_a_season"), addSeason, { kind: "primary", icon: "plus" }),
    }),
    await paged("GET /api/seasons", {}, say("about_seasons"), (seasons) => seasons.map(seasonCard)),
  );
}

/** @param {Api.Season} season */
function seasonCard(season) {
  const { name, status, champions } = season;
  const tables = Object.entries(LEADERBOARDS).flatMap(([game, { title }]) => {
    const names = champions
      .filter((it) => it.game === game)
      .map((it, place) => [place > 0 && say("list_gap"), memberLink(it.member, it.name)]);
    return names.length > 0 ? [h("dt", "muted", title), h("dd", "", names)] : [];
  });
  return h(
    "section",
    "card padded stack tight",
    h(
      "h2",
      "",
      name,
      " ",
      badge(say("season_badge", { status }), status === "current" ? "good" : ""),
    ),
    h("p", "muted", periodInWords(season)),
    tables.length > 0 && [h("h3", "", say("champions_label")), h("dl", "champions", tables)],
    actions(
      linkButton(say("season_tables_label"), withQuery("#/leaderboards/club", { season: name })),
      may("set_seasons") &&
        button(say("remove_the_season"), () => removeSeason(name), { kind: "wary" }),
    ),
  );
}

function addSeason() {
  const fields = [
    field(say("season_name_label"), "name", { required: true }),
    sideBySide(
      field(say("first_day_label"), "since", { type: "date", required: true }),
      field(say("last_day_label"), "until", { type: "date", required: true }),
    ),
  ];
  return ask(say("add_a_season"), { fields, submit: say("add_the_season") }, async (answers) => {
    const [name, since, until] = ["name", "since", "until"].map((it) => answers.text(it));
    await call("POST /api/seasons", { name, since, until });
    refresh();
  });
}

/** @param {string} name */
function removeSeason(name) {
  const question = say("ask_to_remove_season", { name });
  return askFirst(question, say("about_removing_a_season"), say("remove_the_season"), () =>
    call("DELETE /api/seasons/{name}", { name }).finally(refresh),
  );
}
