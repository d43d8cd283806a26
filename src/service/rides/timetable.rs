//! When and where a trip goes.

use std::collections::BTreeMap;

use serde::Deserialize;
use utoipa::ToSchema;

use super::desk::Desk;
use super::seen::stale;
use super::trips::{TripChange, clash, organised_trip};
use super::views::trip_title;
use crate::club::TripId;
use crate::club::names::{Field, free_text};
use crate::club::time::{LocalTime, Timestamp, in_words};
use crate::club::trip::{NEVER, Trip};
use crate::error::{Error, Result};
use crate::service::Caller;
use crate::store::Tx;

/// What is absent stays as it is. An empty place is cleared.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TripEdit {
    pub at: Option<String>,
    pub from: Option<String>,
    pub to: Option<String>,
    /// With this, only what differs from it is saved, and never over someone else's change.
    pub seen: Option<SeenJourney>,
}

/// A trip's `at`, `from` and `to` when they were shown.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SeenJourney {
    #[schema(value_type = Option<String>, format = DateTime)]
    pub at: Option<LocalTime>,
    pub from: Option<String>,
    pub to: Option<String>,
}

impl TripEdit {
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
            let title = trip_title(tx, trip)?;
            return Err(stale(format!("The trip has changed meanwhile: it is now {title}.")));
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

impl Caller<'_> {
    pub fn edit_trip(&self, id: TripId, edit: &TripEdit) -> Result<TripChange> {
        self.write(|tx, actor| {
            let before = organised_trip(tx, actor, id, "edit it")?;
            let trip = edit.applied_to(tx, &before)?;
            // The record of a trip that has left may be corrected to another past time.
            if !before.has_left(tx.now) {
                must_be_ahead(tx, trip.departs)?;
            }
            let mut desk = Desk::new(tx, actor);
            let mut notes = Vec::new();
            if (trip.departs, &trip.from, &trip.to) != (before.departs, &before.from, &before.to) {
                tx.revise_trip(&trip)?;
                if !trip.has_left(tx.now) {
                    must_have_its_vehicles(&trip)?;
                    leave_removed_members_behind(&mut desk, &trip)?;
                }
                let bookings = tx.bookings_of_trip(id, false)?;
                let news =
                    format!("The time or route of {} has changed.", trip_title(tx, &before)?);
                desk.tell(&trip, &bookings.iter().collect::<Vec<_>>(), &news)?;
                desk.seat_those_waiting(&trip)?;
                for vehicle in &trip.vehicles {
                    notes.extend(clash(tx, &trip, vehicle)?);
                }
            }
            TripChange::of(desk, id, notes)
        })
    }
}

/// A vehicle stays on record with the trips that had left when it was removed.
fn must_have_its_vehicles(trip: &Trip) -> Result<()> {
    let Some(vehicle) = trip.vehicles.iter().find(|vehicle| vehicle.removed) else { return Ok(()) };
    Err(Error::conflict(format!(
        "Trip {} cannot leave again: the {vehicle} was removed after it left.",
        trip.id
    ))
    .hint("Swap that vehicle for another first, or add a new trip."))
}

/// A removed member and their guests are still booked on the trips that had left by then.
fn leave_removed_members_behind(desk: &mut Desk, trip: &Trip) -> Result<()> {
    let mut by_member = BTreeMap::<_, Vec<_>>::new();
    for booking in desk.tx.bookings_of_trip(trip.id, false)? {
        by_member.entry(booking.member.unwrap_or(booking.booked_by)).or_default().push(booking);
    }
    for (id, bookings) in by_member {
        let member = desk.tx.member(id)?;
        if member.removed {
            desk.cancel_all(trip, bookings, Some(&format!("{} has left the club", member.name)))?;
        }
    }
    Ok(())
}

pub(super) fn read_time_ahead(tx: &Tx, typed: &str) -> Result<Timestamp> {
    let time = tx.read_time(typed)?;
    must_be_ahead(tx, time).map(|()| time)
}

fn must_be_ahead(tx: &Tx, time: Timestamp) -> Result<()> {
    if time > tx.now {
        return Ok(());
    }
    Err(Error::invalid(format!("{} is in the past.", in_words(tx.local(time)?))).hint(format!(
        "Choose a later time. It is now {} in {}.",
        in_words(tx.local(tx.now)?),
        tx.zone()?
    )))
}

pub(super) fn read_place(typed: Option<&str>) -> Result<Option<String>> {
    typed.filter(|place| !place.is_empty()).map(|place| free_text(Field::Place, place)).transpose()
}
