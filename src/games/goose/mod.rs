//! The Game of the Goose: boards and their files, play, and exact analysis.

mod analysis;
mod board;
mod board_file;
mod dice;
mod grid;
mod hint;
mod play;
mod route;
mod setup;
mod sketch;
mod square;
#[cfg(test)]
mod tests;
mod track;
mod turn;

pub use analysis::{Analysis, SquareStops};
pub use board::{Board, CLASSIC_NAME, CLASSIC_TEXT, is_classic};
pub use board_file::{BoardFile, MOST_FILE_BYTES, name_of_file};
pub use dice::read_dice;
pub use grid::Grid;
pub use play::{End, Goose, PlayerView, View};
pub use sketch::{Window, cell_width};
pub use square::{Position, Square};
pub use turn::standing;

const PLAYERS: usize = 4;
const JAIL_TURNS: u8 = 3;
pub const MOST_ROUNDS: usize = 10_000;
