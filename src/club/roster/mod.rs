//! Reading a list of members, as a club keeps it, and finding who on it is in the club already.

mod columns;
mod damage;
mod entries;
mod headings;
pub mod matching;
mod table;

pub use columns::{ColumnChoice, RosterColumn};
pub use entries::{Entry, Roster};
pub use headings::RosterField;
pub use table::{RosterLayout, RosterOptions, Table};

pub const MOST_ROSTER_BYTES: u64 = 4 << 20;
