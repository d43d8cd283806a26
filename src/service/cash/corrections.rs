//! Forgiving a fare, and undoing a mistake. Both add an entry, and change none.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::{must_keep_the_book, named_trip};
use super::charges::settle;
use super::payments::{Receipt, enter, find_entry, read_note};
use crate::club::booking::Booking;
use crate::club::cash::{EntryKind, NewEntry};
use crate::club::fares::Fare;
use crate::club::member::Member;
use crate::club::{BookingId, EntryId};
use crate::error::{Error, Result};
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;

/// It stays forgiven if the seat is lost and given again.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Waiver)]
pub struct WaiveFare {
    #[serde(skip)]
    pub id: BookingId,
    pub note: Option<String>,
}

impl UseCase for WaiveFare {
    type Reply = Receipt;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(waive)
    }
}

fn waive(request: &WaiveFare, tx: &Tx, actor: &Member) -> Result<Receipt> {
    let id = request.id;
    let booking = tx.requested_booking(id)?;
    must_keep_the_book(actor, Some(&tx.trip(booking.trip)?))?;
    let Some(fare) = booking.fare.filter(|_| booking.due() > 0) else {
        let waived = booking.fare.is_some_and(|fare| fare.waived);
        return Err(
            Error::conflict(msg!(nothing_to_waive, id, waived)).hint(msg!(entries_are_listed))
        );
    };
    let entry = NewEntry::new(EntryKind::Waiver, fare.payer, -fare.amount, Some(actor.id));
    let (trip, note) = (Some(booking.trip), read_note(&request.note)?);
    tx.set_fare(id, Fare { waived: true, ..fare })?;
    Receipt::of(tx, actor, enter(tx, actor, &NewEntry { trip, booking: Some(id), note, ..entry })?)
}

/// Undoes a payment, a refund or a waiver.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Reversal)]
pub struct ReverseEntry {
    #[serde(skip)]
    pub id: EntryId,
    pub note: Option<String>,
}

impl UseCase for ReverseEntry {
    type Reply = Receipt;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(reverse)
    }
}

/// It is refused before anything is written, or not at all.
pub fn reverse(request: &ReverseEntry, tx: &Tx, actor: &Member) -> Result<Receipt> {
    let (id, mistake) = (request.id, find_entry(tx, request.id)?);
    must_keep_the_book(actor, named_trip(tx, mistake.facts.trip)?.as_ref())?;
    if let Some(by) = mistake.reversed_by {
        return Err(
            Error::conflict(msg!(entry_was_reversed, id, by)).hint(msg!(entries_are_listed))
        );
    }
    if !mistake.facts.kind.can_be_reversed() {
        return Err(
            Error::conflict(msg!(entry_is_not_reversed, id)).hint(msg!(correct_it_otherwise))
        );
    }
    let reversal = NewEntry {
        kind: EntryKind::Reversal,
        amount: -mistake.facts.amount,
        by: Some(actor.id),
        reverses: Some(id),
        note: read_note(&request.note)?,
        ..mistake.facts
    };
    let entry = enter(tx, actor, &reversal)?;
    let booking = reversal.booking.map(|id| tx.booking(id)).transpose()?;
    if let Some(booking @ Booking { fare: Some(fare), .. }) = booking {
        let fare = Fare { waived: false, ..fare };
        tx.set_fare(booking.id, fare)?;
        // Its seat may have gone since it was waived.
        settle(tx, Some(actor.id), &Booking { fare: Some(fare), ..booking })?;
    }
    Receipt::of(tx, actor, entry)
}
