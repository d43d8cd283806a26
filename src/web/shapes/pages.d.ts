// The pages' own types, and short names for the API's. Only the type checker sees this file.

type Child = Node | string | number | false | null | undefined | Child[];

/** What a page is given. `signal` aborts when the member leaves it. */
interface Visit {
  params: string[];
  query: URLSearchParams;
  signal: AbortSignal;
}
type Page = (visit: Visit) => Promise<HTMLElement> | HTMLElement;

type Route = keyof Api.Routes;
type RequestTo<R extends Route> = Api.Routes[R]["request"];
type ReplyTo<R extends Route> = Api.Routes[R]["reply"];
type ListRoute = { [R in Route]: ReplyTo<R> extends unknown[] ? R : never }[Route];
type ItemOf<R extends ListRoute> = ReplyTo<R>[number];
/** The server's codes, and one for when it does not answer. */
type RefusalCode = Api.Code | "offline";

type Journey = Pick<Api.Trip, "at" | "from" | "to" | "title">;
/** What names a trip, and tells the server which state of it was on show. */
type ShownTrip = Journey & Pick<Api.Trip, "id" | "revision">;

/** A game whose kind is known. */
type Game<State = any, Made = any> = Omit<Api.Game, "state" | "steps"> & {
  state: State;
  steps: (Made & Api.Step)[];
};

/** A game's picture, for playing and for replays. `summary` stands apart from the `board`. */
interface Picture<State> {
  board: HTMLElement;
  summary?: HTMLElement;
  show(state: State): void;
  /** Acts out one step, and gives the state as far as that shows it. */
  walk?(state: State, step: any): Promise<State>;
}

/** What each of the saved games brings. */
interface GameKind<State = any, Made = any, Advice = any> {
  title: string;
  icon: import("../assets/ui/icons.js").IconName;
  pitch: string;
  rules: string[];
  /** For a game that members play against each other: the most that can be invited. */
  opponents?: number;
  matchRules?: string[];
  /** The score in words. */
  result(game: Api.GameSummary): string;
  picture(): Picture<State>;
  play(
    table: import("../assets/games/game-table.js").GameTable<State, Made, Advice>,
    signal: AbortSignal,
  ): HTMLElement;
  /** Named as the server names the options. */
  optionFields(): Promise<Child> | Child;
}
