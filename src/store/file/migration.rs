//! What a migration is made of.

use crate::error::Result;
use crate::store::Tx;

/// The operations from one format to the next, grouped by subject. They are one transaction.
pub(super) type Migration<'a> = &'a [&'a [Operation]];

/// Foreign keys are off during an operation, so that it can rebuild a table. Nothing cascades.
pub(super) enum Operation {
    Sql(&'static str),
    Rust(fn(&Tx) -> Result<()>),
}

pub(super) fn operations<'a>(migrations: &[Migration<'a>]) -> impl Iterator<Item = &'a Operation> {
    migrations.iter().copied().flatten().copied().flatten()
}
