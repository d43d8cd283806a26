//! The database file: opening it, its transactions, and one repository an entity.

/// The text of `sql/ENTITY/ACTION.sql`.
macro_rules! sql {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/sql/", $name, ".sql"))
    };
}

mod columns;
mod errors;
mod file;
mod repositories;
mod row;
mod transaction;

pub use file::copy::side_files;
pub use file::open::Store;
pub use file::replace::Replacement;
pub use file::{check, export};
pub use repositories::{boards, bookings, games, replies, results, tournaments};
use row::Row;
pub use transaction::{Access, Sink, Tx};
