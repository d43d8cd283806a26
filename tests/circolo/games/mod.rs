//! The games, their boards and their tables.

mod board_files;
pub mod boards;
mod cards;
mod goose;
mod leaderboards;
mod mastermind;
mod poker;
pub mod puzzle;
mod requests;
mod saved_games;
mod stale_games;
mod standings;
mod tournaments;
