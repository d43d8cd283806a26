// What all the games share: the page around the board, and hints, undoing and resigning.

import { call, isRefusal } from "../client/api.js";
import { refresh, rename } from "../client/session.js";
import { ask, askFirst, closeDialogs, openDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { VERBATIM, field } from "../ui/forms.js";
import { actions, bullets, button, heading, linkButton } from "../ui/parts.js";
import { say } from "../words/say.js";
import { hasResult, rankingInWords } from "./counting.js";

/** @typedef {GameKind<any, any, any>} AnyKind */

/**
 * @param {number | string} id
 * @param {number} [turn] To see it as it was after so many moves.
 * @returns {Promise<Game<any, any>>}
 */
export function loadGame(id, turn) {
  return call("GET /api/games/{id}", { id, turn });
}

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
 * @param {AnyKind} kind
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

/** @template State, Made, Advice */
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
  /** @type {(hint: Advice) => void} */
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
    return this.game.can_move;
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
      button(say("rules_and_options"), () => this.#showRules(), { kind: "bare", icon: "question" }),
    ];
    const top = heading(this.kind.title, {
      back: [say("all_games_label"), "#/play"],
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
      this.tell(
        h(
          "p",
          `verdict ${game.status}`,
          h("strong", "", say("game_verdict", { status: game.status })),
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
    this.tell(h("p", "muted", say("game_as_it_stands")));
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
  tell(words) {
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
    return this.#change((seen) => call("POST /api/games/{id}/moves", { ...seen, moves }));
  }

  async resign() {
    if (this.game.can_resign)
      this.show(await this.#change((seen) => call("POST /api/games/{id}/resign", seen)));
  }

  /** With the same players, board and rules, and as practice if this one began so. */
  dealAnother() {
    return deal(this.game.game, { like: this.game.id });
  }

  /**
   * @template T
   * @param {(seen: {id: number, turn: number, revision: number}) => Promise<T>} request
   * @returns {Promise<any>} Its state and steps are this game's.
   */
  async #change(request) {
    const { id, turn, revision } = this.game;
    try {
      return await request({ id, turn, revision });
    } catch (error) {
      if (isRefusal(error, "stale_turn", "game_over")) this.catchUp(await loadGame(id));
      throw error;
    }
  }

  /**
   * Asks first if help would cost the game its ranking. What is not allowed is sent unasked, so
   * that the server says why.
   * @param {"POST /api/games/{id}/hint" | "POST /api/games/{id}/undo"} route
   * @param {boolean} isAllowed
   * @param {string} goOn The words of the button that agrees.
   */
  async #takeHelp(route, isAllowed, goOn) {
    /** @param {boolean} confirm */
    const request = (confirm) => this.#change((seen) => call(route, { ...seen, confirm }));
    if (!isAllowed || !this.game.help_needs_confirming) return request(false);
    return askFirst(say("go_on_as_practice"), say("about_taking_help"), goOn, () => request(true));
  }

  async #hint() {
    /** @type {(Advice & {text: string, story?: string}) | undefined} */
    const hint = await this.#takeHelp(
      "POST /api/games/{id}/hint",
      this.game.can_hint,
      say("show_the_hint"),
    );
    if (!hint) return;
    if (this.game.help_needs_confirming) {
      // The board stays as it is shown, and only the ranking is brought up to date.
      const fresh = await loadGame(this.game.id).catch(() => this.game);
      const { ranked, counts_as, counted_score, help_needs_confirming } = fresh;
      Object.assign(this.game, { ranked, counts_as, counted_score, help_needs_confirming });
    }
    fill(this.#note, rankingInWords(this.game));
    this.tell(h("p", "", hint.story ?? hint.text));
    this.onHint(hint);
  }

  async #undo() {
    /** @type {Game<State, Made> | undefined} */
    const game = await this.#takeHelp(
      "POST /api/games/{id}/undo",
      this.game.can_undo,
      say("undo_label"),
    );
    if (!game) return;
    this.tell(h("p", "", say("the_last_move_is_taken_back")));
    this.show(game);
  }

  #showTools() {
    const { id, status } = this.game;
    const hasJustEnded = this.#toolsAreFor === "open";
    this.#toolsAreFor = status;
    if (this.isOpen) {
      const resign = () =>
        askFirst(say("resign_this_game"), say("about_resigning"), say("resign_label"), () =>
          this.act(() => this.resign()),
        );
      fill(
        this.#tools,
        button(say("hint_label"), () => this.act(() => this.#hint()), { icon: "hint" }),
        button(say("undo_label"), () => this.act(() => this.#undo()), { icon: "undo" }),
        this.newGame ?? button(say("resign_label"), resign, { icon: "flag" }),
      );
    } else {
      const again = this.newGame ?? button(say("new_game_label"), () => this.dealAnother());
      again.classList.add("primary");
      fill(
        this.#tools,
        linkButton(say("replay_label"), `#/games/${id}/replay`, { icon: "play" }),
        this.#rankedOffer(),
        again,
      );
      if (hasJustEnded) again.focus();
    }
  }

  /** The way out of practice, which New Game keeps. */
  #rankedOffer() {
    return (
      !hasResult(this.game) &&
      button(say("ranked_game_label"), () => deal(this.game.game).then(closeDialogs))
    );
  }

  #showRules() {
    const options = button(say("new_game_with_options"), () => {
      dialog.close();
      return chooseOptions(this.game.game, this.kind);
    });
    const dialog = openDialog(
      say("how_to_play"),
      bullets(this.kind.rules),
      actions(options, this.#rankedOffer()),
    );
  }
}
