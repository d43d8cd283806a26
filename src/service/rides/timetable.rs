//! When and where a trip goes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::desk::Desk;
use super::joining::clash;
use super::seen::stale;
use super::titles::{journey, trip_title};
use super::trips::{TripChange, must_be_ahead, organised_trip, read_place};
use crate::club::TripId;
use crate::club::member::Member;
use crate::club::time::LocalTime;
use crate::club::trip::{NEVER, Trip, TripTask};
use crate::error::{Error, Result};
use crate::journal::{Cause, Event};
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;

/// What is absent stays as it is. An empty place is cleared.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TripEdit)]
pub struct EditTrip {
    #[serde(skip)]
    pub trip: TripId,
    pub at: Option<String>,
    pub from: Option<String>,
    pub to: Option<String>,
    /// With this, only what differs from it is saved, and never over someone else's change.
    pub seen: Option<SeenJourney>,
}

/// A trip's `at`, `from` and `to` when they were shown.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SeenJourney {
    #[schema(value_type = Option<String>, format = DateTime)]
    pub at: Option<LocalTime>,
    pub from: Option<String>,
    pub to: Option<String>,
}

impl EditTrip {
    fn applied_to(&self, tx: &Tx, trip: &Trip) -> Result<Trip> {
        let place =
            |typed: &Option<String>| typed.as_deref().map(|it| read_place(Some(it))).transpose();
        let at = self.at.as_deref().map(|at| tx.read_time(at)).transpose()?;
        let seen = self.seen.as_ref();
        let seen_at = seen.map(|seen| seen.at.map_or(NEVER, |at| at.timestamp()));
        let (Some(departs), Some(from), Some(to)) = (
            merged(&trip.departs, at, seen_at.as_ref()),
            merged(&trip.from, place(&self.from)?, seen.map(|seen| &seen.from)),
            merged(&trip.to, place(&self.to)?, seen.map(|seen| &seen.to)),
        ) else {
            return Err(stale(msg!(stale_trip, trip = trip_title(tx, trip)?)));
        };
        Ok(Trip { departs, from, to, ..trip.clone() })
    }
}

/// The value to save, or `None` if two people changed it in different ways.
fn merged<T: Clone + PartialEq>(present: &T, wanted: Option<T>, seen: Option<&T>) -> Option<T> {
    match wanted.filter(|wanted| Some(wanted) != seen && wanted != present) {
        None => Some(present.clone()),
        wanted => wanted.filter(|_| seen.is_none_or(|seen| seen == present)),
    }
}

impl UseCase for EditTrip {
    type Reply = TripChange;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(edit)
    }
}

fn edit(request: &EditTrip, tx: &Tx, actor: &Member) -> Result<TripChange> {
    let id = request.trip;
    let before = organised_trip(tx, actor, id, TripTask::Edit)?;
    let trip = request.applied_to(tx, &before)?;
    // The record of a trip that has left may be corrected to another past time.
    if !before.has_left(tx.now) {
        must_be_ahead(tx, trip.departs)?;
    }
    let mut desk = Desk::new(tx, actor);
    let mut notes = Vec::new();
    if (trip.departs, &trip.from, &trip.to) != (before.departs, &before.from, &before.to) {
        tx.revise_trip(&trip)?;
        let (before, journey) = (journey(tx, &before)?, journey(tx, &trip)?);
        let event = tx.record(actor.id, Event::TripEdited { trip: id, before, journey })?;
        if !trip.has_left(tx.now) {
            must_have_its_vehicles(&trip)?;
            leave_removed_members_behind(&mut desk, &trip)?;
        }
        tx.tell_passengers(id, event, Some(actor.id))?;
        desk.seat_those_waiting(&trip)?;
        for vehicle in &trip.vehicles {
            notes.extend(clash(tx, &trip, vehicle)?);
        }
    }
    TripChange::of(desk, id, notes)
}

/// A vehicle stays on record with the trips that had left when it was removed.
fn must_have_its_vehicles(trip: &Trip) -> Result<()> {
    let Some(vehicle) = trip.vehicles.iter().find(|vehicle| vehicle.removed) else { return Ok(()) };
    Err(Error::conflict(msg!(trip_cannot_leave_again, id = trip.id, vehicle))
        .hint(msg!(trip_swap_first)))
}

/// A removed member and their guests are still booked on the trips that had left by then.
fn leave_removed_members_behind(desk: &mut Desk, trip: &Trip) -> Result<()> {
    let mut by_member = BTreeMap::<_, Vec<_>>::new();
    for booking in desk.tx.bookings_of_trip(trip.id, false)? {
        by_member.entry(booking.member.unwrap_or(booking.booked_by)).or_default().push(booking);
    }
    for (id, bookings) in by_member {
        if desk.tx.member(id)?.removed {
            desk.cancel_all(trip, bookings, Some(Cause::MemberLeft(id)))?;
        }
    }
    Ok(())
}
