//! The cash book, and the settings that money depends on.

use rusqlite::params;

use crate::club::cash::{CashEntry, NewEntry};
use crate::club::fares::{Fare, USUAL_CHILD_AGE};
use crate::club::money::{Currency, Minor};
use crate::club::{BookingId, EntryId, MemberId, TripId};
use crate::error::{Error, Result};
use crate::store::{Row, Sink, Tx, collect, errors};

/// One member's entries on one trip.
pub struct TripSums {
    pub member: MemberId,
    pub sum: Minor,
    /// The part of it that is fares.
    pub charged: Minor,
    /// Their entries that name no trip.
    pub untied: Minor,
}

fn entry(row: &Row) -> Result<CashEntry> {
    let facts = NewEntry {
        by: row.get("entered_by")?,
        member: row.get("member")?,
        kind: row.get("kind")?,
        amount: row.get("amount")?,
        trip: row.get("trip")?,
        booking: row.get("booking")?,
        reverses: row.get("reverses")?,
        note: row.get("note")?,
    };
    Ok(CashEntry {
        id: row.get("id")?,
        at: row.get("at")?,
        facts,
        balance: row.get("balance")?,
        reversed_by: row.get("reversed_by")?,
    })
}

impl Tx<'_> {
    pub fn currency_if_set(&self) -> Result<Option<Currency>> {
        let read = |code: String| code.parse().map_err(|_| errors::damaged(msg!(damage_currency)));
        self.setting("currency")?.map(read).transpose()
    }

    pub fn currency(&self) -> Result<Currency> {
        self.currency_if_set()?
            .ok_or_else(|| Error::conflict(msg!(club_has_no_currency)).hint(msg!(set_a_currency)))
    }

    pub fn child_age(&self) -> Result<u32> {
        Ok(self.setting("child-age")?.and_then(|age| age.parse().ok()).unwrap_or(USUAL_CHILD_AGE))
    }

    /// A fare on a waiting booking counts.
    pub fn is_money_recorded(&self) -> Result<bool> {
        self.one(sql!("cash/is_recorded"), [], |row| Ok(row.get(0)?))
    }

    pub fn a_trip_with_fares(&self) -> Result<Option<TripId>> {
        self.first(sql!("cash/trip_with_fares"), [], |row| Ok(row.get(0)?))
    }

    pub fn add_entry(&self, new: &NewEntry) -> Result<EntryId> {
        let NewEntry { kind, member, amount, by, trip, booking, reverses, note } = new;
        let values = params![self.now, by, member, kind, amount, trip, booking, reverses, note];
        self.insert(sql!("cash/insert"), values).map(EntryId)
    }

    pub fn cash_entry(&self, id: EntryId) -> Result<Option<CashEntry>> {
        self.first(sql!("cash/by_id"), [id], entry)
    }

    /// Oldest first: a trip's, or else a member's, or else all.
    pub fn each_cash_entry(
        &self,
        trip: Option<TripId>,
        member: Option<MemberId>,
        sink: Sink<CashEntry>,
    ) -> Result<()> {
        match (trip, member) {
            (Some(trip), _) => self.each(sql!("cash/of_trip"), [trip], entry, sink),
            (None, Some(member)) => self.each(sql!("cash/of_member"), [member], entry, sink),
            (None, None) => self.each(sql!("cash/all"), [], entry, sink),
        }
    }

    /// `None` if they have no entry.
    pub fn balance_of(&self, member: MemberId) -> Result<Option<Minor>> {
        self.first(sql!("cash/balance"), [member], |row| Ok(row.get(0)?))
    }

    /// By name.
    pub fn each_balance(&self, sink: Sink<(MemberId, Minor)>) -> Result<()> {
        let read = |row: &Row| Ok((row.get("member")?, row.get("balance")?));
        self.each_by("name", sql!("cash/balances"), [], read, sink)
    }

    /// By name; one member's alone, if they are given.
    pub fn sums_on_trip(&self, trip: TripId, member: Option<MemberId>) -> Result<Vec<TripSums>> {
        let read = |row: &Row| {
            Ok(TripSums {
                member: row.get("member")?,
                sum: row.get("sum")?,
                charged: row.get("charged")?,
                untied: row.get("untied")?,
            })
        };
        let (query, values) = (sql!("cash/sums_on_trip"), params![trip, member]);
        collect(usize::MAX, |sink| self.each_by("name", query, values, read, sink))
    }

    /// Trip by trip, earliest first.
    pub fn sums_of_member(&self, member: MemberId) -> Result<Vec<(TripId, Minor)>> {
        self.all(sql!("cash/sums_of_member"), [member], |row| {
            Ok((row.get("trip")?, row.get("sum")?))
        })
    }

    pub fn has_entries(&self, trip: TripId) -> Result<bool> {
        self.one(sql!("cash/any_on_trip"), [trip], |row| Ok(row.get(0)?))
    }

    pub fn charged_for(&self, booking: BookingId) -> Result<Minor> {
        self.one(sql!("cash/charged_for"), [booking], |row| Ok(row.get(0)?))
    }

    /// Saves whether it is waived or forfeited. Its amount and its payer never change.
    pub fn set_fare(&self, booking: BookingId, fare: Fare) -> Result<()> {
        self.run(sql!("cash/set_fare"), params![booking, fare.waived, fare.forfeited]).map(drop)
    }
}
