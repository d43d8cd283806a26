//! The database file: opening it, its transactions, and one repository an entity.

/// The text of `sql/ENTITY/ACTION.sql`.
macro_rules! sql {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/sql/", $name, ".sql"))
    };
}

mod alphabetical;
mod columns;
mod connection;
mod errors;
mod file;
mod lists;
mod locks;
mod repositories;
mod row;
mod transaction;

pub use connection::Store;
pub use file::replace::Replacement;
pub use file::side_files::side_files;
pub use file::{check, export};
pub use lists::{collect, feed};
pub use repositories::{
    boards, bookings, cash, games, mail, matches, names, outbox, replies, results, standings,
    tournaments,
};
use row::Row;
pub use transaction::{Access, Sink, Tx};
