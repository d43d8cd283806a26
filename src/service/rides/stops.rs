//! Where passengers get on, and what they tell the organisers.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::bookings::{BookingChange, find_to_change, with_its_party};
use super::desk::Desk;
use super::fields::null_as_default;
use super::seen::Seen;
use super::titles::trip_title;
use crate::catalogue::Arg;
use crate::club::BookingId;
use crate::club::booking::{Booking, BookingTask};
use crate::club::member::Member;
use crate::club::names::{Field, optional_text};
use crate::club::stop::is_same_place;
use crate::club::trip::Trip;
use crate::error::{Error, Result, quoted};
use crate::journal::Deed;
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;
use crate::words::nearest;

/// The stop's name as the trip spells it. Nothing, or the place that it leaves from, is `None`.
pub(super) fn read_stop(tx: &Tx, trip: &Trip, typed: &str) -> Result<Option<String>> {
    if typed.trim().is_empty() || trip.from.as_ref().is_some_and(|it| is_same_place(it, typed)) {
        return Ok(None);
    }
    if let Some(stop) = trip.particulars.stop_named(typed) {
        return Ok(Some(stop.name.clone()));
    }
    let names = || trip.particulars.stops.iter().map(|stop| stop.name.as_str());
    let hint = match nearest(typed, names()) {
        Some(name) => msg!(did_you_mean, name),
        None if names().next().is_none() => msg!(trip_has_no_stops),
        None => msg!(stops_of_the_trip, names = Arg::all(names())),
    };
    let unknown = msg!(stop_unknown, typed = quoted(typed), trip = trip_title(tx, trip)?);
    Err(Error::not_found(unknown).hint(hint))
}

fn stop_changed(tx: &Tx, trip: &Trip, booking: &Booking, removed: Option<String>) -> Result<Deed> {
    let at = trip.boarding_time(booking.stop.as_deref()).map(|at| tx.local(at)).transpose()?;
    Ok(Deed::StopChanged { stop: booking.stop.clone().or_else(|| trip.from.clone()), at, removed })
}

/// Tells those whose stop has another time. Those whose stop is gone get on at the departure.
pub(super) fn follow_stops(desk: &mut Desk, before: &Trip, trip: &Trip) -> Result<()> {
    let tx = desk.tx;
    for booking in tx.bookings_of_trip(trip.id, false)? {
        let Some(name) = booking.stop.clone() else { continue };
        let stop = trip.particulars.stop_named(&name);
        let booking = Booking { stop: stop.map(|stop| stop.name.clone()), ..booking };
        if stop.is_some_and(|stop| Some(stop.at) == before.boarding_time(Some(&name))) {
            // Its name may be spelled in another case.
            tx.amend_booking(&booking)?;
        } else {
            let deed = stop_changed(tx, trip, &booking, stop.is_none().then_some(name))?;
            desk.amend(trip, booking, deed, stop.is_none())?;
        }
    }
    Ok(())
}

/// What is absent stays as it is. An empty stop is the departure, and an empty note is cleared.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Amendment)]
pub struct AmendBooking {
    #[serde(skip)]
    pub id: BookingId,
    pub stop: Option<String>,
    pub note: Option<String>,
    /// All who were booked with it too.
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<bool>)]
    pub party: bool,
    /// The trip's, as last seen; 409 if it has changed.
    pub revision: Option<i64>,
}

impl UseCase for AmendBooking {
    type Reply = BookingChange;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(amend)
    }
}

fn amend(request: &AmendBooking, tx: &Tx, actor: &Member) -> Result<BookingChange> {
    let seen = Seen { trip: None, revision: request.revision, place: None };
    let (trip, booking) = find_to_change(tx, actor, request.id, &seen, BookingTask::Amend)?;
    let stop = request.stop.as_deref().map(|typed| read_stop(tx, &trip, typed)).transpose()?;
    let note = request.note.as_deref().map(|it| optional_text(Field::Note, it)).transpose()?;
    let mut desk = Desk::new(tx, actor);
    for mut booking in with_its_party(&desk, &trip, booking, request.party, BookingTask::Amend)? {
        if let Some(stop) = stop.clone().filter(|stop| *stop != booking.stop) {
            booking.stop = stop;
            desk.amend(&trip, booking.clone(), stop_changed(tx, &trip, &booking, None)?, true)?;
        }
        if let Some(note) = note.clone().filter(|note| *note != booking.note) {
            desk.amend(&trip, Booking { note, ..booking }, Deed::Noted, true)?;
        }
    }
    BookingChange::of(desk, &trip, request.id)
}
