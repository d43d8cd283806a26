//! Adding, extending and cancelling trips.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::consent::Consent;
use super::desk::{Change, Desk};
use super::find::find_trip;
use super::joining::{Joining, joining_vehicle};
use super::seen::{must_be_at, stale};
use super::timetable::{read_place, read_time_ahead};
use super::views::{TripView, trip_title};
use crate::club::TripId;
use crate::club::member::Member;
use crate::club::trip::{MOST_VEHICLES, Trip};
use crate::club::vehicle::Vehicle;
use crate::error::{Error, Result};
use crate::service::Caller;
use crate::store::Tx;
use crate::words::counted;

#[derive(Clone, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTrip {
    pub vehicles: Vec<String>,
    /// Like `2027-05-01 08:30`, in the club's time zone unless it carries an offset.
    pub at: String,
    pub from: Option<String>,
    pub to: Option<String>,
    /// `""` asks before passengers are taken over from an undated trip; that question's
    /// `message` agrees to it.
    #[serde(default)]
    #[schema(value_type = Option<String>)]
    pub agreed: Consent,
}

#[derive(Clone, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TripExtension)]
pub struct Extension {
    pub vehicle: String,
    /// The trip's, as last seen; 409 if it has changed.
    pub revision: Option<i64>,
    /// `""` asks before passengers are taken over from an undated trip; that question's
    /// `message` agrees to it.
    #[serde(default)]
    #[schema(value_type = Option<String>)]
    pub agreed: Consent,
}

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Cancellation {
    /// The trip's, as last seen; 409 if it has changed.
    pub revision: Option<i64>,
    /// How many were booked or waiting, as last seen; 409 if there are more.
    pub bookings: Option<usize>,
    /// The most changes to list in the reply; all, unless set.
    pub most_changes: Option<usize>,
}

/// A trip after a request, and what else the request did.
#[derive(Serialize, ToSchema)]
pub struct TripChange {
    #[serde(flatten)]
    pub trip: TripView,
    pub notes: Vec<String>,
    pub changes: Vec<Change>,
    /// How many `changes` leaves out, if it was asked to.
    pub more_changes: usize,
    /// What would have been asked first, of someone who could answer.
    pub warnings: Vec<String>,
}

impl TripChange {
    pub(super) fn new(trip: TripView, notes: Vec<String>, changes: Vec<Change>) -> Self {
        Self { trip, notes, changes, more_changes: 0, warnings: Vec::new() }
    }

    pub(super) fn of(desk: Desk, id: TripId, notes: Vec<String>) -> Result<Self> {
        let trip = TripView::of(desk.tx, desk.actor, &desk.tx.trip(id)?)?;
        Ok(Self::new(trip, notes, desk.finish()?))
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
            let trip = tx.add_trip(departs, from.as_deref(), to.as_deref(), actor.id)?;
            extend(Desk::new(tx, actor), trip, &new.vehicles, &new.agreed)
        })
    }

    pub fn extend_trip(&self, id: TripId, extension: &Extension) -> Result<TripChange> {
        self.write(|tx, actor| {
            let trip = organised_trip(tx, actor, id, "extend it")?;
            must_be_at(tx, &trip, extension.revision)?;
            tx.revise_trip(&trip)?;
            let numbers = std::slice::from_ref(&extension.vehicle);
            extend(Desk::new(tx, actor), tx.trip(id)?, numbers, &extension.agreed)
        })
    }

    pub fn cancel_trip(&self, id: TripId, terms: &Cancellation) -> Result<TripChange> {
        self.write(|tx, actor| {
            let trip = organised_trip(tx, actor, id, "cancel it")?;
            must_be_at(tx, &trip, terms.revision)?;
            let load = tx.load_of(id)?;
            if terms.bookings.is_some_and(|seen| seen < load.booked + load.waiting) {
                return Err(stale(format!(
                    "More have booked meanwhile: {} now has {}.",
                    trip_title(tx, &trip)?,
                    counted(load.booked + load.waiting, "booking")
                )));
            }
            tx.revise_trip(&Trip { cancelled: true, ..trip })?;
            let trip = tx.trip(id)?;
            let mut desk = Desk::new(tx, actor).naming_at_most(terms.most_changes);
            // A vehicle at a time, so that only the reply grows with the trip.
            let why = Some("the trip is cancelled");
            for vehicle in &trip.vehicles {
                desk.cancel_all(&trip, tx.bookings_in(id, vehicle.id)?, why)?;
            }
            desk.cancel_all(&trip, tx.waiting_list(id)?, why)?;
            let change = TripChange::of(desk, id, Vec::new())?;
            let more_changes = (load.booked + load.waiting).saturating_sub(change.changes.len());
            Ok(TripChange { more_changes, ..change })
        })
    }
}

pub(super) fn organised_trip(tx: &Tx, actor: &Member, id: TripId, to: &str) -> Result<Trip> {
    let trip = find_trip(tx, id)?;
    trip.must_be_organised_by(actor, to)?;
    trip.must_be_changeable_by(actor, tx.now)?;
    Ok(trip)
}

fn extend(
    mut desk: Desk,
    mut trip: Trip,
    numbers: &[String],
    agreed: &Consent,
) -> Result<TripChange> {
    let tx = desk.tx;
    let mut newcomers = Vec::new();
    for number in numbers {
        if trip.vehicles.len() >= MOST_VEHICLES {
            return Err(Error::over_limit(format!("A trip has at most {MOST_VEHICLES} vehicles."))
                .hint("Add a second trip."));
        }
        let vehicle = joining_vehicle(tx, desk.actor, &trip, number)?;
        tx.add_trip_vehicle(trip.id, vehicle.id)?;
        trip.vehicles.push(vehicle.clone());
        newcomers.push(vehicle);
    }
    let joining = Joining::plan(tx, trip, newcomers)?;
    let from_the_line = joining.seat_line(tx, &mut joining.seat_plan(tx)?)?;
    let warnings = agreed.covers(joining.surprises())?;
    joining.take_over(&mut desk)?;
    desk.seat(&joining.trip, from_the_line)?;
    Ok(TripChange { warnings, ..TripChange::of(desk, joining.trip.id, joining.notes(tx)?)? })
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
