//! When and where a trip goes.

use serde::Deserialize;
use utoipa::ToSchema;

use super::desk::Desk;
use super::trips::{TripChange, clash, organised_trip};
use super::views::trip_title;
use crate::club::TripId;
use crate::club::names::free_text;
use crate::club::time::{Timestamp, in_words, read_time};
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
}

impl Caller<'_> {
    pub fn edit_trip(&self, id: TripId, edit: &TripEdit) -> Result<TripChange> {
        self.write(|tx, actor| {
            let mut trip = organised_trip(tx, actor, id, "edit it")?;
            let title_before = trip_title(tx, &trip)?;
            let departed_before = trip.departs;
            if let Some(at) = &edit.at {
                // The record of a trip that has left may be corrected to another past time.
                trip.departs = if trip.has_left(tx.now) {
                    read_time(at, tx.zone()?)?
                } else {
                    read_time_ahead(tx, at)?
                };
            }
            for (place, typed) in [(&mut trip.from, &edit.from), (&mut trip.to, &edit.to)] {
                if typed.is_some() {
                    *place = read_place(typed.as_deref())?;
                }
            }
            let mut desk = Desk::new(tx, actor);
            let mut notes = Vec::new();
            if trip.departs != departed_before || trip_title(tx, &trip)? != title_before {
                tx.revise_trip(&trip)?;
                let bookings = tx.bookings_of_trip(id, false)?;
                let news = format!("The time or route of {title_before} has changed.");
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

pub(super) fn read_time_ahead(tx: &Tx, typed: &str) -> Result<Timestamp> {
    let time = read_time(typed, tx.zone()?)?;
    if time > tx.now {
        return Ok(time);
    }
    Err(Error::invalid(format!("{} is in the past.", in_words(tx.local(time)?))).hint(format!(
        "Choose a later time. It is now {} in {}.",
        in_words(tx.local(tx.now)?),
        tx.zone()?
    )))
}

pub(super) fn read_place(typed: Option<&str>) -> Result<Option<String>> {
    typed.filter(|place| !place.is_empty()).map(|place| free_text("A place", place)).transpose()
}
