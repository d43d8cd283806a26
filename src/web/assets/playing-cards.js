import { h } from "./dom.js";

/** @type {Record<string, [sign: string, name: string]>} */
const SUITS = { H: ["♥", "hearts"], D: ["♦", "diamonds"], C: ["♣", "clubs"], S: ["♠", "spades"] };
/** @type {Record<string, string>} */
const COURT = { A: "ace", J: "jack", Q: "queen", K: "king" };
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
      "aria-label": `${COURT[rank] ?? rank} of ${suit}`,
    },
    h("b", "", rank),
    h("span", "", sign + AS_TEXT),
  );
}

export function cardBack() {
  return h("span", { class: "playing-card back", role: "img", "aria-label": "a hidden card" });
}
