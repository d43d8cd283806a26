//! Reading a list of members, as a club keeps it, and finding who on it is in the club already.

mod cells;
mod columns;
mod damage;
mod entries;
mod headings;
mod likeness;
mod matching;
mod table;

pub use columns::{ColumnChoice, RosterColumn};
pub use entries::{Entry, Roster};
pub use headings::RosterField;
pub use likeness::Likeness;
pub use matching::{Verdict, identify};
pub use table::{RosterLayout, RosterOptions, Table};

pub const MOST_ROSTER_BYTES: u64 = 4 << 20;
