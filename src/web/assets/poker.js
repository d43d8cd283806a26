// GO/DIE poker against the house.

import { fill, h, onKeys, upTo } from "./dom.js";
import { button } from "./parts.js";
import { cardBack, playingCard } from "./playing-cards.js";
import { counted } from "./words.js";

const HAND_SIZE = 5;
const DEALS = 3;

/** One player's side of the table. Only new cards are drawn anew, so only they are seen to be dealt. */
function side() {
  const caption = h("p");
  const slots = upTo(HAND_SIZE).map(() => h("span", "slot"));
  return {
    caption,
    hand: h("div", "hand", slots),
    /**
     * @param {string} name
     * @param {string | null} worth
     * @param {string[]} cards A card's code, or `back`.
     */
    show(name, worth, cards) {
      fill(caption, h("span", "", name), worth && h("strong", "", worth));
      slots.forEach((slot, place) => {
        const code = cards[place] ?? "";
        if (slot.dataset.card !== code)
          fill(slot, code && (code === "back" ? cardBack() : playingCard(code)));
        slot.dataset.card = code;
      });
    },
  };
}

/** @returns {Picture<PokerState>} */
function picture() {
  const [house, own] = [side(), side()];
  const progress = h("p", "deal");
  return {
    board: h("div", "poker", house.caption, house.hand, progress, own.hand, own.caption),
    show({ player, deal, cards, hand, opponent_cards, opponent_hand }) {
      house.show("The house", opponent_hand, opponent_cards ?? cards.map(() => "back"));
      own.show(player, hand, cards);
      fill(progress, opponent_cards ? "Showdown" : `Deal ${deal} of ${DEALS}`);
    },
  };
}

/** @type {import("./game-kinds.js").GameKind<PokerState, Step>} */
export const poker = {
  title: "Poker",
  icon: "cards",
  pitch: "GO or DIE, against the house.",
  rules: [
    "You and the house get 2 cards, then 2, then 1. After each deal, say GO to play on or DIE to give up.",
    "DIE costs 1, 2 or 3 chips. The third GO is the showdown, which wins or loses 4.",
    "Best first: four of a kind, flush, triple, pair, top card. The ace is high, and there are no straights.",
    "On a keyboard, press G or D.",
  ],
  result: ({ score }) =>
    score ? `${score > 0 ? "+" : ""}${counted(score, "chip")}.` : "No chips change hands.",
  picture,
  optionFields: () => null,

  play(table, signal) {
    const view = picture();
    /** @param {"go" | "die"} call */
    async function say(call) {
      const game = await table.send([call]);
      table.say(h("p", "", game.steps[0].told));
      table.show(game);
    }
    const go = button("GO", () => table.act(() => say("go")), { kind: "primary" });
    const die = button("DIE", () => table.act(() => say("die")), { kind: "wary" });
    table.onChange = ({ state }) => {
      view.show(state);
      fill(go, "GO", h("small", "", state.deal < DEALS ? " next deal" : " showdown"));
      fill(die, "DIE", h("small", "", ` pay ${counted(state.die_costs ?? 0, "chip")}`));
    };
    onKeys(signal, (key) => {
      const pressed = table.isOpen && { g: go, d: die }[key.toLowerCase()];
      if (pressed) pressed.click();
      return Boolean(pressed);
    });
    table.say(h("p", "muted", "Play on, or give the hand up?"));
    return table.page(view, { controls: [die, go] });
  },
};
