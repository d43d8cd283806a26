//! The club's file: checks, copies, exports and the demo.

pub mod backups;
mod bad_luck;
mod check;
mod club_file;
mod demo;
mod export;
mod query_plans;
