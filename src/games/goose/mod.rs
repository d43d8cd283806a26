//! The Game of the Goose: boards and their files, play, and exact analysis.

mod analysis;
mod board;
mod board_file;
mod change;
mod course;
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
mod view;

pub use analysis::{Analysis, SquareStops};
pub use board::{Board, CLASSIC_NAME, CLASSIC_TEXT, is_classic};
pub use board_file::{BoardFile, MOST_FILE_BYTES, name_of_file};
pub use change::Change;
pub use dice::{Toss, read_dice};
pub use grid::Grid;
pub use hint::Advice;
pub use play::Goose;
pub use setup::PLAYERS_OPTION;
pub use sketch::{Window, cell_width};
pub use square::{Heading, Position, Square};
pub use track::Track;
pub use turn::{LastMove, whereabouts};
pub use view::{End, PlayerView, View};

const PLAYERS: usize = 4;
const JAIL_TURNS: u8 = 3;
pub const MOST_ROUNDS: usize = 10_000;
