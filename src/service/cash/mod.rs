//! The cash book: what members are charged, what they pay, and what is left.

mod access;
mod balances;
mod charges;
mod corrections;
mod payments;
mod statement;

pub use balances::{Account, Balance, ListBalances, ShowAccount, Takings};
pub(super) use balances::{balances_on, owed_on};
pub(super) use charges::settle;
pub(super) use corrections::reverse;
pub use corrections::{ReverseEntry, WaiveFare};
pub(super) use payments::record_cash;
pub use payments::{Receipt, RecordCash};
pub use statement::{EntryView, ListEntries};
