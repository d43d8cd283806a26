//! The integration tests: one file a topic, all through the real program.

mod bad_luck;
mod board_files;
mod boards;
mod goose;
mod harness;
mod leaderboards;
mod main_job;
mod members;
mod menu;
mod outings;
mod output;
mod rides;
mod saved_games;
mod seating_properties;
mod server;
