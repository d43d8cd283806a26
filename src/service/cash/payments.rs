//! Recording money that has changed hands elsewhere.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::{must_keep_the_book, named_trip};
use super::balances::owed_on;
use super::statement::EntryView;
use crate::club::cash::{CashEntry, EntryKind, NewEntry};
use crate::club::member::Member;
use crate::club::money::Amount;
use crate::club::names::{Field, optional_text};
use crate::club::{EntryId, TripId};
use crate::error::{Code, Error, Result};
use crate::journal::Event;
use crate::service::members::find_past_or_present_member;
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;

/// For admins, and with `trip` for that trip's organisers.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewPayment)]
pub struct RecordCash {
    /// Their ID or name.
    pub member: String,
    /// Text, like `12.50`.
    pub amount: String,
    /// The club paid it to them.
    pub refund: Option<bool>,
    pub trip: Option<TripId>,
    pub note: Option<String>,
    /// What they owed as last seen, for `trip` if it is given; 409 if that has changed.
    pub seen: Option<Amount>,
}

/// An entry that was just made.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Receipt {
    #[serde(flatten)]
    pub entry: EntryView,
    /// What its member owes now: for its trip, if it has one.
    pub owes: Amount,
}

impl UseCase for RecordCash {
    type Reply = Receipt;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(record_cash)
    }
}

/// It is refused before anything is written, or not at all.
pub fn record_cash(request: &RecordCash, tx: &Tx, actor: &Member) -> Result<Receipt> {
    must_keep_the_book(actor, named_trip(tx, request.trip)?.as_ref())?;
    let (currency, member) = (tx.currency()?, find_past_or_present_member(tx, &request.member)?);
    let (kind, amount) = match (currency.read(&request.amount)?, request.refund) {
        (0, _) => return Err(Error::invalid(msg!(amount_is_zero)).hint(msg!(give_what_was_paid))),
        (amount, Some(true)) => (EntryKind::Refund, amount),
        (amount, _) => (EntryKind::Payment, -amount),
    };
    let owes = owed_on(tx, request.trip, member.id)?;
    if request.seen.as_ref().is_some_and(|seen| *seen != currency.amount(owes)) {
        return Err(Error::new(Code::Stale, msg!(balance_has_changed, name = member.name))
            .hint(msg!(stale_look_again)));
    }
    let entry = NewEntry::new(kind, member.id, amount, Some(actor.id));
    let id = enter(
        tx,
        actor,
        &NewEntry { trip: request.trip, note: read_note(&request.note)?, ..entry },
    )?;
    Receipt::of(tx, actor, id)
}

pub(super) fn read_note(typed: &Option<String>) -> Result<Option<String>> {
    optional_text(Field::Note, typed.as_deref().unwrap_or_default())
}

/// Adds an entry by hand. Its member is told, which is their receipt.
pub(super) fn enter(tx: &Tx, actor: &Member, new: &NewEntry) -> Result<EntryId> {
    let NewEntry { kind: what, member, trip, amount, .. } = *new;
    let entry = tx.add_entry(new)?;
    let event = tx.record(actor.id, Event::CashEntered { entry, what, member, trip, amount })?;
    if member != actor.id && !tx.member(member)?.removed {
        tx.add_notice(member, event)?;
    }
    Ok(entry)
}

pub(super) fn find_entry(tx: &Tx, id: EntryId) -> Result<CashEntry> {
    tx.cash_entry(id)?
        .ok_or_else(|| Error::not_found(msg!(entry_unknown, id)).hint(msg!(entries_are_listed)))
}

impl Receipt {
    pub(super) fn of(tx: &Tx, actor: &Member, id: EntryId) -> Result<Self> {
        let entry = find_entry(tx, id)?;
        let owes = tx.currency()?.amount(owed_on(tx, entry.facts.trip, entry.facts.member)?);
        Ok(Self { entry: EntryView::of(tx, actor, entry, actor.admin)?, owes })
    }
}
