//! Adding, extending and cancelling trips.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::change::Change;
use super::desk::Desk;
use super::find::find_trip;
use super::joining::{Joining, joining_vehicle};
use super::seen::{must_be_at, stale};
use super::titles::{journey, trip_title};
use super::views::TripView;
use crate::catalogue::Message;
use crate::club::TripId;
use crate::club::member::Member;
use crate::club::names::{Field, free_text};
use crate::club::time::Timestamp;
use crate::club::trip::{MOST_VEHICLES, Trip, TripTask};
use crate::error::{Error, Result};
use crate::journal::{Cause, Event};
use crate::service::consent::Consent;
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewTrip)]
pub struct AddTrip {
    pub vehicles: Vec<String>,
    /// Like `2027-05-01 08:30`, in the club's time zone unless it carries an offset.
    pub at: String,
    pub from: Option<String>,
    pub to: Option<String>,
    /// `""` asks before passengers are taken over from an undated trip; that question's
    /// `answers[0]` agrees to it.
    #[serde(default)]
    #[schema(value_type = Option<String>)]
    pub agreed: Consent,
}

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TripExtension)]
pub struct ExtendTrip {
    #[serde(skip)]
    pub trip: TripId,
    pub vehicle: String,
    /// The trip's, as last seen; 409 if it has changed.
    pub revision: Option<i64>,
    /// `""` asks before passengers are taken over from an undated trip; that question's
    /// `answers[0]` agrees to it.
    #[serde(default)]
    #[schema(value_type = Option<String>)]
    pub agreed: Consent,
}

#[derive(Default, Serialize, Deserialize, IntoParams)]
pub struct CancelTrip {
    #[serde(skip)]
    pub trip: TripId,
    /// The trip's, as last seen; 409 if it has changed.
    pub revision: Option<i64>,
    /// How many were booked or waiting, as last seen; 409 if there are more.
    pub bookings: Option<usize>,
    /// The most changes to list in the reply; all, unless set.
    pub most_changes: Option<usize>,
}

/// A trip after a request, and what else the request did.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct TripChange {
    #[serde(flatten)]
    pub trip: TripView,
    pub notes: Vec<Message>,
    pub changes: Vec<Change>,
    /// How many `changes` leaves out, if it was asked to.
    pub more_changes: usize,
    /// What would have been asked first, of someone who could answer.
    pub warnings: Vec<Message>,
}

impl TripChange {
    pub(super) fn new(trip: TripView, notes: Vec<Message>, changes: Vec<Change>) -> Self {
        Self { trip, notes, changes, more_changes: 0, warnings: Vec::new() }
    }

    pub(super) fn of(desk: Desk, id: TripId, notes: Vec<Message>) -> Result<Self> {
        let trip = TripView::of(desk.tx, desk.actor, &desk.tx.trip(id)?)?;
        Ok(Self::new(trip, notes, desk.finish()?))
    }
}

impl UseCase for AddTrip {
    type Reply = TripChange;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(add)
    }
}

fn add(request: &AddTrip, tx: &Tx, actor: &Member) -> Result<TripChange> {
    if request.vehicles.is_empty() {
        return Err(Error::invalid(msg!(trip_needs_a_vehicle)).hint(msg!(trip_name_a_vehicle)));
    }
    let departs = read_time_ahead(tx, &request.at)?;
    let (from, to) = (read_place(request.from.as_deref())?, read_place(request.to.as_deref())?);
    let trip = tx.add_trip(departs, from.as_deref(), to.as_deref(), actor.id)?;
    extend(Desk::new(tx, actor), trip, &request.vehicles, &request.agreed)
}

impl UseCase for ExtendTrip {
    type Reply = TripChange;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(add_vehicle)
    }
}

fn add_vehicle(request: &ExtendTrip, tx: &Tx, actor: &Member) -> Result<TripChange> {
    let id = request.trip;
    let trip = organised_trip(tx, actor, id, TripTask::Extend)?;
    must_be_at(tx, &trip, request.revision)?;
    tx.revise_trip(&trip)?;
    let numbers = std::slice::from_ref(&request.vehicle);
    extend(Desk::new(tx, actor), tx.trip(id)?, numbers, &request.agreed)
}

