// Mastermind. Every peg bears its colour's initial, and sinks and hits differ in shape.

import { fill, h, onKeys, set, upTo } from "../ui/dom.js";
import { VERBATIM, field, tick } from "../ui/forms.js";
import { speak, toast } from "../ui/messages.js";
import { button } from "../ui/parts.js";
import { listed, sentences } from "../words/lists.js";
import { say } from "../words/say.js";

const PLACES = 4;
/** @type {Record<string, string>} */
const COLOURS = {
  R: say("red_label"),
  G: say("green_label"),
  B: say("blue_label"),
  Y: say("yellow_label"),
  C: say("cyan_label"),
  M: say("magenta_label"),
};

/** @param {string} code */
function inWords(code) {
  return listed([...code].map((letter) => COLOURS[letter]));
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

/** @param {Api.MastermindStep} guess */
function answerInWords({ sinks, hits }) {
  return say("sinks_and_hits", { sinks, hits });
}

/** @param {number} tries */
function triesLeft(tries) {
  return say("tries_remaining", { tries });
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
 * @param {Api.MastermindStep} guess
 * @param {number} index
 */
function guessLine(guess, index) {
  const { code, sinks, hits } = guess;
  const marks = upTo(PLACES).map((mark) =>
    h("i", mark < sinks ? "sink" : mark < sinks + hits ? "hit" : ""),
  );
  return line(
    sentences(
      say("spoken_guess", { number: index + 1, colours: inWords(code) }),
      answerInWords(guess),
    ),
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
      h("span", "marks", h("i", "sink"), say("sink_legend")),
      h("span", "marks", h("i", "hit"), say("hit_legend")),
    ),
    /**
     * @param {Api.MastermindState} state
     * @param {string[]} [drafts] The guess being put together, after any that is being saved.
     */
    show({ guesses, tries_left, secret }, drafts = []) {
      const toCome = upTo(tries_left).map((index) => {
        const number = h("small", "", guesses.length + index + 1);
        const draft = drafts[index];
        return draft !== undefined
          ? line(
              sentences(
                draft
                  ? say("spoken_draft", { colours: inWords(draft) })
                  : say("spoken_empty_draft"),
                triesLeft(tries_left - index),
              ),
              "draft",
              number,
              pegs(draft),
            )
          : line("", "", number, pegs(""));
      });
      fill(
        board,
        line(
          secret ? say("spoken_secret", { colours: inWords(secret) }) : say("spoken_hidden_secret"),
          "secret",
          h("small"),
          pegs(secret ?? "", "?"),
          h("small", "", say("secret_label")),
        ),
        guesses.map(guessLine),
        toCome,
      );
    },
  };
}

/** @type {GameKind<Api.MastermindState, Api.MastermindStep, Api.MastermindHint>} */
export const mastermind = {
  title: say("mastermind_title"),
  icon: "pegs",
  pitch: say("mastermind_pitch"),
  rules: [
    say("mastermind_rule_aim"),
    say("mastermind_rule_answers"),
    say("mastermind_rule_score"),
    say("mastermind_rule_keys"),
  ],
  result: ({ score }) => say("result_in_points", { points: score ?? 0 }),
  picture,
  optionFields: () => [
    field(say("secret_label"), "secret", VERBATIM, say("secret_help")),
    tick(say("no_repeats_label"), "no_repeats"),
    tick(say("show_secret_label"), "show_secret"),
  ],

  play(table, signal) {
    const view = picture();
    /** The pegs of the next guess. While that is being saved, those of the one after it follow. */
    let typed = "";
    let isSaving = false;
    const submit = button(say("guess_label"), () => table.act(guess), { kind: "primary" });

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
      speak(inWords(typed.slice(sent)) || say("empty_label"));
    }

    async function guess() {
      if (typed.length < PLACES) return toast(say("choose_four_pegs_first"), "warning");
      isSaving = true;
      draw();
      const game = await table.send([typed.slice(0, PLACES)]).finally(() => {
        isSaving = false;
        draw();
      });
      typed = typed.slice(PLACES);
      table.tell(
        h("p", "", sentences(answerInWords(game.steps[0]), triesLeft(game.state.tries_left))),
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
      typed = hint.guess;
      draw();
      submit.focus();
    };
    table.tell(
      h(
        "p",
        "muted",
        table.game.state.no_repeats ? say("prompt_without_repeats") : say("prompt_with_repeats"),
      ),
    );
    return table.page(view, {
      controls: [
        h("div", { class: "palette", "data-rapid": true }, palette),
        button(say("take_a_peg_back"), erase, { rapid: true }),
        submit,
      ],
    });
  },
};
