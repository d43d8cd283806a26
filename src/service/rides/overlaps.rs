//! Warning of a vehicle or a passenger that is due on two trips at once.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::titles::trip_title;
use crate::catalogue::{Arg, Message};
use crate::club::booking::Passenger;
use crate::club::trip::Trip;
use crate::club::vehicle::Vehicle;
use crate::error::Result;
use crate::store::Tx;

/// Of passengers in one warning, and of trips in one reply.
const MOST_NAMED: usize = 5;

/// Where neither trip has a time of return, only the same departure is known to clash.
pub(super) fn clash(tx: &Tx, trip: &Trip, vehicle: &Vehicle) -> Result<Option<Message>> {
    let Some(departs) = trip.at() else { return Ok(None) };
    let mut note = None;
    tx.each_trip_after(departs - 1, Some(vehicle.id), &mut |other| {
        if other.departs != departs {
            return Ok(ControlFlow::Break(()));
        }
        let has_no_end = trip.particulars.back.or(other.particulars.back).is_none();
        if other.id != trip.id && !other.cancelled && has_no_end {
            note = Some(msg!(trip_clash, vehicle, trip = other.id));
        }
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(note)
}

pub(super) fn of_vehicles(tx: &Tx, trip: &Trip, vehicles: &[Vehicle]) -> Result<Vec<Message>> {
    let mut warnings = Vec::new();
    for other in tx.overlapping_trips(trip)? {
        for vehicle in vehicles.iter().filter(|vehicle| other.vehicle(vehicle.id).is_some()) {
            let (other, id) = (trip_title(tx, &other)?, trip.id);
            warnings.push(msg!(vehicle_overlaps, vehicle, other, id));
        }
    }
    Ok(warnings)
}

/// Of its vehicles, and of the members who are booked or waiting on it.
pub(super) fn of_trip(tx: &Tx, trip: &Trip) -> Result<Vec<Message>> {
    let (mut warnings, others) = (Vec::new(), tx.overlapping_trips(trip)?);
    let aboard = if others.is_empty() { Vec::new() } else { tx.bookings_of_trip(trip.id, false)? };
    for other in others.iter().filter(|_| !aboard.is_empty()) {
        let there = tx.bookings_of_trip(other.id, false)?;
        let mut there: HashSet<_> = there.iter().filter_map(|booking| booking.member).collect();
        let on_both = aboard.iter().filter(|it| it.member.is_some_and(|id| there.remove(&id)));
        let mut names = Vec::from_iter(on_both.map(|booking| Arg::from(&booking.passenger)));
        let count = names.len();
        if count > MOST_NAMED {
            names.truncate(MOST_NAMED);
            names.push(msg!(more_passengers, count = count - MOST_NAMED).into());
        }
        if count > 0 {
            let (names, other) = (Arg::All(names), trip_title(tx, other)?);
            warnings.push(msg!(passengers_overlap, names, count, other, id = trip.id));
        }
    }
    Ok([of_vehicles(tx, trip, &trip.vehicles)?, warnings].concat())
}

/// For each of a party that is about to be booked.
pub(super) fn of_party(tx: &Tx, trip: &Trip, party: &[Passenger]) -> Result<Vec<Vec<Message>>> {
    let others = tx.overlapping_trips(trip)?;
    let warnings = |passenger: &Passenger| {
        let (Passenger::Member(member), mut warnings) = (passenger, Vec::new()) else {
            return Ok(Vec::new());
        };
        for other in &others {
            if warnings.len() < MOST_NAMED && tx.first_booking_of(member.id, other)?.is_some() {
                let (names, other) = (&member.name, trip_title(tx, other)?);
                warnings.push(msg!(passengers_overlap, names, count = 1, other, id = trip.id));
            }
        }
        Ok(warnings)
    };
    party.iter().map(warnings).collect()
}