impl UseCase for CancelTrip {
    type Reply = TripChange;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(cancel)
    }
}

fn cancel(request: &CancelTrip, tx: &Tx, actor: &Member) -> Result<TripChange> {
    let id = request.trip;
    let trip = organised_trip(tx, actor, id, TripTask::Cancel)?;
    must_be_at(tx, &trip, request.revision)?;
    let load = tx.load_of(id)?;
    if request.bookings.is_some_and(|seen| seen < load.booked + load.waiting) {
        let (trip, count) = (trip_title(tx, &trip)?, load.booked + load.waiting);
        return Err(stale(msg!(stale_more_bookings, trip, count)));
    }
    tx.revise_trip(&Trip { cancelled: true, ..trip })?;
    let trip = tx.trip(id)?;
    tx.record(actor.id, Event::TripCancelled { trip: id, journey: journey(tx, &trip)? })?;
    let mut desk = Desk::new(tx, actor).naming_at_most(request.most_changes);
    // A vehicle at a time, so that only the reply grows with the trip.
    let why = Some(Cause::TripCancelled);
    for vehicle in &trip.vehicles {
        desk.cancel_all(&trip, tx.bookings_in(id, vehicle.id)?, why)?;
    }
    desk.cancel_all(&trip, tx.waiting_list(id)?, why)?;
    let change = TripChange::of(desk, id, Vec::new())?;
    let more_changes = (load.booked + load.waiting).saturating_sub(change.changes.len());
    Ok(TripChange { more_changes, ..change })
}

pub(super) fn organised_trip(tx: &Tx, actor: &Member, id: TripId, task: TripTask) -> Result<Trip> {
    let trip = find_trip(tx, id)?;
    trip.must_be_organised_by(actor, task)?;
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
            return Err(Error::over_limit(msg!(trip_most_vehicles, most = MOST_VEHICLES))
                .hint(msg!(trip_add_a_second)));
        }
        let vehicle = joining_vehicle(tx, desk.actor, &trip, number)?;
        tx.add_trip_vehicle(trip.id, vehicle.id)?;
        trip.vehicles.push(vehicle.clone());
        newcomers.push(vehicle);
    }
    let journey = journey(tx, &trip)?;
    let event = match &newcomers[..] {
        [added] if trip.vehicles.len() > 1 => {
            Event::TripExtended { trip: trip.id, journey, vehicle: added.id }
        }
        all => Event::TripAdded {
            trip: trip.id,
            journey,
            vehicles: all.iter().map(|vehicle| vehicle.id).collect(),
        },
    };
    tx.record(desk.actor.id, event)?;
    let joining = Joining::plan(tx, trip, newcomers)?;
    let from_the_line = joining.seat_line(tx, &mut joining.seat_plan(tx)?)?;
    let warnings = agreed.covers(joining.surprises())?;
    joining.take_over(&mut desk)?;
    desk.seat(&joining.trip, from_the_line)?;
    Ok(TripChange { warnings, ..TripChange::of(desk, joining.trip.id, joining.notes(tx)?)? })
}

fn read_time_ahead(tx: &Tx, typed: &str) -> Result<Timestamp> {
    let time = tx.read_time(typed)?;
    must_be_ahead(tx, time).map(|()| time)
}

pub(super) fn must_be_ahead(tx: &Tx, time: Timestamp) -> Result<()> {
    if time > tx.now {
        return Ok(());
    }
    let (now, zone) = (tx.local(tx.now)?, tx.zone()?.name());
    Err(Error::invalid(msg!(trip_time_is_past, time = tx.local(time)?)).hint(msg!(
        trip_choose_a_later_time,
        now,
        zone
    )))
}

pub(super) fn read_place(typed: Option<&str>) -> Result<Option<String>> {
    typed.filter(|place| !place.is_empty()).map(|place| free_text(Field::Place, place)).transpose()
}
