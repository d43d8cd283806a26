// What all the games share: the page around the board, and hints, undoing and resigning.

import { get, isRefusal, post } from "./api.js";
import { hasResult, rankingInWords } from "./counting.js";
import { ask, askFirst, closeDialogs, openDialog } from "./dialogs.js";
import { fill, h } from "./dom.js";
import { VERBATIM, field } from "./forms.js";
import { actions, bullets, button, heading, linkButton } from "./parts.js";
import { refresh, rename } from "./session.js";

/** @typedef {import("./game-kinds.js").GameKind<any, any>} AnyKind */

const VERDICTS = {
  won: "You won!",
  lost: "You lost.",
  drawn: "A draw.",
  resigned: "You gave this one up.",
};

/**
 * @param {GameName} game
 * @param {object} [options]
 */
export async function deal(game, options = {}) {
  const page = location.hash;
  /** @type {Game} */
  const dealt = await post("games", { game, ...options });
  // On a poor line the member may have gone elsewhere. The game waits among their open ones.
  if (location.hash !== page) return;
  rename(`#/games/${dealt.id}`);
  refresh();
}

/**
 * @param {GameName} name
 * @param {AnyKind} kind
 */
export async function chooseOptions(name, kind) {
  const fields = [
    h(
      "p",
      "muted",
      "A game whose deal, rules or board you choose is practice, and stays off the leaderboards.",
    ),
    await kind.optionFields(),
    field("Seed", "seed", VERBATIM, "Any short text. The same seed deals the same game."),
  ];
  await ask(`${kind.title} options`, { fields, submit: "Start" }, (answers) =>
    deal(name, answers.given()),
  );
}

/**
 * @param {AnyKind} kind
 * @param {string} told By the server.
 */
export function inPageWords(kind, told) {
  return kind.reword?.(told) ?? told;
}

/**
 * The frame of a game's page, which fits the screen.
 * @param {HTMLElement} top
 * @param {Picture<any>} picture
 * @param {Child[]} panel
 */
export function gameLayout(top, { summary, board }, ...panel) {
  return h(
    "div",
    "game",
    top,
    h("div", "summary", summary),
    h("div", "stage", board),
    h("div", "panel stack tight", panel),
  );
}

/** @template State, Made */
export class GameTable {
  #note = h("span");
  #message = h("div", { class: "message", role: "status" });
  #tools = h("div", "tools");
  #controls = h("div", "controls");
  #toolsAreFor = "";
  /** @type {Child} */
  #said;
  #isBusy = false;
  /** How often the game has turned out to be other than it was shown. */
  #surprises = 0;

