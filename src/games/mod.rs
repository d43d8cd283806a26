//! The rules of every game: no I/O, and no clock or randomness of their own.

pub mod cards;
pub mod draws;
mod events;
mod game;
pub mod goose;
pub mod mastermind;
pub mod poker;
mod progress;
pub mod puzzle;
mod registry;
mod saved;
mod sitting;
pub mod standings;
pub mod tournament;

pub use events::Record;
pub use game::{Deal, Game, NoChance, OptionSpec, Options, Order, SavedBoard, Status, Supplies};
pub use progress::Step;
pub(crate) use registry::with_every_game;
pub use registry::{Kind, Ranking, View};
pub use saved::{Hint, Played, SavedGame};
