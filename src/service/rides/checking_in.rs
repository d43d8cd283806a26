//! Ticking one passenger at the door.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::bookings::BookingChange;
use super::desk::Desk;
use super::views::BookingView;
use crate::club::BookingId;
use crate::club::booking::{Booking, BookingStatus};
use crate::club::door::Leg;
use crate::club::member::Member;
use crate::club::trip::Trip;
use crate::error::{Error, Result};
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;

/// For the trip's organisers, and the owner of the passenger's vehicle.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CheckIn {
    #[serde(skip)]
    pub id: BookingId,
    /// `false` is absent, and `null` takes the tick back.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    pub present: Option<bool>,
    /// The journey out, unless given.
    pub leg: Option<Leg>,
}

impl UseCase for CheckIn {
    type Reply = BookingChange;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(check_in)
    }
}

fn check_in(request: &CheckIn, tx: &Tx, actor: &Member) -> Result<BookingChange> {
    let (trip, booking) = find_to_tick(tx, actor, request.id)?;
    if booking.status != BookingStatus::Booked && request.present.is_some() {
        let is_waiting = booking.status == BookingStatus::Waiting;
        return Err(Error::conflict(msg!(
            has_no_seat_to_tick,
            passenger = booking.passenger,
            is_waiting
        ))
        .hint(msg!(give_them_a_seat_first)));
    }
    let mut desk = Desk::new(tx, actor);
    desk.tick(&trip, booking, request.leg.unwrap_or_default(), request.present)?;
    let booking = BookingView::of(tx, actor, &trip, tx.booking(request.id)?)?;
    Ok(BookingChange { booking, changes: desk.finish()?, warnings: Vec::new() })
}

pub(super) fn may_tick(member: &Member, trip: &Trip, booking: &Booking) -> bool {
    trip.is_organised_by(member)
        || booking.place.is_some_and(|it| trip.lets_manage(member, it.vehicle))
}

/// It may be cancelled.
pub(super) fn find_to_tick(tx: &Tx, actor: &Member, id: BookingId) -> Result<(Trip, Booking)> {
    let booking = tx.requested_booking(id)?;
    let trip = tx.trip(booking.trip)?;
    if !may_tick(actor, &trip, &booking) {
        return Err(not_their_door(&trip));
    }
    Ok((trip, booking))
}

pub(super) fn not_their_door(trip: &Trip) -> Error {
    Error::forbidden(msg!(door_not_yours, id = trip.id)).hint(msg!(trip_ask_an_organiser))
}