  /** @type {(game: Game<State, Made>) => void} Draws the game as it now stands. */
  onChange = () => {};
  /** @type {(hint: Hint) => void} */
  onHint = () => {};
  /**
   * What is pressed while a request is out was meant for the board before it, and is dropped.
   * A game that can go on meanwhile has it wait instead.
   * @type {(request: () => Promise<void>) => Promise<void>}
   */
  betweenMoves = async (request) => {
    if (this.#isBusy) return;
    this.#isBusy = true;
    await request().finally(() => (this.#isBusy = false));
  };

  /**
   * @param {Game<State, Made>} game
   * @param {AnyKind} kind
   */
  constructor(game, kind) {
    this.game = game;
    this.kind = kind;
  }

  get isOpen() {
    return this.game.status === "open";
  }

  /**
   * @param {Picture<State>} picture
   * @param {{controls?: Child, beside?: Child, newGame?: HTMLElement}} parts `controls` go when the
   *   game ends. A game that brings its own `newGame` has it on show throughout, in place of Resign.
   */
  page(picture, { controls, beside, newGame }) {
    this.newGame = newGame;
    fill(this.#controls, controls);
    this.show(this.game);
    const tools = [
      beside,
      button("Rules and options", () => this.#showRules(), { kind: "bare", icon: "question" }),
    ];
    const top = heading(this.kind.title, {
      back: ["All games", "#/play"],
      note: this.#note,
      tools,
    });
    const rules = h("div", "rules muted", bullets(this.kind.rules));
    return gameLayout(top, picture, this.#message, this.#controls, this.#tools, rules);
  }

  /** @param {Game<State, Made>} game */
  show(game) {
    this.game = game;
    fill(this.#note, rankingInWords(game));
    this.#controls.hidden = !this.isOpen || !this.#controls.hasChildNodes();
    this.onChange(game);
    if (this.#toolsAreFor !== game.status) this.#showTools();
    if (game.status !== "open") {
      this.say(
        h(
          "p",
          `verdict ${game.status}`,
          h("strong", "", VERDICTS[game.status]),
          " ",
          this.kind.result(game),
        ),
      );
    }
  }

  /**
   * Shows the game as it was found to stand, and drops what was meant for the board before.
   * @param {Game<State, Made>} game
   */
  catchUp(game) {
    this.#surprises++;
    closeDialogs();
    this.say(h("p", "muted", "This is the game as it now stands."));
    this.show(game);
  }

  /**
   * Makes a request in its turn, unless the board has been replaced by then.
   * @param {() => Promise<void>} request
   */
  act(request) {
    const surprises = this.#surprises;
    return this.betweenMoves(async () => {
      if (surprises === this.#surprises) await request();
    });
  }

  /** @param {Child} words */
  say(words) {
    // A screen reader would read the same words out again.
    if (words !== this.#said) fill(this.#message, words);
    this.#said = words;
  }

  /**
   * Gives the game after the moves, for the caller to show.
   * @param {string[]} moves
   * @returns {Promise<Game<State, Made>>}
   */
  send(moves) {
    return this.#post("moves", { moves });
  }

  async resign() {
    if (this.isOpen) this.show(await this.#post("resign"));
  }

  /** With the same players, board and rules, and as practice if this one began so. */
  dealAnother() {
    return deal(this.game.game, { like: this.game.id });
  }

  /**
   * @template T
   * @param {string} action
   * @param {object} [body]
   * @returns {Promise<T>}
   */
  async #post(action, body) {
    const { id, turn, revision } = this.game;
    try {
      return await post(`games/${id}/${action}`, { turn, revision, ...body });
    } catch (error) {
      if (isRefusal(error, "stale_turn", "game_over")) this.catchUp(await get(`games/${id}`));
      throw error;
    }
  }

  /**
   * The first help in a ranked game asks first.
   * @template T
   * @param {"hint" | "undo"} action
   * @returns {Promise<T | undefined>}
   */
  async #takeHelp(action) {
    if (!this.game.ranked || (action === "undo" && this.game.turn === 0)) return this.#post(action);
    return askFirst(
      "Go on as practice?",
      "With a hint or an undo, this game enters the leaderboards as resigned here. You play on for practice.",
      action === "hint" ? "Show the hint" : "Undo",
      () => this.#post(action, { confirm: true }),
    );
  }

  async #hint() {
    /** @type {Hint | undefined} */
    const hint = await this.#takeHelp("hint");
    if (!hint) return;
    if (this.game.ranked) Object.assign(this.game, { ranked: false, counts_as: "resigned" });
    fill(this.#note, rankingInWords(this.game));
    this.say(h("p", "", inPageWords(this.kind, hint.text)));
    this.onHint(hint);
  }

  async #undo() {
    /** @type {Game<State, Made> | undefined} */
    const game = await this.#takeHelp("undo");
    if (!game) return;
    this.say(h("p", "", "The last move is taken back."));
    this.show(game);
  }

  #showTools() {
    const { id, status } = this.game;
    const hasJustEnded = this.#toolsAreFor === "open";
    this.#toolsAreFor = status;
    if (this.isOpen) {
      const resign = () =>
        askFirst("Resign this game?", "It ends here, and cannot be taken up again.", "Resign", () =>
          this.act(() => this.resign()),
        );
      fill(
        this.#tools,
        button("Hint", () => this.act(() => this.#hint()), { icon: "hint" }),
        button("Undo", () => this.act(() => this.#undo()), { icon: "undo" }),
        this.newGame ?? button("Resign", resign, { icon: "flag" }),
      );
    } else {
      const again = this.newGame ?? button("New Game", () => this.dealAnother());
      again.classList.add("primary");
      fill(
        this.#tools,
        linkButton("Replay", `#/games/${id}/replay`, { icon: "play" }),
        this.#rankedOffer(),
        again,
      );
      if (hasJustEnded) again.focus();
    }
  }

  /** The way out of practice, which New Game keeps. */
  #rankedOffer() {
    return (
      !hasResult(this.game) && button("Ranked game", () => deal(this.game.game).then(closeDialogs))
    );
  }

  #showRules() {
    const options = button("New game with options", () => {
      dialog.close();
      return chooseOptions(this.game.game, this.kind);
    });
    const dialog = openDialog(
      "How to play",
      bullets(this.kind.rules),
      actions(options, this.#rankedOffer()),
    );
  }
}
