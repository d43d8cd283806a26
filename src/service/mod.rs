//! The use cases. Each is one transaction, and decides who may do what.

pub mod accounts;
pub mod boards;
mod club;
mod club_table;
pub mod demo;
pub mod leaderboards;
pub mod members;
pub mod notices;
pub mod play;
pub mod repeats;
pub mod results;
pub mod rides;
pub mod roster;
pub mod settings;
pub mod tournaments;
pub mod upkeep;
mod writing;

pub use club::{Caller, Clock, Club, collect, feed};

pub use crate::store::Sink;
