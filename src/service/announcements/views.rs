//! Announcements, for those who may read them.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::catalogue::Message;
use crate::club::announcement::{Announcement, AnnouncementKind};
use crate::club::mail::MailStatus;
use crate::club::member::Member;
use crate::club::time::LocalTime;
use crate::club::{AnnouncementId, TripId};
use crate::error::{Error, Result};
use crate::service::narrator::Narrator;
use crate::service::sharing::Sharing;
use crate::service::{ListCase, Rows, UseCase, Who, Work};
use crate::store::Tx;

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Announcement)]
pub struct AnnouncementView {
    pub id: AnnouncementId,
    #[schema(value_type = String, format = DateTime)]
    pub at: LocalTime,
    pub by: String,
    pub by_name: String,
    pub kind: AnnouncementKind,
    pub trip: Option<TripId>,
    pub text: Message,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct AnnouncementDetails {
    #[serde(flatten)]
    pub announcement: AnnouncementView,
    pub share: Sharing,
    /// Only for admins, and the organisers of its passengers' trip.
    pub reach: Option<Reach>,
}

/// Dependants who have no login are counted by their guardians.
#[derive(Default, Serialize, Deserialize, ToSchema)]
pub struct Reach {
    pub told: usize,
    /// They dismissed its notice, or a terminal showed it to them.
    pub read: usize,
    /// These three are of its mail.
    pub sent: usize,
    pub waiting: usize,
    pub failed: usize,
    /// They have not read it, and its mail has not gone to them and is not about to.
    pub unreached: usize,
}

impl AnnouncementView {
    fn of(tx: &Tx, narrator: &Narrator, it: &Announcement) -> Result<Self> {
        let Member { handle: by, name: by_name, .. } = tx.member(it.by)?;
        let (at, text) = (tx.local(it.at)?, narrator.announced(it)?);
        Ok(Self { id: it.id, at, by, by_name, kind: it.kind, trip: it.trip, text })
    }
}

impl AnnouncementDetails {
    pub(super) fn of(
        tx: &Tx,
        caller: &Member,
        it: &Announcement,
        reached_at: Option<&str>,
    ) -> Result<Self> {
        let narrator = Narrator::new(tx);
        let lines = vec![narrator.announcement(it)?.text];
        let share = Sharing::of(tx, reached_at, lines, |site| match (it.trip, &it.text) {
            (Some(trip), None) => site.trip(trip),
            _ => site.announcement(it.id),
        })?;
        let reach = is_overseen_by(tx, caller, it)?.then(|| reach(tx, it)).transpose()?;
        Ok(Self { announcement: AnnouncementView::of(tx, &narrator, it)?, share, reach })
    }
}

fn reach(tx: &Tx, it: &Announcement) -> Result<Reach> {
    let mut reach = Reach::default();
    tx.each_hearer(it, &mut |hearer| {
        let is = |status| usize::from(hearer.mail == Some(status));
        reach.told += 1;
        reach.read += usize::from(hearer.has_seen_it);
        reach.sent += is(MailStatus::Sent);
        reach.waiting += is(MailStatus::Waiting);
        reach.failed += is(MailStatus::Failed);
        reach.unreached += usize::from(hearer.is_unreached);
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(reach)
}

fn is_overseen_by(tx: &Tx, member: &Member, it: &Announcement) -> Result<bool> {
    Ok(match (it.kind, it.trip) {
        (AnnouncementKind::Passengers, Some(trip)) => tx.trip(trip)?.is_organised_by(member),
        _ => member.admin,
    })
}

/// What passengers were told is also for those who book later.
fn is_for(tx: &Tx, member: &Member, it: &Announcement) -> Result<bool> {
    let (AnnouncementKind::Passengers, Some(trip)) = (it.kind, it.trip) else { return Ok(true) };
    Ok(is_overseen_by(tx, member, it)?
        || !tx.events_of_notice(member.id, it.event)?.is_empty()
        || tx.passengers(trip, None)?.contains(&member.id))
}

fn find(tx: &Tx, id: AnnouncementId) -> Result<Announcement> {
    tx.announcement_by_id(id)?.ok_or_else(|| {
        Error::not_found(msg!(announcement_unknown, id)).hint(msg!(announcements_are_listed))
    })
}

/// One whose hearers this member may see.
pub fn overseen(tx: &Tx, member: &Member, id: AnnouncementId) -> Result<Announcement> {
    let it = find(tx, id)?;
    if !is_overseen_by(tx, member, &it)? {
        return Err(Error::forbidden(msg!(only_organisers_see_hearers)).hint(msg!(ask_an_admin)));
    }
    Ok(it)
}

#[derive(Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ShowAnnouncement {
    #[serde(skip)]
    pub id: AnnouncementId,
    /// Where you reached the club. It stands in for the setting `public-url`.
    pub reached_at: Option<String>,
}

impl UseCase for ShowAnnouncement {
    type Reply = AnnouncementDetails;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|request, tx, caller| {
            let it = find(tx, request.id)?;
            if !is_for(tx, caller, &it)? {
                return Err(Error::forbidden(msg!(announcement_not_yours, id = it.id))
                    .hint(msg!(trip_ask_an_organiser)));
            }
            AnnouncementDetails::of(tx, caller, &it, request.reached_at.as_deref())
        })
    }
}

/// Newest first.
#[derive(Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ListAnnouncements {
    /// Only those about this trip.
    #[param(value_type = Option<i64>)]
    pub trip: Option<TripId>,
}

impl ListCase for ListAnnouncements {
    type Item = AnnouncementView;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(|request, tx, caller, sink| {
        if let Some(id) = request.trip {
            tx.requested_trip(id)?;
        }
        let narrator = Narrator::new(tx);
        tx.each_announcement(request.trip, &mut |it| match is_for(tx, caller, &it)? {
            true => sink(AnnouncementView::of(tx, &narrator, &it)?),
            false => Ok(ControlFlow::Continue(())),
        })
    });
}
