//! The rules of every game: no I/O, and no clock or randomness of their own.

pub mod cards;
pub mod draws;
mod game;
pub mod goose;
pub mod mastermind;
pub mod poker;
pub mod puzzle;
pub mod standings;
pub mod tournament;

pub use game::{Deal, Game, NoChance, OptionSpec, Options, Order, SavedBoard, Status, Supplies};
