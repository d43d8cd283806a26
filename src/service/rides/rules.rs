//! A trip's rules for booking. They are read in the booking's own transaction, so no rush gets past
//! them. Its organisers are not bound by them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::titles::trip_title;
use crate::club::booking::Passenger;
use crate::club::member::Member;
use crate::club::particulars::Particulars;
use crate::club::seat::Place;
use crate::club::time::Timestamp;
use crate::club::trip::Trip;
use crate::error::{Code, Error, Result};
use crate::store::Tx;

/// Where the present stands between `opens` and `closes`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BookingWindow {
    NotYetOpen,
    Open,
    Closed,
}

impl BookingWindow {
    pub(super) fn of(trip: &Trip, now: Timestamp) -> Self {
        match (trip.particulars.opens, trip.particulars.closes) {
            (Some(opens), _) if now < opens => Self::NotYetOpen,
            (_, Some(closes)) if closes <= now => Self::Closed,
            _ => Self::Open,
        }
    }
}

pub(super) fn must_be_open_to(tx: &Tx, actor: &Member, trip: &Trip) -> Result<()> {
    let refusal = match (BookingWindow::of(trip, tx.now), &trip.particulars) {
        _ if trip.is_organised_by(actor) => return Ok(()),
        (BookingWindow::NotYetOpen, &Particulars { opens: Some(at), .. }) => {
            let news = msg!(booking_opens_later, trip = trip_title(tx, trip)?, at = tx.local(at)?);
            Error::new(Code::BookingClosed, news).hint(msg!(booking_come_back_then))
        }
        (BookingWindow::Closed, &Particulars { closes: Some(at), .. }) => {
            let news = msg!(booking_has_closed, trip = trip_title(tx, trip)?, at = tx.local(at)?);
            Error::new(Code::BookingClosed, news).hint(msg!(booking_ask_an_organiser))
        }
        _ => return Ok(()),
    };
    Err(refusal)
}

/// The time until which this member books no guest, if it is still to come.
pub(super) fn members_only_until(trip: &Trip, actor: &Member, now: Timestamp) -> Option<Timestamp> {
    trip.particulars.guests_from.filter(|from| now < *from && !trip.is_organised_by(actor))
}

pub(super) fn must_take(tx: &Tx, actor: &Member, trip: &Trip, party: &[Passenger]) -> Result<()> {
    match members_only_until(trip, actor, tx.now) {
        Some(at) if party.iter().any(Passenger::is_guest) => {
            let news = msg!(guests_come_later, trip = trip_title(tx, trip)?, at = tx.local(at)?);
            Err(Error::new(Code::BookingClosed, news).hint(msg!(book_the_members_now)))
        }
        _ => Ok(()),
    }
}

pub(super) fn must_allow_more(tx: &Tx, actor: &Member, trip: &Trip, size: usize) -> Result<()> {
    let limit = trip.particulars.most_seats.filter(|_| !trip.is_organised_by(actor));
    let Some(most) = limit.map(|most| most as usize) else { return Ok(()) };
    let made = tx.count_made_by(actor.id, trip.id)?;
    if made + size <= most {
        return Ok(());
    }
    let news = msg!(over_the_seat_limit, trip = trip_title(tx, trip)?, most, made, size);
    Err(Error::new(Code::TooManySeats, news)
        .hint(msg!(book_fewer_seats, left = most.saturating_sub(made))))
}

/// Whether the trip's free seats are held for the queue, and so are not this member's to take.
pub(super) fn is_held_from(tx: &Tx, actor: &Member, trip: &Trip) -> Result<bool> {
    Ok(!trip.is_organised_by(actor) && tx.are_seats_held(trip)?)
}

pub(super) fn seats_are_held(tx: &Tx, trip: &Trip) -> Result<Error> {
    Ok(Error::new(Code::TripFull, msg!(seats_held_for_the_queue, trip = trip_title(tx, trip)?)))
}

pub(super) fn must_be_able_to_give(actor: &Member, trip: &Trip, place: Place) -> Result<()> {
    match trip.vehicle(place.vehicle) {
        Some(vehicle) if trip.keeps(place) && !trip.lets_manage(actor, place.vehicle) => {
            Err(Error::forbidden(msg!(seat_is_kept, seat = place.seat, vehicle))
                .hint(msg!(choose_a_seat_not_kept)))
        }
        _ => Ok(()),
    }
}
