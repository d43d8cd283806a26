//! What a booking will cost, who will pay, and saying so first.

use super::titles::trip_title;
use crate::catalogue::{Arg, Message};
use crate::club::MemberId;
use crate::club::booking::{Booking, Passenger};
use crate::club::fares::{Fare, FareKind};
use crate::club::member::Member;
use crate::club::money::{Amount, Minor};
use crate::club::trip::Trip;
use crate::error::Result;
use crate::store::Tx;

pub(super) fn fare_of_member(tx: &Tx, trip: &Trip, member: MemberId) -> Result<Option<Minor>> {
    let Some(fares) = trip.fares() else { return Ok(None) };
    let day = tx.local(trip.departs)?.date_naive();
    Ok(fares.of(FareKind::of_member(tx.details(member)?.born, day, tx.child_age()?)))
}

pub(super) fn fare_of(
    tx: &Tx,
    actor: &Member,
    trip: &Trip,
    passenger: &Passenger,
) -> Result<Option<Fare>> {
    let of_a_guest = |kind| Some(Fare::new(trip.fares()?.of(kind)?, actor.id));
    let member = match passenger {
        Passenger::Guest(_) => return Ok(of_a_guest(FareKind::Guest)),
        Passenger::Child(_) => return Ok(of_a_guest(FareKind::Child)),
        Passenger::Member(member) => member.id,
    };
    let Some(amount) = fare_of_member(tx, trip, member)? else { return Ok(None) };
    let payer = match member != actor.id && trip.is_organised_by(actor) {
        true => tx.guardians_of(member)?.first().map_or(member, |guardian| guardian.id),
        false => actor.id,
    };
    Ok(Some(Fare::new(amount, payer)))
}

/// What to say of a party's fares, unless their sum is the one that was `shown`.
pub(super) fn price(
    tx: &Tx,
    actor: &Member,
    trip: &Trip,
    party: &[(&Passenger, Option<Fare>)],
    shown: Option<&Amount>,
    is_waiting: bool,
) -> Result<Option<Message>> {
    let total: Minor = party.iter().filter_map(|(_, fare)| Some(fare.as_ref()?.amount)).sum();
    if total == 0 || shown == Some(&tx.currency()?.amount(total)) {
        return Ok(None);
    }
    let (currency, mut parts) = (tx.currency()?, Vec::new());
    for (passenger, Fare { amount, payer, .. }) in
        party.iter().filter_map(|(who, fare)| Some((who, (*fare)?)))
    {
        let (sum, is_own) = (currency.in_words(amount), payer == actor.id);
        let payer = tx.member(payer)?.name;
        parts.push(msg!(price_part, sum, passenger = passenger.name(), payer, is_own));
    }
    let price =
        msg!(price_of_party, sum = currency.in_words(total), parts = Arg::all(parts), is_waiting);
    let at = tx.local(trip.free_until())?;
    Ok(Some(Message::sentences([
        price,
        msg!(cancelling_is_free_until, at, is_past = tx.now > trip.free_until()),
    ])))
}

pub(super) fn stays_due(tx: &Tx, trip: &Trip, booking: &Booking, fare: Fare) -> Result<Message> {
    Ok(msg!(
        fare_stays_due,
        trip = trip_title(tx, trip)?,
        at = tx.local(trip.free_until())?,
        passenger = &booking.passenger,
        sum = tx.currency()?.in_words(fare.amount)
    ))
}
