//! The rules of every game: no I/O, and no clock or randomness of their own.

pub mod cards;
pub mod draws;
mod events;
mod game;
pub mod goose;
mod list;
pub mod mastermind;
mod orders;
pub mod poker;
mod progress;
pub mod puzzle;
pub mod ratings;
mod recorded;
mod registry;
mod saved;
mod seats;
mod shown;
pub mod standings;
mod status;
mod told;
pub mod tournament;

pub use events::Record;
pub use game::{
    Deal, FILE_OPTION, Game, NoChance, OptionSpec, Options, Order, SavedBoard, SentBoard, Supplies,
};
pub(crate) use list::with_every_game;
pub use registry::{Kind, Ranking};
pub use saved::{House, SavedGame};
pub use seats::{Outcome, Presence, Seat, Stage, Watcher};
pub use shown::{Hint, Step, StepDetails, View};
pub use status::Status;
pub use told::Told;
