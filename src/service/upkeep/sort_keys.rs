//! Deriving again the keys that lists are sorted by.

use crate::error::Result;
use crate::monitor::Monitor;
use crate::service::{Sink, feed};
use crate::store::Tx;

pub(super) fn check(tx: &Tx, _: &Monitor, report: Sink<String>) -> Result<()> {
    let problem =
        |list| format!("The stored order of the {list} does not follow from their names.");
    feed(tx.lists_out_of_order()?.into_iter().map(problem), report)
}
