//! What a member is told of the changes that others made, and of announcements.

use std::collections::HashMap;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::narrator::Narrator;
use super::{Finish, ListCase, Rows, Sink, Steps, UseCase, Who, Work, collect};
use crate::catalogue::Message;
use crate::club::member::Member;
use crate::club::time::LocalTime;
use crate::club::{AnnouncementId, EventId, GameId, MemberId, TripId};
use crate::error::{Error, Result};
use crate::journal::Event;
use crate::store::Tx;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Notice {
    #[schema(value_type = String, format = DateTime)]
    pub at: LocalTime,
    pub text: Message,
    /// A later notice has a higher one.
    #[schema(value_type = i64)]
    pub id: EventId,
    /// Until its member dismisses it.
    pub unread: bool,
    /// It is unread, and tells of a seat or a trip that is still lost.
    pub urgent: bool,
    pub trip: Option<TripId>,
    pub announcement: Option<AnnouncementId>,
    pub game: Option<GameId>,
}

fn each_notice(
    tx: &Tx,
    member: MemberId,
    ids: Option<Vec<EventId>>,
    sink: Sink<Notice>,
) -> Result<()> {
    let (narrator, unread) = (Narrator::new(tx), tx.unread_notices(member)?);
    let ids = ids.unwrap_or_else(|| unread.iter().map(|(id, _)| *id).collect());
    let urgency: HashMap<EventId, bool> = unread.into_iter().collect();
    for id in ids {
        let entries = tx.journal_entries(&tx.events_of_notice(member, id)?)?;
        let Some(first) = entries.first() else { continue };
        let notice = Notice {
            at: tx.local(first.at)?,
            text: narrator.notice(&entries)?.text,
            id,
            unread: urgency.contains_key(&id),
            urgent: urgency.get(&id) == Some(&true),
            trip: entries.last().and_then(|entry| entry.trip),
            announcement: match first.event {
                Event::Announced { announcement, .. } => Some(announcement),
                _ => None,
            },
            game: first.event.game(),
        };
        if sink(notice)? == ControlFlow::Break(()) {
            break;
        }
    }
    Ok(())
}

/// Newest first.
#[derive(Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ListNotices {
    /// Only the unread ones, with the urgent first.
    pub unread: bool,
}

impl ListCase for ListNotices {
    type Item = Notice;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(|request, tx, member, sink| {
        let all = (!request.unread).then(|| tx.notices_of(member.id)).transpose()?;
        each_notice(tx, member.id, all, sink)
    });
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Unread {
    pub count: usize,
    /// The newest urgent one, or else the newest.
    pub first: Option<Notice>,
}

fn unread(tx: &Tx, member: &Member) -> Result<Unread> {
    let first = collect(1, |sink| each_notice(tx, member.id, None, sink))?.pop();
    Ok(Unread { count: tx.count_unread(member.id)?, first })
}

/// Asking changes nothing.
#[derive(Serialize, Deserialize, IntoParams)]
pub struct ShowUnread {}

impl UseCase for ShowUnread {
    type Reply = Unread;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|_, tx, member| unread(tx, member))
    }
}

/// There is no way to say "all", which could take one that came after the list was shown.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = Dismissal)]
pub struct DismissNotices {
    #[schema(value_type = Vec<i64>)]
    pub ids: Vec<EventId>,
    /// This one, and all before it.
    #[schema(value_type = Option<i64>)]
    pub through: Option<EventId>,
}

impl UseCase for DismissNotices {
    type Reply = Unread;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(|request, tx, member| {
            let ranges = request.ids.iter().map(|id| (*id, *id));
            for (first, id) in ranges.chain(request.through.map(|id| (EventId(0), id))) {
                if tx.events_of_notice(member.id, id)?.is_empty() {
                    return Err(
                        Error::not_found(msg!(notice_unknown, id)).hint(msg!(notices_are_listed))
                    );
                }
                tx.dismiss_notices(member.id, first, id)?;
            }
            unread(tx, member)
        })
    }
}

/// Those that no terminal has printed, oldest first. They stay unread.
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
    let ids = if unseen.is_empty() {
        steps.saved_before().await?.unwrap_or_default()
    } else {
        steps.once(steps.save(take)).await?
    };
    if ids.is_empty() {
        return Ok(Finish::With(Vec::new()));
    }
    Ok(Finish::reading(|tx, member| {
        collect(usize::MAX, |sink| each_notice(tx, member.id, Some(ids), sink))
    }))
}
