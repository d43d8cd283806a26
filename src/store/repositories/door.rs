//! Ticks at the door, and the keys of what phones have sent.

use rusqlite::params;

use crate::club::booking::Booking;
use crate::club::{EntryId, MemberId};
use crate::error::Result;
use crate::store::Tx;

impl Tx<'_> {
    pub fn save_ticks(&self, booking: &Booking) -> Result<()> {
        self.run(sql!("door/tick"), params![booking.id, booking.boarded, booking.returned])
            .map(drop)
    }

    /// `None` if nothing was saved under the key. Within is the entry that it made, if any.
    pub fn sent_before(&self, sender: MemberId, key: &str) -> Result<Option<Option<EntryId>>> {
        self.first(sql!("door/key"), params![sender, key], |row| Ok(row.get(0)?))
    }

    pub fn keep_door_key(&self, sender: MemberId, key: &str, entry: Option<EntryId>) -> Result<()> {
        self.run(sql!("door/keep_key"), params![sender, key, entry]).map(drop)
    }
}
