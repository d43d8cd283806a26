// Starting a game: alone, with options, or against other members.

import { call } from "../client/api.js";
import { refresh, rename } from "../client/session.js";
import { ask } from "../ui/dialogs.js";
import { h, upTo } from "../ui/dom.js";
import { VERBATIM, field } from "../ui/forms.js";
import { memberField } from "../ui/member-field.js";
import { say } from "../words/say.js";

/**
 * @param {Api.GameName} game
 * @param {object} [options]
 */
export async function deal(game, options = {}) {
  const page = location.hash;
  const dealt = await call("POST /api/games", { game, ...options });
  // On a poor line the member may have gone elsewhere. The game waits among their open ones.
  if (location.hash !== page) return;
  rename(`#/games/${dealt.id}`);
  refresh();
}

/**
 * @param {Api.GameName} name
 * @param {GameKind} kind
 */
export async function chooseOptions(name, kind) {
  const fields = [
    h("p", "muted", say("about_practice_games")),
    await kind.optionFields(),
    field(say("seed_label"), "seed", VERBATIM, say("game_seed_help")),
  ];
  await ask(
    say("game_options_title", { game: kind.title }),
    { fields, submit: say("start_label") },
    (answers) => deal(name, answers.given()),
  );
}

/**
 * @param {Api.GameName} name
 * @param {GameKind} kind
 */
export async function inviteMembers(name, { title, opponents = 1 }) {
  const places = upTo(opponents).map((place) => `member-${place}`);
  const fields = [
    places.map((place, index) => memberField(say("invitee_label", { first: index === 0 }), place)),
    h("p", "muted", say("about_inviting", { several: opponents > 1 })),
  ];
  await ask(
    say("invite_title", { game: title }),
    { fields, submit: say("send_the_invitation") },
    (answers) => deal(name, { invite: places.flatMap((place) => answers.optional(place) ?? []) }),
  );
}
