//! Who rides in one request, and what to tell them before they are booked.

use std::collections::{HashMap, HashSet};

use super::titles::trip_title;
use crate::catalogue::{Arg, Message};
use crate::club::booking::{Booking, Passenger};
use crate::club::member::Member;
use crate::club::names::{Field, folded, free_text};
use crate::club::seat::Place;
use crate::club::trip::{LARGEST_PARTY, Trip};
use crate::club::vehicle::Vehicle;
use crate::error::{Error, Result};
use crate::service::consent::Consent;
use crate::service::members::find_member;
use crate::store::Tx;

/// The member and their dependants, but for those who have a place on the trip.
pub(super) fn family_left_behind(tx: &Tx, actor: &Member, trip: &Trip) -> Result<Vec<Member>> {
    let mut family = Vec::new();
    for member in [actor.clone()].into_iter().chain(tx.dependants_of(actor.id)?) {
        if tx.first_booking_of(member.id, trip)?.is_none() {
            family.push(member);
        }
    }
    if family.is_empty() {
        return Err(Error::conflict(msg!(family_has_places, trip = trip_title(tx, trip)?))
            .hint(msg!(bookings_are_listed)));
    }
    Ok(family)
}

pub(super) fn passengers(
    tx: &Tx,
    actor: &Member,
    mut family: Vec<Member>,
    members: &[String],
    [guests, children]: [&[String]; 2],
) -> Result<Vec<Passenger>> {
    match family.len() + members.len() + guests.len() + children.len() {
        0 => Ok(vec![Passenger::Member(actor.clone())]),
        1..=LARGEST_PARTY => {
            let named = members.iter().map(|id| find_member(tx, id)).collect::<Result<Vec<_>>>()?;
            family.retain(|relative| named.iter().all(|member| member.id != relative.id));
            let members = family.into_iter().chain(named).map(Passenger::Member).map(Ok);
            let name = |typed: &String| free_text(Field::PassengerName, typed);
            let guests = guests.iter().map(|typed| name(typed).map(Passenger::Guest));
            let children = children.iter().map(|typed| name(typed).map(Passenger::Child));
            members.chain(guests).chain(children).collect()
        }
        _ => Err(Error::over_limit(msg!(party_too_large, most = LARGEST_PARTY))
            .hint(msg!(party_book_in_parts))),
    }
}

/// For each passenger, a sentence if this would not be their only place on the trip.
pub(super) fn second_places(
    tx: &Tx,
    actor: &Member,
    trip: &Trip,
    passengers: &[Passenger],
    consent: &Consent,
) -> Result<Vec<Vec<Message>>> {
    // A guest has only a name, which is reason to ask a person but not to warn a script.
    let mut guests = HashMap::new();
    if *consent != Consent::Assumed && passengers.iter().any(Passenger::is_guest) {
        let booked = tx.guests_of(actor.id, trip)?;
        guests.extend(booked.into_iter().rev().map(|(id, name)| (folded(&name), id)));
    }
    let mut named = HashSet::new();
    let second_place = |passenger: &Passenger| {
        let first: Option<Booking> = match passenger {
            Passenger::Member(member) if !named.insert(member.id) => {
                return Ok(vec![msg!(party_named_twice, name = &member.name)]);
            }
            Passenger::Member(member) => tx.first_booking_of(member.id, trip)?,
            Passenger::Guest(name) | Passenger::Child(name) => {
                guests.remove(&folded(name)).map(|id| tx.booking(id)).transpose()?
            }
        };
        let Some(first) = first else { return Ok(Vec::new()) };
        let (place, trip) = (first.place_title(), trip_title(tx, trip)?);
        Ok(vec![msg!(party_second_place, passenger = first.passenger, place, id = first.id, trip)])
    };
    passengers.iter().map(second_place).collect()
}

/// A sentence if the party would not, or might not, ride in one vehicle. With no places, it waits.
pub(super) fn split(trip: &Trip, size: usize, places: Option<&[Place]>) -> Option<Message> {
    let Some(places) = places else {
        return (size > 1 && trip.vehicles.len() > 1)
            .then(|| msg!(party_may_be_split, trip = trip.id, size));
    };
    let share = |vehicle: &Vehicle| {
        let aboard = places.iter().filter(|place| place.vehicle == vehicle.id).count();
        (aboard > 0).then(|| msg!(party_share, count = aboard, number = &vehicle.number))
    };
    let shares: Vec<Message> = trip.vehicles.iter().filter_map(share).collect();
    (shares.len() > 1).then(|| msg!(party_is_split, trip = trip.id, shares = Arg::all(shares)))
}
