//! The rules of every game: no I/O, and no clock or randomness of their own.

pub mod draws;
mod game;
pub mod standings;

pub use game::{Deal, Game, NoChance, OptionSpec, Options, Order, SavedBoard, Status, Supplies};
