//! The cash book's entries. They are only ever added.

use super::money::Minor;
use super::time::Timestamp;
use super::{BookingId, EntryId, MemberId, TripId};

named! {
    EntryKind {
        /// A seat was given.
        Charge = "charge",
        /// It was given up in time, or lost.
        Release = "release",
        Waiver = "waiver",
        Payment = "payment",
        Refund = "refund",
        /// It undoes a waiver, a payment or a refund.
        Reversal = "reversal",
    }
}

impl EntryKind {
    /// The others follow from the bookings.
    pub fn can_be_reversed(self) -> bool {
        matches!(self, Self::Waiver | Self::Payment | Self::Refund)
    }
}

#[derive(Clone, Debug)]
pub struct NewEntry {
    pub kind: EntryKind,
    pub member: MemberId,
    /// What it adds to the member's debt.
    pub amount: Minor,
    /// `None` is the program itself.
    pub by: Option<MemberId>,
    pub trip: Option<TripId>,
    /// Only if it is about that booking's fare.
    pub booking: Option<BookingId>,
    pub reverses: Option<EntryId>,
    pub note: Option<String>,
}

impl NewEntry {
    pub fn new(kind: EntryKind, member: MemberId, amount: Minor, by: Option<MemberId>) -> Self {
        Self { kind, member, amount, by, trip: None, booking: None, reverses: None, note: None }
    }
}

#[derive(Clone, Debug)]
pub struct CashEntry {
    pub id: EntryId,
    pub at: Timestamp,
    pub facts: NewEntry,
    /// What the member owes after it.
    pub balance: Minor,
    pub reversed_by: Option<EntryId>,
}

/// What a member owes for `trip`, once the money that names no trip is shared out. A payment goes
/// to their earliest trips with a debt, and a refund to the earliest that they overpaid.
pub fn owed_for(trip: TripId, mut untied: Minor, earliest_first: &[(TripId, Minor)]) -> Minor {
    for &(other, sum) in earliest_first {
        let settled = (-untied).clamp(sum.min(0), sum.max(0));
        if other == trip {
            return sum - settled;
        }
        untied += settled;
    }
    0
}
