//! The database file: opening it, its transactions, and one repository an entity.

/// The text of `sql/ENTITY/ACTION.sql`.
macro_rules! sql {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/sql/", $name, ".sql"))
    };
}

pub mod boards;
pub mod bookings;
mod busy_writer;
pub mod check;
mod club_table;
mod columns;
mod copy;
mod errors;
pub mod export;
mod format_2;
pub mod games;
mod integrity;
mod logins;
mod members;
mod migrate;
mod notices;
mod open;
mod opened_files;
mod replace;
pub mod replies;
pub mod results;
mod scratch;
mod settings;
mod standings;
pub mod tournaments;
mod transaction;
mod trips;
mod vehicles;

pub use copy::side_files;
pub use open::Store;
pub use replace::Replacement;
pub use transaction::{Access, Sink, Tx};
