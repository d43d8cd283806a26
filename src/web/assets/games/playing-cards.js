import { h } from "../ui/dom.js";
import { say } from "../words/say.js";

/** @type {Record<string, [sign: string, name: string]>} */
const SUITS = { H: ["♥", "hearts"], D: ["♦", "diamonds"], C: ["♣", "clubs"], S: ["♠", "spades"] };
/** Keeps a phone from drawing a suit as an emoji. */
const AS_TEXT = "\ufe0e";

/** @param {string} code Such as `10H`. */
export function playingCard(code) {
  const rank = code.slice(0, -1);
  const [sign, suit] = SUITS[code.slice(-1)];
  return h(
    "span",
    {
      class: `playing-card ${suit}`,
      role: "img",
      "aria-label": say("spoken_card", { rank, suit }),
    },
    h("b", "", rank),
    h("span", "", sign + AS_TEXT),
  );
}

export function cardBack() {
  return h("span", {
    class: "playing-card back",
    role: "img",
    "aria-label": say("spoken_hidden_card"),
  });
}
