// The states, steps and hints of the games.

type Step = Api.Step;
/** Besides the text, each game has fields of its own. */
interface Hint {
  text: string;
  tile?: number;
  guess?: string;
}

type Direction = "up" | "down" | "left" | "right";
interface PuzzleState {
  tiles: number[];
  moves: number;
  sorted_rows: number;
  score: number;
  next_reshuffle_in: number | null;
  moves_left: number;
}
interface PuzzleStep extends Step {
  tile: number;
  events: ("row" | "reshuffle" | "win" | "loss")[];
}
type PuzzleGame = Game<PuzzleState, PuzzleStep>;

interface Guess {
  code: string;
  sinks: number;
  hits: number;
}
interface MastermindState {
  guesses: Guess[];
  tries_left: number;
  secret: string | null;
  no_repeats: boolean;
}

interface PokerState {
  player: string;
  deal: number;
  cards: string[];
  opponent_cards: string[] | null;
  hand: string;
  opponent_hand: string | null;
  die_costs: number | null;
}

interface Position {
  row: number;
  column: number;
}
interface GoosePlayer extends Position {
  name: string;
  score: number;
  heading: Direction;
  jail_turns: number;
}
interface GooseBoard {
  name: string;
  rows: number;
  columns: number;
  text: string;
}
interface GooseState {
  round: number;
  end: string | null;
  winners: number[] | null;
  players: GoosePlayer[];
  next_player: number | null;
  board: GooseBoard;
}
interface GooseStep extends Step, Position {
  player: number;
  toss: number;
  score: number;
}
