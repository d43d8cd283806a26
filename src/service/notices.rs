//! What a member is told about changes that others made to their seats.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::narrator::Narrator;
use super::{Finish, ListCase, Rows, Steps, UseCase, Who, Work};
use crate::catalogue::Message;
use crate::club::EventId;
use crate::club::member::Member;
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

/// Newest first, seen or not.
#[derive(Serialize, Deserialize, IntoParams)]
pub struct ListNotices {}

impl ListCase for ListNotices {
    type Item = Notice;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(|_, tx, member, sink| {
        let narrator = Narrator::new(tx);
        tx.each_notice(member.id, &mut |event| sink(notice(tx, &narrator, event)?))
    });
}

/// The unseen ones, oldest first. They count as seen from then on.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct SeeNotices {}

impl UseCase for SeeNotices {
    type Reply = Vec<Notice>;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|_, steps| Box::pin(see_notices(steps)))
    }
}

/// Nearly every command asks, and nearly always there is none, so that must need no write.
async fn see_notices(steps: Steps) -> Result<Finish<Vec<Notice>>> {
    let unseen = steps.read(|tx, member| tx.unseen_notices(member.id)).await?;
    let take = |tx: &Tx, member: &Member| {
        let unseen = tx.unseen_notices(member.id)?;
        tx.mark_notices_seen(member.id).map(|()| unseen)
    };
    let events = if unseen.is_empty() {
        steps.saved_before().await?.unwrap_or_default()
    } else {
        steps.once(steps.save(take)).await?
    };
    if events.is_empty() {
        return Ok(Finish::With(Vec::new()));
    }
    Ok(Finish::reading(|tx, _| {
        let narrator = Narrator::new(tx);
        events.into_iter().map(|event| notice(tx, &narrator, event)).collect()
    }))
}
