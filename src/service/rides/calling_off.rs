//! Cancelling a trip, showing that to those it concerns, and undoing it.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::desk::Desk;
use super::find::find_trip;
use super::overlaps;
use super::seen::{must_be_at, stale};
use super::swap::take_off;
use super::titles::{journey, trip_title};
use super::trip_view::TripView;
use super::trips::{TripChange, organised_trip};
use crate::catalogue::Message;
use crate::club::TripId;
use crate::club::member::Member;
use crate::club::names::{Field, optional_text};
use crate::club::time::{DAY, start_of_day};
use crate::club::trip::{Trip, TripTask};
use crate::error::{Error, Result};
use crate::journal::{Cause, Event};
use crate::service::{ListCase, Rows, UseCase, Who, Work};
use crate::store::Tx;

/// An undated trip has no day to pass.
const UNDATED_SHOWN_FOR: i64 = 7 * DAY;

#[derive(Default, Serialize, Deserialize, IntoParams)]
pub struct CancelTrip {
    #[serde(skip)]
    pub trip: TripId,
    /// The trip's, as last seen; 409 if it has changed.
    pub revision: Option<i64>,
    /// How many were booked or waiting, as last seen; 409 if there are more.
    pub bookings: Option<usize>,
    /// Its passengers are shown it.
    pub reason: Option<String>,
    /// The most changes to list in the reply; all, unless set.
    pub most_changes: Option<usize>,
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
    let reason = optional_text(Field::Reason, request.reason.as_deref().unwrap_or_default())?;
    let load = tx.load_of(id)?;
    if request.bookings.is_some_and(|seen| seen < load.booked + load.waiting) {
        let (trip, count) = (trip_title(tx, &trip)?, load.booked + load.waiting);
        return Err(stale(msg!(stale_more_bookings, trip, count)));
    }
    tx.revise_trip(&Trip { cancelled: true, reason: reason.clone(), ..trip })?;
    let trip = tx.trip(id)?;
    tx.record(actor.id, Event::TripCancelled { trip: id, journey: journey(tx, &trip)?, reason })?;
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

/// The cancelled trips that the caller was on, or organises, until their day has passed.
#[derive(Serialize, Deserialize, IntoParams)]
pub struct ListCalledOff {}

impl ListCase for ListCalledOff {
    type Item = TripView;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(|_, tx, caller, sink| {
        tx.each_cancelled_trip_after(start_of_day(tx.today()?, tx.zone()?) - 1, &mut |trip| {
            let is_past = trip.at().is_none() && trip.changed_at < tx.now - UNDATED_SHOWN_FOR;
            let bookings = if is_past { Vec::new() } else { tx.called_off_bookings(trip.id)? };
            match bookings.iter().any(|booking| booking.is_managed_by(caller, &trip)) {
                true => sink(TripView::of(tx, caller, &trip)?),
                false => Ok(ControlFlow::Continue(())),
            }
        })
    });
}

/// Everyone gets back their seat, or their turn in line.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Reopening)]
pub struct ReopenTrip {
    #[serde(skip)]
    pub trip: TripId,
    /// The trip's, as last seen; 409 if it has changed.
    pub revision: Option<i64>,
}

impl UseCase for ReopenTrip {
    type Reply = TripChange;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(reopen)
    }
}

fn reopen(request: &ReopenTrip, tx: &Tx, actor: &Member) -> Result<TripChange> {
    let id = request.trip;
    let trip = find_trip(tx, id)?;
    trip.must_be_organised_by(actor, TripTask::Reopen)?;
    if !trip.cancelled {
        return Err(Error::conflict(msg!(trip_is_not_cancelled, id)).hint(msg!(trips_are_listed)));
    }
    must_be_at(tx, &trip, request.revision)?;
    let gone = Vec::from_iter(trip.vehicles.iter().filter(|it| it.removed).cloned());
    if gone.len() == trip.vehicles.len() {
        return Err(Error::conflict(msg!(trip_lost_its_vehicles, id)).hint(msg!(trip_add_anew)));
    }
    tx.revise_trip(&Trip { cancelled: false, reason: None, ..trip })?;
    let trip = tx.trip(id)?;
    tx.record(actor.id, Event::TripReopened { trip: id, journey: journey(tx, &trip)? })?;
    let mut notes = leave_out_those_who_left(tx, &trip)?;
    let mut desk = Desk::new(tx, actor);
    desk.restore(&trip)?;
    for vehicle in &gone {
        notes.push(msg!(reopened_without_vehicle, vehicle));
        notes.extend(take_off(&mut desk, tx.trip(id)?, vehicle)?);
    }
    let trip = tx.trip(id)?;
    desk.seat_those_waiting(&trip)?;
    Ok(TripChange { warnings: overlaps::of_trip(tx, &trip)?, ..TripChange::of(desk, id, notes)? })
}

/// A member who was removed meanwhile, and their guests, do not come back.
fn leave_out_those_who_left(tx: &Tx, trip: &Trip) -> Result<Vec<Message>> {
    let mut notes = Vec::new();
    for booking in tx.called_off_bookings(trip.id)? {
        let member = tx.member(booking.member.unwrap_or(booking.booked_by))?;
        if member.removed {
            tx.leave_cancelled(booking.id)?;
            notes.push(msg!(reopened_without, passenger = booking.passenger, leaver = member.name));
        }
    }
    Ok(notes)
}
