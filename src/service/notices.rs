//! What a member is told about changes that others made to their seats.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::narrator::Narrator;
use super::{Caller, Sink};
use crate::catalogue::Message;
use crate::club::EventId;
use crate::club::time::LocalTime;
use crate::error::Result;
use crate::store::Tx;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Notice {
    #[schema(value_type = String, format = DateTime)]
    pub at: LocalTime,
    pub text: Message,
}

fn notice(tx: &Tx, narrator: &Narrator, event: EventId) -> Result<Notice> {
    let entry = tx.journal_entry(event)?;
    Ok(Notice { at: tx.local(entry.at)?, text: narrator.notice(&entry)? })
}

impl Caller<'_> {
    /// Newest first, seen or not.
    pub fn notices(&self, sink: Sink<Notice>) -> Result<()> {
        self.read(|tx, member| {
            let narrator = Narrator::new(tx);
            tx.each_notice(member.id, &mut |event| sink(notice(tx, &narrator, event)?))
        })
    }

    pub fn has_unseen_notices(&self) -> Result<bool> {
        self.read(|tx, member| Ok(!tx.unseen_notices(member.id)?.is_empty()))
    }

    /// Oldest first. They count as seen from then on.
    pub fn take_unseen_notices(&self) -> Result<Vec<Notice>> {
        self.write(|tx, member| {
            let unseen = tx.unseen_notices(member.id)?;
            tx.mark_notices_seen(member.id)?;
            let narrator = Narrator::new(tx);
            unseen.into_iter().map(|event| notice(tx, &narrator, event)).collect()
        })
    }
}
