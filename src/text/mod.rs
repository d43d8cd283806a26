//! What the terminal shows: tables, seat maps and boards, or the same results as JSON and CSV.

pub mod games;
mod screen;

pub use screen::Screen;
