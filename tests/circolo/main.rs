//! The integration tests: one file a topic, all through the real program.

mod backups;
mod bad_luck;
mod board_files;
mod boards;
mod cards;
mod check;
mod demo;
mod export;
mod goose;
mod harness;
mod http_accounts;
mod http_boundary;
mod http_routes;
mod http_running;
#[cfg(unix)]
mod keys;
mod leaderboards;
mod main_job;
mod manual;
mod mastermind;
mod members;
mod menu;
mod outings;
mod output;
mod parsers;
mod poker;
mod promises;
mod puzzle;
mod query_plans;
mod rides;
mod rosters;
mod saved_games;
mod seating_properties;
mod server;
mod story;
mod tournaments;
