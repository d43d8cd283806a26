// Mastermind. Every peg bears its colour's initial, and sinks and hits differ in shape.

import { fill, h, onKeys, set, upTo } from "./dom.js";
import { VERBATIM, field, tick } from "./forms.js";
import { speak, toast } from "./messages.js";
import { button } from "./parts.js";
import { counted } from "./words.js";

const PLACES = 4;
/** @type {Record<string, string>} */
const COLOURS = { R: "Red", G: "Green", B: "Blue", Y: "Yellow", C: "Cyan", M: "Magenta" };

/** @param {string} code */
function inWords(code) {
  return [...code].map((letter) => COLOURS[letter]).join(", ");
}

/**
 * @param {string} code Up to four letters.
 * @param {string} [blank] What stands in an empty hole.
 */
function pegs(code, blank = "") {
  return h(
    "span",
    "pegs",
    upTo(PLACES).map((place) =>
      h("span", `peg peg-${code[place] ?? "none"}`, code[place] ?? blank),
    ),
  );
}

/** @param {Guess} guess */
function answerInWords({ sinks, hits }) {
  return `${counted(sinks, "sink")}, ${counted(hits, "hit")}`;
}

/**
 * @param {string} label What a screen reader says in place of the pegs.
 * @param {string} kind
 * @param {Child[]} content
 */
function line(label, kind, ...content) {
  return h(
    "div",
    {
      class: `line ${kind}`,
      role: label && "img",
      "aria-label": label || null,
      "aria-hidden": !label && "true",
    },
    content,
  );
}

/**
 * @param {Guess} guess
 * @param {number} index
 */
function guessLine(guess, index) {
  const { code, sinks, hits } = guess;
  const marks = upTo(PLACES).map((mark) =>
    h("i", mark < sinks ? "sink" : mark < sinks + hits ? "hit" : ""),
  );
  return line(
    `Guess ${index + 1}: ${inWords(code)}. ${answerInWords(guess)}.`,
    "played",
    h("small", "", index + 1),
    pegs(code),
    h("span", "marks", marks),
  );
}

function picture() {
  const board = h("div", "mastermind card");
  return {
    board,
    summary: h(
      "p",
      { class: "legend muted", "aria-hidden": "true" },
      h("span", "marks", h("i", "sink"), "Sink: right place"),
      h("span", "marks", h("i", "hit"), "Hit: wrong place"),
    ),
    /**
     * @param {MastermindState} state
     * @param {string | null} [draft] The guess being put together.
     */
    show({ guesses, tries_left, secret }, draft = null) {
      const toCome = upTo(tries_left).map((index) => {
        const number = h("small", "", guesses.length + index + 1);
        return index === 0 && draft !== null
          ? line(
              `Next guess: ${inWords(draft) || "empty"}. ${counted(tries_left, "try", "tries")} left.`,
              "draft",
              number,
              pegs(draft),
            )
          : line("", "", number, pegs(""));
      });
      fill(
        board,
        line(
          `The secret is ${secret ? inWords(secret) : "hidden"}.`,
          "secret",
          h("small"),
          pegs(secret ?? "", "?"),
          h("small", "", "Secret"),
        ),
        guesses.map(guessLine),
        toCome,
      );
    },
  };
}

/** @type {import("./game-kinds.js").GameKind<MastermindState, Step & Guess>} */
export const mastermind = {
  title: "Mastermind",
  icon: "pegs",
  pitch: "Crack the code in ten guesses.",
  rules: [
    "Find the secret row of four pegs in ten guesses. Colours may repeat.",
    "A sink is a peg of the right colour in the right place. A hit has the right colour, in the wrong place.",
    "A win scores 11 minus the guesses that it took.",
    "On a keyboard, type R, G, B, Y, C or M, then Enter.",
  ],
  result: ({ score }) => `${counted(score ?? 0, "point")}.`,
  picture,
  optionFields: () => [
    field("Secret", "secret", VERBATIM, "Four of R, G, B, Y, C and M."),
    tick("No colour twice in the secret", "no_repeats"),
    tick("Show the secret from the start", "show_secret"),
  ],

  play(table, signal) {
    const view = picture();
    let draft = "";
    const submit = button("Guess", guess, { kind: "primary" });

    /** @param {string} code */
    function setDraft(code) {
      draft = code.slice(0, PLACES);
      view.show(table.game.state, table.isOpen ? draft : null);
      set(submit, { "aria-disabled": String(draft.length < PLACES) });
      if (draft.length === PLACES) submit.focus();
    }

    /** @param {string} code */
    function edit(code) {
      setDraft(code);
      speak(inWords(draft) || "Empty");
    }

    async function guess() {
      if (draft.length < PLACES) return toast("Choose four pegs first.", "warning");
      const game = await table.send([draft]);
      table.say(
        h(
          "p",
          "",
          `${answerInWords(game.steps[0])}. ${counted(game.state.tries_left, "try", "tries")} left.`,
        ),
      );
      table.show(game);
    }

    const palette = Object.entries(COLOURS).map(([letter, name]) => {
      const peg = h(
        "button",
        { type: "button", class: `peg peg-${letter}`, "aria-label": name },
        letter,
      );
      peg.addEventListener("click", () => edit(draft + letter));
      return peg;
    });
    const erase = () => edit(draft.slice(0, -1));
    onKeys(signal, (key) => {
      if (!table.isOpen) return false;
      if (key === "Backspace") erase();
      else if (Object.hasOwn(COLOURS, key.toUpperCase())) edit(draft + key.toUpperCase());
      else return false;
      return true;
    });
    table.onChange = () => setDraft("");
    table.onHint = (hint) => setDraft(String(hint.guess));
    table.say(
      h(
        "p",
        "muted",
        table.game.state.no_repeats
          ? "No colour is in the secret twice."
          : "Choose four pegs. Colours may repeat.",
      ),
    );
    return table.page(view, {
      controls: [h("div", "palette", palette), button("Take a peg back", erase), submit],
    });
  },
};
