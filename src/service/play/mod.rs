//! The saved games: starting, moving, helping and looking back.
//!
//! Reading a large board or replaying a long game is slow. So a deal or a change is prepared in a
//! read, and the write only stores it.

mod change;
mod daily;
mod deal;
mod loaded;
mod looking;
mod matches;
mod moves;
mod new_game;
mod overdue;
mod receipt;
mod supplies;
mod views;
mod wanted;

pub(super) use change::resign_all;
pub use daily::{DailyDeal, ListDailyDeals};
pub use deal::{CheckNewGame, NewGameOnBoard, Rematch};
pub(super) use looking::each_game;
pub use looking::{ListGames, ReplayGame, ShowGame};
pub use matches::MatchView;
pub use moves::{Accept, AskForHint, Decline, MakeMoves, Resign, Undo};
pub use new_game::NewGame;
pub use views::{GameSummary, GameView, Seen};
