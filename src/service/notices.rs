//! What a member is told about changes that others made to their seats.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Caller, Sink};
use crate::club::time::{LocalTime, Timestamp};
use crate::error::Result;
use crate::store::Tx;

#[derive(Serialize, ToSchema)]
pub struct Notice {
    #[schema(value_type = String, format = DateTime)]
    pub at: LocalTime,
    pub text: String,
}

fn notice(tx: &Tx, (at, text): (Timestamp, String)) -> Result<Notice> {
    Ok(Notice { at: tx.local(at)?, text })
}

impl Caller<'_> {
    /// Newest first, seen or not.
    pub fn notices(&self, sink: Sink<Notice>) -> Result<()> {
        self.read(|tx, member| tx.each_notice(member.id, &mut |row| sink(notice(tx, row)?)))
    }

    pub fn has_unseen_notices(&self) -> Result<bool> {
        self.read(|tx, member| Ok(!tx.unseen_notices(member.id)?.is_empty()))
    }

    /// Oldest first. They count as seen from then on.
    pub fn take_unseen_notices(&self) -> Result<Vec<Notice>> {
        self.write(|tx, member| {
            let unseen = tx.unseen_notices(member.id)?;
            tx.mark_notices_seen(member.id)?;
            unseen.into_iter().map(|row| notice(tx, row)).collect()
        })
    }
}
