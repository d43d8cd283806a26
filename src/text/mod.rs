//! What the terminal shows: tables, seat maps and boards, or the same results as JSON, CSV and workbooks.

pub mod boards;
pub mod calendar;
pub mod cards;
mod cell;
pub mod csv;
pub mod export;
pub mod floors;
pub mod games;
pub mod leagues;
pub mod leaving;
pub mod log;
pub mod manifest;
pub mod members;
pub mod organisers;
mod output;
pub mod play;
mod progress;
pub mod ride_tables;
pub mod rides;
pub mod roster;
mod screen;
pub mod seat_map;
pub mod slips;
pub mod standings;
pub mod table;
pub mod tournaments;
pub mod trip_card;
pub mod upkeep;
pub mod workbook;

pub use cell::{Cell, Figure};
pub use output::{Format, Output};
pub use progress::Progress;
pub use screen::Screen;
pub use table::Columns;
pub(crate) use table::field;
