//! circolo keeps a club's members, seats and games in one SQLite file.
//!
//! The product is the `circolo` program. This library offers no public interface.

mod cli;
mod club;
mod error;
mod files;
mod games;
mod menu;
mod service;
mod store;
mod terminal;
mod text;
mod words;

#[doc(hidden)]
pub use cli::run;

/// What the tests and benchmarks reach. Not an interface: it changes without notice.
#[doc(hidden)]
pub mod internals {
    pub use crate::error::{Code, Error, Result};
    pub use crate::games::draws::Seed;
    pub use crate::games::{cards, poker, tournament};
    pub use crate::games::{mastermind, puzzle};
}
