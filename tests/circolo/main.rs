//! The integration tests: one file a topic, all through the real program.

mod bad_luck;
mod board_files;
mod boards;
mod cards;
mod goose;
mod harness;
#[cfg(unix)]
mod keys;
mod leaderboards;
mod main_job;
mod mastermind;
mod members;
mod menu;
mod outings;
mod output;
mod poker;
mod parsers;
mod puzzle;
mod rides;
mod saved_games;
mod seating_properties;
mod server;
mod tournaments;
mod story;
