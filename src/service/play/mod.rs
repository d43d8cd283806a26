//! The saved games: starting, moving, helping and looking back.
//!
//! Reading a large board or replaying a long game is slow. So a deal or a change is prepared in a
//! read, and the write only stores it.

mod change;
mod deal;
mod loaded;
mod looking;
mod moves;
mod new_game;
mod receipt;
mod supplies;
mod views;

pub(super) use change::resign_all;
pub use deal::{CheckNewGame, NewGameOnBoard};
pub(super) use looking::each_game;
pub use looking::{ListGames, ReplayGame, ShowGame};
pub use moves::{AskForHint, MakeMoves, Resign, Undo};
pub use new_game::NewGame;
pub use views::{GameSummary, GameView, Seen};
