//! The games, their boards and their tables.

mod board_files;
pub mod boards;
mod cards;
mod daily;
mod goose;
mod leaderboards;
mod mastermind;
mod match_news;
pub mod matches;
mod poker;
pub mod puzzle;
mod random_play;
mod ratings;
mod requests;
mod saved_games;
mod seasons;
mod stale_games;
mod standings;
mod tournaments;
