//! Who writes in the cash book, and who reads what.

use crate::club::TripId;
use crate::club::member::Member;
use crate::club::trip::Trip;
use crate::error::{Error, Result};
use crate::service::members::{Viewer, find_past_or_present_member};
use crate::store::Tx;

pub(super) fn named_trip(tx: &Tx, id: Option<TripId>) -> Result<Option<Trip>> {
    id.map(|id| tx.requested_trip(id)).transpose()
}

/// Admins keep the whole book, and an approved trip's organisers that trip's part.
pub(super) fn keeps_the_book(member: &Member, trip: Option<&Trip>) -> bool {
    trip.map_or(member.admin, |trip| trip.lets_take_cash(member))
}

pub(super) fn must_keep_the_book(member: &Member, trip: Option<&Trip>) -> Result<()> {
    match trip {
        _ if keeps_the_book(member, trip) => Ok(()),
        None => Err(Error::forbidden(msg!(only_admin_keeps_cash)).hint(msg!(name_your_trip))),
        Some(trip) if trip.is_organised_by(member) => {
            Err(Error::forbidden(msg!(unapproved_takes_no_money, id = trip.id))
                .hint(msg!(ask_for_approval, id = trip.id)))
        }
        Some(trip) => Err(Error::forbidden(msg!(only_organiser_keeps_cash, id = trip.id))
            .hint(msg!(trip_ask_an_organiser))),
    }
}

/// The member who is named, if the caller may read their entries.
pub(super) fn readable(
    tx: &Tx,
    caller: &Member,
    typed: &str,
    trip: Option<&Trip>,
) -> Result<Member> {
    let member = find_past_or_present_member(tx, typed)?;
    if keeps_the_book(caller, trip) || Viewer::new(tx, caller)?.sees_details_of(member.id) {
        return Ok(member);
    }
    Err(Error::forbidden(msg!(statement_not_yours)).hint(msg!(ask_an_admin)))
}
