//! Keeping the cash book in step with the seats.

use crate::club::MemberId;
use crate::club::booking::Booking;
use crate::club::cash::{EntryKind, NewEntry};
use crate::error::Result;
use crate::store::Tx;

/// Adds the entry, if any, that brings a booking's charges to what it now costs.
pub fn settle(tx: &Tx, by: Option<MemberId>, booking: &Booking) -> Result<()> {
    let Some(fare) = booking.fare else { return Ok(()) };
    let (kind, amount) = match booking.due() - tx.charged_for(booking.id)? {
        0 => return Ok(()),
        more @ 1.. => (EntryKind::Charge, more),
        less => (EntryKind::Release, less),
    };
    let entry = NewEntry::new(kind, fare.payer, amount, by);
    tx.add_entry(&NewEntry { trip: Some(booking.trip), booking: Some(booking.id), ..entry })
        .map(drop)
}
