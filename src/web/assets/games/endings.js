// What is offered once a game is over.

import { shareable } from "../news/sharing.js";
import { closeDialogs, openDialog } from "../ui/dialogs.js";
import { button, linkButton } from "../ui/parts.js";
import { say } from "../words/say.js";
import { hasResult } from "./counting.js";
import { deal } from "./dealing.js";

/**
 * @param {Game} game
 * @param {HTMLElement} [newGame] The game's own button, if it has one.
 */
export function toolsAfterwards(game, newGame) {
  const { id, match, daily, share } = game;
  const replay = linkButton(say("replay_label"), `#/games/${id}/replay`, { icon: "play" });
  if (share) {
    const offer = () => openDialog(say("share_your_result"), shareable({ text: share }));
    return [
      replay,
      linkButton(say("daily_table_label"), `#/leaderboards/${game.game}/daily?day=${daily}`),
      button(say("share_label"), offer, { kind: "primary" }),
    ];
  }
  if (match?.stage === "playing") return replay;
  const label = match
    ? say("rematch_label", { asked: match.rematch !== null })
    : say("new_game_label");
  const again = newGame ?? button(label, () => deal(game.game, { like: id }));
  again.classList.add("primary");
  return [replay, rankedOffer(game), again];
}

/**
 * The way out of practice, which New Game keeps.
 * @param {Game} game
 */
export function rankedOffer(game) {
  const offer = () => deal(game.game).then(closeDialogs);
  return !hasResult(game) && !game.match && button(say("ranked_game_label"), offer);
}
