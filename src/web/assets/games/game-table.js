// What all the games share: the page around the board, and hints, undoing and resigning.

import { call, isRefusal } from "../client/api.js";
import { askFirst, closeDialogs, openDialog } from "../ui/dialogs.js";
import { fill, h, set } from "../ui/dom.js";
import { actions, bullets, button, heading } from "../ui/parts.js";
import { day } from "../words/figures.js";
import { dotted, sentences } from "../words/lists.js";
import { say } from "../words/say.js";
import { rankingInWords } from "./counting.js";
import { chooseOptions, deal, inviteMembers } from "./dealing.js";
import { rankedOffer, toolsAfterwards } from "./endings.js";
import { departures, rulesOfMatch, turnNote } from "./matches.js";

/**
 * @param {number | string} id
 * @param {number} [turn] To see it as it was after so many moves.
 * @returns {Promise<Game>}
 */
export function loadGame(id, turn) {
  return call("GET /api/games/{id}", { id, turn });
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
  #note = h("span", { role: "status" });
  #message = h("div", { class: "message", role: "status", "aria-atomic": "false" });
  #tools = h("div", "tools");
  #controls = h("div", "controls");
  #toolsAreFor = "";
  /** @type {Child} */
  #said;
  #isBusy = false;
  /** How often the game has turned out to be other than it was shown. */
  #surprises = 0;
  #presenting = Promise.resolve();

  /** @type {(game: Game<State, Made>) => void} Draws the game as it now stands. */
  onChange = () => {};
  /** @type {(steps: Game<State, Made>["steps"], isLast?: boolean) => Promise<void> | void} Tells moves, before `onChange`. After the last, the verdict takes their place. */
  onSteps = (steps) => this.tell(h("p", "", sentences(...steps.map(({ told }) => told))));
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
   * @param {GameKind} kind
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
    this.newGame = this.game.daily ? undefined : newGame;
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
    const rules = h("div", "rules muted", bullets(this.#rules()));
    return gameLayout(top, picture, this.#message, this.#controls, this.#tools, rules);
  }

  /** @param {Game<State, Made>} game */
  show(game) {
    this.game = game;
    this.#showNote();
    this.#controls.hidden = !this.isOpen || !this.#controls.hasChildNodes();
    if (game.match) {
      for (const control of this.#controls.children)
        set(control, { "aria-disabled": !game.can_move && "true" });
    }
    this.onChange(game);
    this.#showTools();
    if (game.status !== "open") {
      this.tell(
        h(
          "p",
          `verdict ${game.status}`,
          h("strong", "", say("game_verdict", { status: game.status })),
          " ",
          sentences(game.match && departures(game.match), this.kind.result(game)),
        ),
      );
    }
  }

  /**
   * Tells the moves that are new, and then shows the game. A reply and a live event may both bring
   * the same moves, in either order.
   * @param {Game<State, Made>} game
   */
  present(game) {
    const mine = this.#presenting.then(async () => {
      const facts = (/** @type {Game} */ it) =>
        [it.revision, it.match?.rematch, it.void_reason].join();
      if (game.revision < this.game.revision || facts(game) === facts(this.game)) return;
      const steps = game.steps.filter(({ turn }) => turn > this.game.turn);
      if (steps.length > 0) await this.onSteps(steps, game.status !== "open");
      this.show(game);
    });
    this.#presenting = mine.catch(() => {});
    return mine;
  }

  /**
   * Plays moves, with the house's after them, and shows what came of it.
   * @param {string[]} moves
   */
  async play(moves) {
    if (!this.game.can_move) return;
    await this.present(await this.send(moves, { house: true }));
  }

  #showNote() {
    const { game } = this;
    const ranking = dotted(
      game.daily && say("daily_of", { day: day(game.daily) }),
      rankingInWords(game),
    );
    const note = h("span", "", game.match && this.isOpen ? turnNote(game) : ranking);
    if (note.textContent !== this.#note.textContent) fill(this.#note, note);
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
   * @param {{house?: boolean}} [manner]
   * @returns {Promise<Game<State, Made>>}
   */
  send(moves, manner) {
    return this.#change((seen) =>
      call("POST /api/games/{id}/moves", { ...seen, moves, ...manner }),
    );
  }

  async resign() {
    await this.#presenting;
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
      if (isRefusal(error, "stale_turn", "not_your_turn", "game_over"))
        this.catchUp(await loadGame(id));
      throw error;
    }
  }

  /**
   * Asks first if help would cost the game its ranking. What is not allowed is sent unasked, so
   * that the server says why.
   * @param {"POST /api/games/{id}/hint" | "POST /api/games/{id}/undo"} route
   * @param {boolean} isAllowed
   * @param {string} goOn The words of the button that agrees.
   * @param {{house?: boolean}} [manner]
   */
  async #takeHelp(route, isAllowed, goOn, manner) {
    /** @param {boolean} confirm */
    const request = (confirm) =>
      this.#change((seen) => call(route, { ...seen, confirm, ...manner }));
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
    this.#showNote();
    this.tell(h("p", "", hint.story ?? hint.text));
    this.onHint(hint);
  }

  async #undo() {
    /** @type {Game<State, Made> | undefined} */
    const game = await this.#takeHelp(
      "POST /api/games/{id}/undo",
      this.game.can_undo,
      say("undo_label"),
      { house: true },
    );
    if (!game) return;
    this.tell(h("p", "", say("the_last_move_is_taken_back")));
    this.show(game);
  }

  #showTools() {
    const { status, match } = this.game;
    const facts = this.isOpen ? status : [status, match?.stage, match?.rematch].join();
    if (facts === this.#toolsAreFor) return;
    const hasJustEnded = this.#toolsAreFor === "open";
    this.#toolsAreFor = facts;
    fill(this.#tools, this.isOpen ? this.#toolsInPlay() : toolsAfterwards(this.game, this.newGame));
    if (hasJustEnded)
      /** @type {HTMLElement | null} */ (this.#tools.querySelector(".primary"))?.focus();
  }

  #toolsInPlay() {
    const consequence = this.game.match ? say("about_resigning_a_match") : say("about_resigning");
    const resign = () =>
      askFirst(say("resign_this_game"), consequence, say("resign_label"), () =>
        this.act(() => this.resign()),
      );
    return [
      !this.game.match && [
        button(say("hint_label"), () => this.act(() => this.#hint()), { icon: "hint" }),
        button(say("undo_label"), () => this.act(() => this.#undo()), { icon: "undo" }),
      ],
      this.newGame ?? button(say("resign_label"), resign, { icon: "flag" }),
    ];
  }

  #showRules() {
    /** @type {(label: string, choose: typeof chooseOptions) => Child} */
    const offer = (label, choose) =>
      button(label, () => {
        dialog.close();
        return choose(this.game.game, this.kind);
      });
    const dialog = openDialog(
      say("how_to_play"),
      bullets(this.#rules()),
      actions(
        offer(say("new_game_with_options"), chooseOptions),
        Boolean(this.kind.opponents) && offer(say("invite_members_label"), inviteMembers),
        rankedOffer(this.game),
      ),
    );
  }

  #rules() {
    return this.game.match ? rulesOfMatch(this.kind) : this.kind.rules;
  }
}
