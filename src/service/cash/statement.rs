//! Reading the cash book's entries.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::access::{keeps_the_book, must_keep_the_book, named_trip, readable};
use crate::catalogue::{Arg, Message};
use crate::club::cash::{CashEntry, EntryKind};
use crate::club::member::Member;
use crate::club::money::Amount;
use crate::club::time::LocalTime;
use crate::club::trip::{self, Trip};
use crate::club::{BookingId, EntryId, TripId};
use crate::error::Result;
use crate::service::{ListCase, Rows, Sink, Who};
use crate::store::Tx;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = CashEntry)]
pub struct EntryView {
    pub id: EntryId,
    #[schema(value_type = String, format = DateTime)]
    pub at: LocalTime,
    /// Who made it or caused it, unless the program itself did.
    pub by: Option<String>,
    pub member: String,
    pub name: String,
    pub kind: EntryKind,
    /// What it adds to their debt, so a payment is negative.
    pub amount: Amount,
    /// What they owed in all after it. A trip's entries have none.
    pub balance: Option<Amount>,
    pub currency: String,
    pub trip: Option<TripId>,
    pub booking: Option<BookingId>,
    pub reverses: Option<EntryId>,
    pub reversed_by: Option<EntryId>,
    pub note: Option<String>,
    pub text: Message,
    pub can_reverse: bool,
}

impl EntryView {
    /// A trip's organisers have no business with what a member owes besides.
    pub(super) fn of(
        tx: &Tx,
        caller: &Member,
        entry: CashEntry,
        with_balance: bool,
    ) -> Result<Self> {
        let CashEntry { id, at, facts, balance, reversed_by } = entry;
        let (currency, member) = (tx.currency()?, tx.member(facts.member)?);
        let trip = named_trip(tx, facts.trip)?;
        let passenger = facts.booking.map(|id| tx.booking(id)).transpose()?.map(|it| it.passenger);
        let what = msg!(
            entry_text,
            kind = Arg::variant(facts.kind),
            passenger = passenger.unwrap_or_default(),
            reversed = facts.reverses.unwrap_or_default()
        );
        Ok(Self {
            id,
            at: tx.local(at)?,
            by: facts.by.map(|by| tx.member(by)).transpose()?.map(|by| by.handle),
            member: member.handle,
            name: member.name,
            kind: facts.kind,
            amount: currency.amount(facts.amount),
            balance: with_balance.then(|| currency.amount(balance)),
            currency: currency.code().to_owned(),
            trip: facts.trip,
            booking: facts.booking,
            reverses: facts.reverses,
            reversed_by,
            note: facts.note,
            can_reverse: facts.kind.can_be_reversed()
                && reversed_by.is_none()
                && keeps_the_book(caller, trip.as_ref()),
            text: match trip.filter(|_| with_balance) {
                Some(trip) => msg!(entry_on_a_trip, what, trip = title(tx, &trip)?),
                None => what,
            },
        })
    }
}

fn title(tx: &Tx, trip: &Trip) -> Result<Message> {
    let at = trip.at().map(|at| tx.local(at)).transpose()?;
    Ok(trip::title(trip.id, at, [&trip.particulars.title, &trip.from, &trip.to]))
}

/// Oldest first. With neither field, the caller's own.
#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ListEntries {
    pub member: Option<String>,
    /// With no `member`, all of its entries for its organisers, and their own for others.
    #[param(value_type = Option<i64>)]
    pub trip: Option<TripId>,
    /// Everyone's; for admins.
    pub everyone: bool,
}

impl ListCase for ListEntries {
    type Item = EntryView;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(entries);
}

fn entries(request: &ListEntries, tx: &Tx, caller: &Member, sink: Sink<EntryView>) -> Result<()> {
    let trip = named_trip(tx, request.trip)?;
    let only = match (&request.member, trip.as_ref()) {
        (Some(typed), trip) => Some(readable(tx, caller, typed, trip)?.id),
        (None, trip) if request.everyone => must_keep_the_book(caller, trip).map(|()| None)?,
        (None, Some(trip)) if trip.lets_take_cash(caller) => None,
        (None, _) => Some(caller.id),
    };
    tx.each_cash_entry(request.trip, only, &mut |entry| {
        if only.is_some_and(|member| member != entry.facts.member) {
            return Ok(ControlFlow::Continue(()));
        }
        sink(EntryView::of(tx, caller, entry, trip.is_none())?)
    })
}
