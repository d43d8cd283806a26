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
     * @param {string[]} [drafts] The guess being put together, after any that is being saved.
     */
    show({ guesses, tries_left, secret }, drafts = []) {
      const toCome = upTo(tries_left).map((index) => {
        const number = h("small", "", guesses.length + index + 1);
        const draft = drafts[index];
        return draft !== undefined
          ? line(
              `Next guess: ${inWords(draft) || "empty"}. ${counted(tries_left - index, "try", "tries")} left.`,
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
    /** The pegs of the next guess. While that is being saved, those of the one after it follow. */
    let typed = "";
    let isSaving = false;
    const submit = button("Guess", () => table.act(guess), { kind: "primary" });

    function draw() {
      const drafts = [typed.slice(0, PLACES)];
      if (isSaving || typed.length > PLACES) drafts.push(typed.slice(PLACES));
      view.show(table.game.state, table.isOpen ? drafts : []);
      set(submit, { "aria-disabled": String(typed.length < PLACES) });
    }

    /** @param {string} code */
    function edit(code) {
      const sent = isSaving ? PLACES : 0;
      const isTooMany = code.length > typed.length && code.length > sent + PLACES;
      if (!isTooMany && code.length >= sent) typed = code;
      draw();
      if (typed.length === sent + PLACES) submit.focus();
      speak(inWords(typed.slice(sent)) || "Empty");
    }

    async function guess() {
      if (typed.length < PLACES) return toast("Choose four pegs first.", "warning");
      isSaving = true;
      draw();
      const game = await table.send([typed.slice(0, PLACES)]).finally(() => {
        isSaving = false;
        draw();
      });
      typed = typed.slice(PLACES);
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
      peg.addEventListener("click", () => edit(typed + letter));
      return peg;
    });
    const erase = () => edit(typed.slice(0, -1));
    onKeys(signal, (key) => {
      if (!table.isOpen) return false;
      if (key === "Backspace") erase();
      else if (Object.hasOwn(COLOURS, key.toUpperCase())) edit(typed + key.toUpperCase());
      else return false;
      return true;
    });
    table.onChange = draw;
    table.onHint = (hint) => {
      typed = String(hint.guess);
      draw();
      submit.focus();
    };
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
      controls: [
        h("div", { class: "palette", "data-rapid": true }, palette),
        button("Take a peg back", erase, { rapid: true }),
        submit,
      ],
    });
  },
};
