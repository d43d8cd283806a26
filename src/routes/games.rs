use crate::club::GameId;
use crate::games::{Hint, Step};
use crate::service::Done;
use crate::service::play::{
    Accept, AskForHint, CheckNewGame, DailyDeal, Decline, GameSummary, GameView, ListDailyDeals,
    ListGames, MakeMoves, NewGame, NewGameOnBoard, Rematch, ReplayGame, Resign, ShowGame, Undo,
};

route_table! {
    /// Your games, newest first
    games: LIST "/api/games", ListGames -> [GameSummary];
    /// Start a game
    new_game: POST "/api/games", NewGame -> GameView;
    /// Refuse what starting this game would refuse, and start none
    check_new_game: POST "/api/games/check", CheckNewGame -> Done;
    /// Start a goose game on a board, and with dice, that you send
    new_game_on_board: POST "/api/games/on-board", NewGameOnBoard -> GameView;
    /// One of your games, or anyone's that is over
    game: GET "/api/games/{id}", ShowGame { id: GameId } -> GameView;
    /// A game, move by move
    replay: GET "/api/games/{id}/replay", ReplayGame { id: GameId } -> [Step];
    /// Play moves: all of them, or none if one is illegal; 409 if `turn` or `revision` is stale, or the turn is another's
    make_moves: POST "/api/games/{id}/moves", MakeMoves { id: GameId } -> GameView;
    /// Get advice
    hint: POST "/api/games/{id}/hint", AskForHint { id: GameId } -> Hint;
    /// Take back a move
    undo: POST "/api/games/{id}/undo", Undo { id: GameId } -> GameView;
    /// Give a game up
    resign: POST "/api/games/{id}/resign", Resign { id: GameId } -> GameView;
    /// Accept an invitation to a match
    accept: POST "/api/games/{id}/accept", Accept { id: GameId } -> GameView;
    /// Decline an invitation, or withdraw your own
    decline: POST "/api/games/{id}/decline", Decline { id: GameId } -> GameView;
    /// Ask for a rematch, or accept the one that another player has asked for
    rematch: POST "/api/games/{id}/rematch", Rematch { id: GameId } -> GameView;
    /// Today's deals, and your games of them
    daily_deals: LIST "/api/daily-deals", ListDailyDeals -> [DailyDeal];
}
