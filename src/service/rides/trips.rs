//! Adding, extending and cancelling trips.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::desk::{Change, Desk};
use super::find::{find_trip, find_vehicle};
use super::timetable::{read_place, read_time_ahead};
use super::views::TripView;
use crate::club::TripId;
use crate::club::booking::BookingStatus;
use crate::club::member::Member;
use crate::club::trip::{MOST_VEHICLES, NEVER, Trip};
use crate::club::vehicle::Vehicle;
use crate::error::{Error, Result};
use crate::service::{Caller, collect};
use crate::store::Tx;
use crate::words::counted;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTrip {
    pub vehicles: Vec<String>,
    /// Like `2027-05-01 08:30`, in the club's time zone unless it carries an offset.
    pub at: String,
    pub from: Option<String>,
    pub to: Option<String>,
}

/// A trip after a request, and what else the request did.
#[derive(Serialize, ToSchema)]
pub struct TripChange {
    #[serde(flatten)]
    pub trip: TripView,
    pub notes: Vec<String>,
    pub changes: Vec<Change>,
}

impl TripChange {
    pub(super) fn of(desk: Desk, id: TripId, notes: Vec<String>) -> Result<Self> {
        Ok(Self {
            trip: TripView::of(desk.tx, desk.actor, &desk.tx.trip(id)?)?,
            notes,
            changes: desk.finish()?,
        })
    }
}

impl Caller<'_> {
    pub fn add_trip(&self, new: &NewTrip) -> Result<TripChange> {
        self.write(|tx, actor| {
            if new.vehicles.is_empty() {
                return Err(Error::invalid("A trip needs a vehicle.").hint("Name at least one."));
            }
            let departs = read_time_ahead(tx, &new.at)?;
            let (from, to) = (read_place(new.from.as_deref())?, read_place(new.to.as_deref())?);
            let id = tx.add_trip(departs, from.as_deref(), to.as_deref(), actor.id)?.id;
            extend(Desk::new(tx, actor), id, &new.vehicles)
        })
    }

    pub fn extend_trip(&self, id: TripId, vehicle: &str) -> Result<TripChange> {
        self.write(|tx, actor| {
            tx.revise_trip(&organised_trip(tx, actor, id, "extend it")?)?;
            extend(Desk::new(tx, actor), id, &[vehicle.to_owned()])
        })
    }

    pub fn cancel_trip(&self, id: TripId) -> Result<TripChange> {
        self.write(|tx, actor| {
            let trip = Trip { cancelled: true, ..organised_trip(tx, actor, id, "cancel it")? };
            tx.revise_trip(&trip)?;
            let mut desk = Desk::new(tx, actor);
            for booking in tx.bookings_of_trip(id, false)? {
                desk.cancel(&trip, &booking, Some("the trip is cancelled"))?;
            }
            TripChange::of(desk, id, Vec::new())
        })
    }
}

pub(super) fn organised_trip(tx: &Tx, actor: &Member, id: TripId, to: &str) -> Result<Trip> {
    let trip = find_trip(tx, id)?;
    trip.must_be_organised_by(actor, to)?;
    trip.must_be_changeable_by(actor, tx.now)?;
    Ok(trip)
}

fn extend(mut desk: Desk, id: TripId, numbers: &[String]) -> Result<TripChange> {
    let tx = desk.tx;
    let mut notes = Vec::new();
    for number in numbers {
        let trip = tx.trip(id)?;
        if trip.vehicles.len() >= MOST_VEHICLES {
            return Err(Error::over_limit(format!("A trip has at most {MOST_VEHICLES} vehicles."))
                .hint("Add a second trip."));
        }
        let vehicle = joining_vehicle(&desk, &trip, number)?;
        tx.add_trip_vehicle(id, vehicle.id)?;
        notes.extend(welcome(&mut desk, &trip, &vehicle)?);
    }
    desk.seat_those_waiting(&tx.trip(id)?)?;
    TripChange::of(desk, id, notes)
}

pub(super) fn joining_vehicle(desk: &Desk, trip: &Trip, number: &str) -> Result<Vehicle> {
    let vehicle = find_vehicle(desk.tx, number)?;
    vehicle.must_be_managed_by(desk.actor, "put it on a trip")?;
    if trip.vehicle(vehicle.id).is_some() {
        return Err(Error::conflict(format!("The {vehicle} is on the trip already."))
            .hint("Name each vehicle once."));
    }
    Ok(vehicle)
}

/// Follows up a vehicle's joining a trip, and says what that came to.
pub(super) fn welcome(desk: &mut Desk, trip: &Trip, vehicle: &Vehicle) -> Result<Vec<String>> {
    let tx = desk.tx;
    let mut notes = Vec::from_iter(clash(tx, trip, vehicle)?);
    let undated =
        collect(usize::MAX, |sink| tx.each_trip_after(NEVER - 1, Some(vehicle.id), sink))?;
    // A trip that has left takes nobody over: they would lose a ride that is still to come.
    for undated in undated
        .iter()
        .filter(|other| other.id != trip.id && !other.cancelled && !trip.has_left(tx.now))
    {
        notes.extend(take_over(desk, trip, vehicle, undated)?);
    }
    Ok(notes)
}

/// The waiting list of an undated trip goes with the last of its vehicles.
fn take_over(
    desk: &mut Desk,
    trip: &Trip,
    vehicle: &Vehicle,
    undated: &Trip,
) -> Result<Option<String>> {
    let tx = desk.tx;
    let is_last = undated.vehicles.len() == 1;
    let (mut seated, mut waiting) = (0, 0);
    for booking in tx
        .bookings_of_trip(undated.id, false)?
        .iter()
        .filter(|booking| is_last || booking.is_in(vehicle.id))
    {
        desk.transfer(booking, trip)?;
        *(if booking.status == BookingStatus::Booked { &mut seated } else { &mut waiting }) += 1;
    }
    tx.remove_trip_vehicle(undated.id, vehicle.id)?;
    tx.revise_trip(&Trip { taken_over_by: is_last.then_some(trip.id), ..undated.clone() })?;
    Ok((seated + waiting > 0).then(|| {
        let queue =
            if waiting > 0 { format!(" and a waiting list of {waiting}") } else { String::new() };
        format!(
            "Trip {} takes over {}{queue} from the undated trip of {vehicle}.",
            trip.id,
            counted(seated, "booking")
        )
    }))
}

/// A trip has no end time, so only the same departure is known to clash.
pub(super) fn clash(tx: &Tx, trip: &Trip, vehicle: &Vehicle) -> Result<Option<String>> {
    let Some(departs) = trip.at() else { return Ok(None) };
    let mut note = None;
    tx.each_trip_after(departs - 1, Some(vehicle.id), &mut |other| {
        if other.departs == departs && other.id != trip.id && !other.cancelled {
            note =
                Some(format!("The {vehicle} also leaves on trip {} at that very time.", other.id));
        }
        Ok(if other.departs == departs {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        })
    })?;
    Ok(note)
}
