//! A notice ties a member to an event of the journal, and says whether it was seen.

use rusqlite::params;

use crate::club::{EventId, MemberId, TripId};
use crate::error::Result;
use crate::store::{Sink, Tx};

impl Tx<'_> {
    pub fn add_notice(&self, member: MemberId, event: EventId) -> Result<()> {
        self.run(sql!("notices/insert"), params![member, event]).map(drop)
    }

    /// Leaves one notice for each member who is booked or waiting, who booked for another, or whose
    /// dependant rides.
    pub fn tell_passengers(
        &self,
        trip: TripId,
        event: EventId,
        but: Option<MemberId>,
    ) -> Result<()> {
        self.run(sql!("notices/tell_passengers"), params![trip, event, but]).map(drop)
    }

    /// Newest first.
    pub fn each_notice(&self, member: MemberId, sink: Sink<EventId>) -> Result<()> {
        self.each(sql!("notices/list"), [member], |row| Ok(row.get(0)?), sink)
    }

    pub fn unseen_notices(&self, member: MemberId) -> Result<Vec<EventId>> {
        self.all(sql!("notices/unseen"), [member], |row| Ok(row.get(0)?))
    }

    pub fn mark_notices_seen(&self, member: MemberId) -> Result<()> {
        self.run(sql!("notices/mark_seen"), [member]).map(drop)
    }
}
