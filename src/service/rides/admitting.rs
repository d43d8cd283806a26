//! Seating someone from the waiting list out of turn.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::bookings::{BookingChange, find_by_id, with_its_party};
use super::desk::Desk;
use super::fields::{Holder, Replacing, null_as_default};
use super::find::vehicle_on;
use super::placing::{Wish, choose_places};
use super::seen::must_be_at;
use super::titles::trip_title;
use crate::club::BookingId;
use crate::club::booking::BookingTask;
use crate::club::member::Member;
use crate::club::trip::TripTask;
use crate::error::{Code, Error, Result};
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Admission)]
pub struct Admit {
    #[serde(skip)]
    pub id: BookingId,
    pub vehicle: Option<String>,
    /// The first free one unless given. It may be a kept seat.
    pub seat: Option<String>,
    /// All of its party who are waiting.
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<bool>)]
    pub party: bool,
    /// Cancel the booking in that seat.
    #[serde(default)]
    #[schema(value_type = Option<Replacing>)]
    pub replace: Holder,
    /// The trip's, as last seen; 409 if it has changed.
    pub revision: Option<i64>,
}

impl UseCase for Admit {
    type Reply = BookingChange;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(admit)
    }
}

fn admit(request: &Admit, tx: &Tx, actor: &Member) -> Result<BookingChange> {
    let (trip, booking) = find_by_id(tx, request.id, None)?;
    trip.must_be_organised_by(actor, TripTask::Admit)?;
    must_be_at(tx, &trip, request.revision)?;
    if booking.place.is_some() {
        let (place, trip) = (booking.place_title(), trip_title(tx, &trip)?);
        return Err(Error::conflict(msg!(
            reseat_same_seat,
            passenger = booking.passenger,
            place,
            trip
        ))
        .hint(msg!(admit_is_for_the_queue)));
    }
    let mut desk = Desk::new(tx, actor);
    let mut party = with_its_party(&desk, &trip, booking, request.party, BookingTask::Move)?;
    party.retain(|booking| booking.place.is_none());
    party.sort_by_key(|booking| booking.id != request.id);
    let vehicle = request.vehicle.as_ref().map(|it| vehicle_on(tx, &trip, it)).transpose()?;
    let wish = Wish {
        size: party.len(),
        vehicle: vehicle.as_ref(),
        seat: request.seat.as_deref(),
        replace: request.replace,
        wait: false,
    };
    let seating = choose_places(&mut desk, &trip, &wish).map_err(|error| match error.code {
        Code::TripFull | Code::SeatTaken => error.hint(msg!(admit_needs_a_seat)),
        _ => error,
    })?;
    desk.seat(&trip, party.into_iter().zip(seating.places.unwrap_or_default()).collect())?;
    BookingChange::of(desk, &trip, request.id)
}
