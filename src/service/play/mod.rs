//! The saved games: starting, moving, helping and looking back.
//!
//! Reading a large board or replaying a long game is slow. So a deal or a change is prepared in a
//! read, and the write only stores it.

mod change;
mod deal;
mod loaded;
mod new_game;
mod receipt;
mod supplies;
mod views;

pub(super) use change::resign_all;
pub use change::{Change, Seen};
pub use new_game::NewGame;
pub use receipt::Receipt;
pub(super) use views::each_game;
pub use views::{GameFilter, GameSummary, GameView};
