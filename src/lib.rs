//! circolo keeps a club's members, seats and games in one SQLite file.
//!
//! The product is the `circolo` program. This library offers no public interface.

#[macro_use]
mod catalogue;
#[macro_use]
mod named;
mod cli;
mod club;
mod error;
mod files;
mod flows;
mod games;
mod journal;
mod mail;
mod menu;
mod monitor;
mod remote;
mod routes;
mod service;
mod store;
mod terminal;
mod text;
mod web;
mod words;
mod zones;

#[doc(hidden)]
pub use cli::run;

/// What the tests and benchmarks reach. Not an interface: it changes without notice.
#[doc(hidden)]
pub mod internals {
    pub use crate::catalogue::Message;
    pub use crate::cli::command_line;
    pub use crate::club::BookingId;
    pub use crate::club::layout::Layout;
    pub use crate::club::login::Token;
    pub use crate::club::money::Currency;
    pub use crate::club::roster;
    pub use crate::club::seat::Seat;
    pub use crate::club::stop::time_and_name;
    pub use crate::club::time;
    pub use crate::club::vehicle::VehicleKind;
    pub use crate::error::{Code, Error, Result};
    pub use crate::files::decode;
    pub use crate::games::draws::{Draws, Seed};
    pub use crate::games::goose;
    pub use crate::games::{House, Presence, Record, Stage};
    pub use crate::games::{Kind, Options, SavedBoard, SavedGame, SentBoard, Status, Supplies};
    pub use crate::games::{cards, poker, tournament};
    pub use crate::games::{mastermind, puzzle};
    pub use crate::service::accounts::SignUp;
    pub use crate::service::{Caller, Clock, Club, Consent, collect, rides};
    pub use crate::text::Screen;
    pub use crate::zones::read_zone;
}
