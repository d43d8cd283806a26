// The JSON of games and standings, as far as the pages read it.

type GameName = "puzzle" | "mastermind" | "poker" | "goose";
type GameStatus = "open" | "won" | "lost" | "drawn" | "resigned";
interface GameSummary {
  id: number;
  game: GameName;
  status: GameStatus;
  ranked: boolean;
  score: number | null;
  turn: number;
  owner: string;
  started_at: string;
  changed_at: string;
  void_reason: string | null;
  counts_as: GameStatus | null;
  counted_score: number | null;
}
interface Step {
  turn: number;
  told: string;
}
interface Game<State = unknown, Made = Step> extends GameSummary {
  revision: number;
  state: State;
  steps: Made[];
  warnings: string[];
}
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

/** Besides these, each leaderboard has columns of its own. */
interface Standing {
  rank: number;
  member: string;
  name: string;
  score: number | null;
  games: number;
  [column: string]: number | string | null;
}
interface MemberRecord extends Member {
  removed: boolean;
  club: Standing | null;
  standings: (Standing & { game: string })[];
  recent_games: GameSummary[];
}
interface RankedResult {
  id: number;
  game: string;
  member: string;
  name: string;
  status: GameStatus;
  score: number | null;
  moves: number | null;
  helped: boolean;
  in_play: boolean;
  started_at: string;
  void_reason: string | null;
}
interface VoidResult {
  id: number;
  game: string;
  member: string;
  reason: string;
  voided_by: string;
  voided_at: string;
}

interface Tournament {
  id: number;
  game: string;
  rounds: number;
  wins: [number, number];
  draws: number;
  winner: 1 | 2 | null;
  first: string;
  first_name: string;
  second: string | null;
  second_name: string | null;
  deal: string;
  trump: string | null;
  ace_high: boolean;
  ranked: boolean;
  league: number | null;
  played_at: string;
  void_reason: string | null;
}
interface Round {
  round: number;
  hands: [string[], string[]];
  values: [number, number];
  winner: 1 | 2 | null;
}
interface LeagueStanding {
  rank: number;
  member: string;
  name: string;
  won: number;
  drawn: number;
  lost: number;
  rounds_won: number;
}
interface LeagueSummary {
  id: number;
  game: string;
  rounds: number;
  trump: string | null;
  ace_high: boolean;
  members: number;
  ranked: boolean;
  played_at: string;
}
interface League {
  id: number;
  ranked: boolean;
  standings: LeagueStanding[];
  tournaments: Tournament[];
}

/** A game's picture, for playing and for replays. `summary` stands apart from the `board`. */
interface Picture<State> {
  board: HTMLElement;
  summary?: HTMLElement;
  show(state: State): void;
}
