//! A notice ties a member to the events of one change. Its ID is that of the change.

use rusqlite::params;

use crate::club::mail::MailKind;
use crate::club::{EventId, MemberId, TripId};
use crate::error::Result;
use crate::store::{Row, Tx};

fn first_column<T: rusqlite::types::FromSql>(row: &Row) -> Result<T> {
    Ok(row.get(0)?)
}

impl Tx<'_> {
    /// All that one transaction tells a member is one notice, and one message.
    pub fn add_notice(&self, member: MemberId, event: EventId) -> Result<()> {
        self.tell(&[member], self.change_with(event), event, MailKind::Notice)
    }

    /// It is a notice of its own, as it is read and unread with its match.
    pub fn add_match_notice(&self, member: MemberId, event: EventId) -> Result<()> {
        self.tell(&[member], event, event, MailKind::Match)
    }

    /// A match's notice of what the member has just been shown, which is neither printed nor mailed.
    pub fn add_quiet_notice(&self, member: MemberId, event: EventId) -> Result<()> {
        self.run(sql!("notices/insert"), params![event, member, event])?;
        self.set_unread(member, event, false)?;
        self.set_unread(member, event, true)
    }

    /// A notice that is unread again is not printed or mailed again.
    pub fn set_unread(&self, member: MemberId, event: EventId, is_unread: bool) -> Result<()> {
        self.run(sql!("notices/set_unread"), params![member, event, is_unread]).map(drop)
    }

    pub fn delete_notice(&self, member: MemberId, event: EventId) -> Result<()> {
        self.run(sql!("notices/delete"), params![member, event]).map(drop)
    }

    /// Mails a member what they did themselves.
    pub fn confirm(&self, member: MemberId, event: EventId) -> Result<()> {
        self.post(&[member], self.change_with(event), event, MailKind::Confirmation)
    }

    pub fn tell_passengers(
        &self,
        trip: TripId,
        event: EventId,
        but: Option<MemberId>,
    ) -> Result<()> {
        self.tell(&self.passengers(trip, but)?, self.change_with(event), event, MailKind::Notice)
    }

    pub fn tell(
        &self,
        members: &[MemberId],
        change: EventId,
        event: EventId,
        kind: MailKind,
    ) -> Result<()> {
        for member in members {
            self.run(sql!("notices/insert"), params![change, member, event])?;
        }
        self.post(members, change, event, kind)
    }

    fn change_with(&self, event: EventId) -> EventId {
        *self.change.get_or_init(|| event)
    }

    /// Each member who is booked or waiting, who booked for another, or whose dependant rides. Of a
    /// cancelled trip, those who were.
    pub fn passengers(&self, trip: TripId, but: Option<MemberId>) -> Result<Vec<MemberId>> {
        self.all(sql!("notices/passengers"), params![trip, but], first_column)
    }

    pub fn everyone_but(&self, member: MemberId) -> Result<Vec<MemberId>> {
        self.all(sql!("notices/everyone"), [member], first_column)
    }

    /// Newest first.
    pub fn notices_of(&self, member: MemberId) -> Result<Vec<EventId>> {
        self.all(sql!("notices/list"), [member], first_column)
    }

    /// Each with whether it tells of a seat or a trip that is still lost. Those first, then the newest.
    pub fn unread_notices(&self, member: MemberId) -> Result<Vec<(EventId, bool)>> {
        self.all(sql!("notices/unread"), [member], |row| {
            Ok((row.get("change")?, row.get("urgent")?))
        })
    }

    pub fn count_unread(&self, member: MemberId) -> Result<usize> {
        self.one(sql!("notices/count_unread"), [member], first_column::<u32>).map(|it| it as usize)
    }

    /// Oldest first.
    pub fn unseen_notices(&self, member: MemberId) -> Result<Vec<EventId>> {
        self.all(sql!("notices/unseen"), [member], first_column)
    }

    /// None if the member has no such notice.
    pub fn events_of_notice(&self, member: MemberId, notice: EventId) -> Result<Vec<EventId>> {
        self.all(sql!("notices/events"), params![notice, member], first_column)
    }

    pub fn has_seen(&self, member: MemberId, notice: EventId) -> Result<bool> {
        self.one(sql!("notices/has_seen"), params![notice, member], first_column)
    }

    pub fn members_told_after(&self, event: EventId) -> Result<Vec<MemberId>> {
        self.all(sql!("notices/told_after"), [event], first_column)
    }

    pub fn mark_notices_seen(&self, member: MemberId) -> Result<()> {
        self.run(sql!("notices/mark_seen"), [member]).map(drop)
    }

    pub fn dismiss_notices(&self, member: MemberId, first: EventId, last: EventId) -> Result<()> {
        self.run(sql!("notices/dismiss"), params![member, first, last]).map(drop)
    }
}
