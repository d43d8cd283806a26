//! From what a member typed to the vehicle and the trip that it stands for.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::titles::trip_title;
use crate::catalogue::{Arg, Message};
use crate::club::TripId;
use crate::club::trip::Trip;
use crate::club::vehicle::Vehicle;
use crate::error::{Code, Error, Result, quoted};
use crate::service::members::MOST_NAMES_COMPARED;
use crate::service::{Sink, collect};
use crate::store::Tx;
use crate::words::nearest;

/// A trip, named by its ID or by a vehicle whose next trip it is.
#[derive(Clone, Copy)]
pub(super) struct Ride<'a> {
    pub vehicle: Option<&'a str>,
    pub trip: Option<TripId>,
}

/// A vehicle's number that could stand for a trip under way as well as for its next.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Doubt {
    /// The latest few, with the very latest last.
    pub under_way: Vec<TripId>,
    pub next: TripId,
    /// It names them all.
    pub text: Message,
}

const MOST_UNDER_WAY_NAMED: usize = 3;

impl Doubt {
    pub(super) fn about(tx: &Tx, vehicle: &Vehicle) -> Result<Option<Self>> {
        let under_way = trips_under_way(tx, vehicle)?;
        if under_way.is_empty() {
            return Ok(None);
        }
        let Some(next) = next_trip(tx, vehicle)? else { return Ok(None) };
        let titles = under_way.iter().map(|trip| trip_title(tx, trip));
        let trips = Arg::all(titles.collect::<Result<Vec<_>>>()?);
        let text = msg!(vehicle_under_way_and_next, vehicle, trips, next = trip_title(tx, &next)?);
        let under_way = under_way.iter().map(|trip| trip.id).collect();
        Ok(Some(Self { under_way, next: next.id, text }))
    }

    /// For going on with the next trip.
    pub fn warning(&self) -> Message {
        Message::sentences([self.text.clone(), msg!(vehicle_stands_for, trip = self.next)])
    }
}

/// Finds a removed vehicle too.
pub(super) fn find_past_or_present_vehicle(tx: &Tx, number: &str) -> Result<Vehicle> {
    if let Some(vehicle) = tx.vehicle_by_number(number)? {
        return Ok(vehicle);
    }
    let vehicles = collect(MOST_NAMES_COMPARED, |sink| tx.each_vehicle(sink))?;
    let numbers = || vehicles.iter().map(|vehicle| vehicle.number.as_str());
    let hint = match (nearest(number, numbers()), vehicles.len()) {
        (Some(number), _) => msg!(did_you_mean, name = number),
        (None, 0) => msg!(vehicles_none_yet),
        (None, 1..=8) => msg!(vehicles_of_the_club, numbers = Arg::all(numbers())),
        (None, _) => msg!(vehicles_are_listed),
    };
    Err(Error::not_found(msg!(vehicle_unknown, typed = quoted(number))).hint(hint))
}

pub(super) fn find_vehicle(tx: &Tx, number: &str) -> Result<Vehicle> {
    match find_past_or_present_vehicle(tx, number)? {
        vehicle if vehicle.removed => {
            Err(Error::not_found(msg!(vehicle_is_gone, vehicle)).hint(msg!(vehicle_add_again)))
        }
        vehicle => Ok(vehicle),
    }
}

pub(super) fn find_trip(tx: &Tx, id: TripId) -> Result<Trip> {
    match tx.requested_trip(id)? {
        Trip { taken_over_by: Some(heir), .. } => {
            Err(Error::not_found(msg!(trip_taken_over, id, heir))
                .hint(msg!(trip_use_the_heir, heir)))
        }
        trip => Ok(trip),
    }
}

fn first_trip(
    list: impl FnOnce(Sink<Trip>) -> Result<()>,
    is_wanted: impl Fn(&Trip) -> bool,
) -> Result<Option<Trip>> {
    let mut found = None;
    list(&mut |trip| {
        found = Some(trip).filter(&is_wanted);
        Ok(if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    Ok(found)
}

pub(super) fn next_trip(tx: &Tx, vehicle: &Vehicle) -> Result<Option<Trip>> {
    first_trip(|sink| tx.each_trip_after(tx.now, Some(vehicle.id), sink), |trip| !trip.cancelled)
}

/// The latest few, earliest first.
fn trips_under_way(tx: &Tx, vehicle: &Vehicle) -> Result<Vec<Trip>> {
    let mut trips = collect(MOST_UNDER_WAY_NAMED, |sink| tx.each_trip_under_way(vehicle.id, sink))?;
    trips.reverse();
    Ok(trips)
}

fn no_trip_ahead(tx: &Tx, vehicle: &Vehicle) -> Result<Error> {
    let number = quoted(&vehicle.number);
    Ok(match trips_under_way(tx, vehicle)?.last() {
        Some(trip) => {
            Error::conflict(msg!(vehicle_under_way_only, vehicle, trip = trip_title(tx, trip)?))
                .hint(msg!(vehicle_name_the_trip_under_way, number, trip = trip.id))
        }
        None => Error::conflict(msg!(vehicle_has_no_trip, vehicle))
            .hint(msg!(vehicle_add_a_trip, number)),
    })
}

/// The last one that it really made, or failing that one that was cancelled.
fn latest_trip(tx: &Tx, vehicle: &Vehicle) -> Result<Option<Trip>> {
    match first_trip(|sink| tx.each_trip_latest_first(vehicle.id, sink), |trip| !trip.cancelled)? {
        Some(trip) => Ok(Some(trip)),
        None => first_trip(|sink| tx.each_trip_latest_first(vehicle.id, sink), |_| true),
    }
}

pub(super) fn vehicle_on(tx: &Tx, trip: &Trip, number: &str) -> Result<Vehicle> {
    if let Some(vehicle) = trip.vehicle_numbered(number) {
        return Ok(vehicle.clone());
    }
    let vehicle = find_past_or_present_vehicle(tx, number)?;
    let numbers = trip.vehicles.iter().map(|vehicle| vehicle.number.as_str());
    Err(Error::not_found(msg!(vehicle_not_on_trip, vehicle, trip = trip.id))
        .hint(msg!(vehicles_of_the_trip, numbers = Arg::all(numbers))))
}

impl Ride<'_> {
    /// The trip, and the vehicle if one was named.
    pub(super) fn find(&self, tx: &Tx) -> Result<(Trip, Option<Vehicle>)> {
        match (self.trip, self.vehicle) {
            (Some(id), number) => {
                let trip = find_trip(tx, id)?;
                let vehicle = number.map(|number| vehicle_on(tx, &trip, number)).transpose()?;
                Ok((trip, vehicle))
            }
            (None, Some(number)) => {
                let vehicle = find_vehicle(tx, number)?;
                match next_trip(tx, &vehicle)? {
                    Some(trip) => Ok((trip, Some(vehicle))),
                    None => Err(no_trip_ahead(tx, &vehicle)?),
                }
            }
            (None, None) => {
                Err(Error::new(Code::Usage, msg!(ride_not_named)).hint(msg!(ride_name_one)))
            }
        }
    }

    /// Like `find`, but a vehicle with no trip ahead stands for its latest.
    pub(super) fn find_to_show(&self, tx: &Tx) -> Result<(Trip, Option<Vehicle>)> {
        match (self.find(tx), self.vehicle) {
            (Err(error), Some(number)) if error.code == Code::Conflict => {
                let vehicle = find_vehicle(tx, number)?;
                Ok((latest_trip(tx, &vehicle)?.ok_or(error)?, Some(vehicle)))
            }
            (found, _) => found,
        }
    }
}
