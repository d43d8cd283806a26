//! The use cases: who may do what, and in which steps.

mod access;
pub mod accounts;
pub mod announcements;
pub mod boards;
mod caller;
pub mod cash;
mod club;
mod club_table;
mod consent;
pub mod demo;
pub mod languages;
pub mod leaderboards;
pub mod leaving;
pub mod live;
pub mod log;
pub mod mail;
pub mod members;
mod narrator;
pub mod notices;
mod onlookers;
mod period;
pub mod play;
mod ratings;
pub mod repeats;
pub mod results;
pub mod rides;
pub mod rights;
pub mod roster;
pub mod seasons;
pub mod settings;
pub mod sharing;
pub mod steps;
pub mod tournaments;
pub mod upkeep;
mod use_case;
mod work_in_hand;
mod writing;

pub use access::{Origin, Sender, Who, not_logged_in};
pub use caller::Caller;
pub use club::{Clock, Club};
pub use consent::Consent;
pub use steps::{Finish, Slow, Steps};
pub use use_case::{Done, ListCase, Rows, UseCase, Work};

pub use crate::store::{Sink, collect, feed};
