//! Announcements, who heard them, and those that wait for booking to open.

use rusqlite::params;

use crate::club::announcement::{Announcement, AnnouncementKind};
use crate::club::mail::MailStatus;
use crate::club::time::Timestamp;
use crate::club::{AnnouncementId, EventId, MemberId, TripId};
use crate::error::Result;
use crate::store::{Row, Sink, Tx};

/// Someone whom an announcement is for.
pub struct Hearer {
    pub member: MemberId,
    pub has_seen_it: bool,
    /// `None` if it was not mailed.
    pub mail: Option<MailStatus>,
    pub error: Option<String>,
    /// Neither by its notice nor by mail.
    pub is_unreached: bool,
}

fn announcement(row: &Row) -> Result<Announcement> {
    Ok(Announcement {
        id: row.get("id")?,
        kind: row.get("kind")?,
        at: row.get("at")?,
        by: row.get("announced_by")?,
        trip: row.get("trip")?,
        text: row.get("text")?,
        event: row.get("event")?,
    })
}

impl Tx<'_> {
    /// `record` puts it in the journal.
    pub fn add_announcement(
        &self,
        (kind, by): (AnnouncementKind, MemberId),
        trip: Option<TripId>,
        text: Option<&str>,
        record: impl FnOnce(AnnouncementId) -> Result<EventId>,
    ) -> Result<Announcement> {
        let values = params![kind, self.now, by, trip, text];
        let id = AnnouncementId(self.insert(sql!("announcements/insert"), values)?);
        self.run(sql!("announcements/set_event"), params![id, record(id)?])?;
        self.announcement(id)
    }

    pub fn announcement(&self, id: AnnouncementId) -> Result<Announcement> {
        self.one(sql!("announcements/by_id"), [id], announcement)
    }

    pub fn announcement_by_id(&self, id: AnnouncementId) -> Result<Option<Announcement>> {
        self.first(sql!("announcements/by_id"), [id], announcement)
    }

    /// Newest first.
    pub fn each_announcement(&self, trip: Option<TripId>, sink: Sink<Announcement>) -> Result<()> {
        match trip {
            Some(trip) => self.each(sql!("announcements/of_trip"), [trip], announcement, sink),
            None => self.each(sql!("announcements/newest_first"), [], announcement, sink),
        }
    }

    pub fn announcements_by(&self, by: MemberId, after: Timestamp) -> Result<Vec<Announcement>> {
        self.all(sql!("announcements/of_author_after"), params![by, after], announcement)
    }

    /// By name.
    pub fn each_hearer(&self, of: &Announcement, sink: Sink<Hearer>) -> Result<()> {
        let read = |row: &Row| {
            let (has_seen_it, mail, error): (bool, Option<MailStatus>, Option<String>) =
                (row.get("seen")?, row.get("status")?, row.get("error")?);
            let is_mailed =
                mail.is_some_and(|it| it.is_as_good_as_sent(error.is_some(), self.now - of.at));
            let is_unreached = !has_seen_it && !is_mailed;
            Ok(Hearer { member: row.get("member")?, has_seen_it, mail, error, is_unreached })
        };
        self.each_by("name", sql!("announcements/hearers"), [of.event], read, sink)
    }

    pub fn await_opening(&self, trip: TripId, by: MemberId) -> Result<()> {
        self.run(sql!("announcements/await_opening"), params![trip, by]).map(drop)
    }

    pub fn due_openings(&self) -> Result<Vec<(TripId, MemberId)>> {
        self.all(sql!("announcements/due_openings"), [self.now], |row| {
            Ok((row.get("trip")?, row.get("announced_by")?))
        })
    }

    pub fn end_opening(&self, trip: TripId) -> Result<()> {
        self.run(sql!("announcements/end_opening"), [trip]).map(drop)
    }
}
