// GO/DIE poker, against the house or a member.

import { fill, h, onKeys, upTo } from "../ui/dom.js";
import { button } from "../ui/parts.js";
import { say } from "../words/say.js";
import { cardBack, playingCard } from "./playing-cards.js";

const HAND_SIZE = 5;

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

/** @returns {Picture<Api.PokerState>} */
function picture() {
  const [other, own] = [side(), side()];
  const progress = h("p", "deal");
  return {
    board: h("div", "poker", other.caption, other.hand, progress, own.hand, own.caption),
    show({
      player,
      opponent,
      deal,
      deals,
      cards,
      cards_held,
      hand,
      opponent_cards,
      opponent_hand,
    }) {
      const backs = upTo(cards_held).map(() => "back");
      other.show(opponent ?? say("the_house_label"), opponent_hand, opponent_cards ?? backs);
      own.show(player, hand, cards.length > 0 ? cards : backs);
      fill(
        progress,
        opponent_cards ? say("showdown_label") : say("poker_progress", { deal, deals }),
      );
    },
  };
}

/** @type {GameKind<Api.PokerState, Api.PokerStep, Api.PokerHint>} */
export const poker = {
  title: say("poker_title"),
  icon: "cards",
  pitch: say("poker_pitch"),
  rules: [
    say("poker_rule_deals"),
    say("poker_rule_chips"),
    say("poker_rule_hands"),
    say("poker_rule_keys"),
  ],
  opponents: 1,
  matchRules: [say("poker_rule_between_members"), say("poker_rule_chips"), say("poker_rule_hands")],
  result: ({ score }) =>
    score
      ? say("result_in_chips", { sign: score > 0 ? "+" : "", chips: score })
      : say("result_without_chips"),
  picture,
  optionFields: () => null,

  play(table, signal) {
    const view = picture();
    const go = button(say("go_label"), () => table.act(() => table.play(["go"])), {
      kind: "primary",
    });
    const die = button(say("die_label"), () => table.act(() => table.play(["die"])), {
      kind: "wary",
    });
    let labelledFor = 0;
    table.onChange = ({ state }) => {
      view.show(state);
      // A button that is drawn anew takes no press for a moment.
      if (state.deal === labelledFor) return;
      labelledFor = state.deal;
      fill(
        go,
        say("go_label"),
        h(
          "small",
          "",
          " ",
          state.deal < state.deals ? say("go_brings_a_deal") : say("go_brings_the_showdown"),
        ),
      );
      fill(
        die,
        say("die_label"),
        h("small", "", " ", say("price_of_die", { chips: state.die_costs ?? 0 })),
      );
    };
    onKeys(signal, (key) => {
      const pressed = table.isOpen && { g: go, d: die }[key.toLowerCase()];
      if (pressed) pressed.click();
      return Boolean(pressed);
    });
    const { state, steps } = table.game;
    const first = state.speaks_first ? state.player : state.opponent;
    if (steps.length > 0) table.onSteps(steps);
    else
      table.tell(
        h(
          "p",
          "muted",
          state.opponent
            ? say("poker_first_to_speak", { name: first ?? "" })
            : say("go_or_die_prompt"),
        ),
      );
    return table.page(view, { controls: [die, go] });
  },
};
