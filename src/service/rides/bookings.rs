//! Finding and cancelling bookings.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::change::Change;
use super::desk::Desk;
use super::find::Ride;
use super::seen::{Seen, place_token};
use super::titles::trip_title;
use super::views::BookingView;
use crate::club::booking::{Booking, BookingStatus, BookingTask};
use crate::club::member::Member;
use crate::club::trip::Trip;
use crate::club::{BookingId, TripId};
use crate::error::{Code, Error, Result};
use crate::journal::Cause;
use crate::service::{Caller, collect};
use crate::store::Tx;

/// Names a booking.
pub enum Ticket {
    /// If a trip is given too, the booking must be on it.
    Id { id: BookingId, trip: Option<TripId> },
    /// It must still be as it was shown.
    Shown { id: BookingId, seen: Seen },
    /// The seat may be left out in a vehicle that has only one.
    Seat { ride: Ride, seat: Option<String> },
}

/// A booking after a request, and all that the request did, this booking included.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct BookingChange {
    #[serde(flatten)]
    pub booking: BookingView,
    pub changes: Vec<Change>,
}

impl Ticket {
    pub fn as_shown(booking: &BookingView) -> Self {
        let place = place_token(booking.seat.as_ref().zip(booking.vehicle.as_ref()));
        let (trip, revision) = (Some(booking.trip), Some(booking.trip_revision));
        Self::Shown { id: booking.id, seen: Seen { trip, revision, place: Some(place) } }
    }

    fn find(&self, tx: &Tx) -> Result<(Trip, Booking)> {
        match self {
            Self::Id { id, trip } => {
                let advice = msg!(bookings_are_listed);
                match tx.booking_by_id(*id)? {
                    None => Err(Error::not_found(msg!(booking_unknown, id)).hint(advice)),
                    Some(booking) if booking.status == BookingStatus::Cancelled => Err(
                        Error::conflict(msg!(booking_already_cancelled, id, trip = booking.trip))
                            .hint(advice),
                    ),
                    Some(booking) if trip.is_some_and(|trip| trip != booking.trip) => Err(
                        Error::not_found(msg!(booking_on_another_trip, id, trip = booking.trip))
                            .hint(advice),
                    ),
                    Some(booking) => Ok((tx.trip(booking.trip)?, booking)),
                }
            }
            Self::Shown { id, seen } => {
                let (trip, booking) = Self::Id { id: *id, trip: None }.find(tx)?;
                seen.must_match(tx, &trip, &booking)?;
                Ok((trip, booking))
            }
            Self::Seat { ride, seat } => {
                let (trip, vehicle) = ride.find(tx)?;
                let only_seat =
                    vehicle.as_ref().filter(|vehicle| vehicle.layout.capacity() == 1).map(|_| "1A");
                let (Some(vehicle), Some(seat)) = (&vehicle, seat.as_deref().or(only_seat)) else {
                    return Err(Error::new(Code::Usage, msg!(booking_seat_not_named))
                        .hint(msg!(booking_name_a_seat)));
                };
                let place = vehicle.place(seat)?;
                let Some(booking) = tx.booking_at(trip.id, place)? else {
                    let (seat, trip) = (place.seat, trip_title(tx, &trip)?);
                    return Err(Error::not_found(msg!(booking_seat_is_free, seat, vehicle, trip))
                        .hint(msg!(booking_check_the_map)));
                };
                Ok((trip, booking))
            }
        }
    }

    pub(super) fn find_to_change(
        &self,
        tx: &Tx,
        actor: &Member,
        task: BookingTask,
    ) -> Result<(Trip, Booking)> {
        let (trip, booking) = self.find(tx)?;
        booking.must_be_managed_by(actor, &trip, task)?;
        trip.must_be_changeable_by(actor, tx.now)?;
        Ok((trip, booking))
    }
}

impl BookingChange {
    pub(super) fn of(mut desk: Desk, trip: &Trip, id: BookingId) -> Result<Self> {
        desk.seat_those_waiting(trip)?;
        Ok(Self {
            booking: BookingView::of(desk.tx, desk.actor, trip, desk.tx.booking(id)?)?,
            changes: desk.finish()?,
        })
    }
}

impl Caller<'_> {
    pub fn booking(&self, ticket: &Ticket) -> Result<BookingView> {
        self.read(|tx, caller| {
            let (trip, booking) = ticket.find(tx)?;
            BookingView::of(tx, caller, &trip, booking)
        })
    }

    /// Frees a seat, or leaves the waiting list.
    pub fn cancel(&self, ticket: &Ticket) -> Result<BookingChange> {
        self.write(|tx, actor| {
            let (trip, booking) = ticket.find_to_change(tx, actor, BookingTask::Cancel)?;
            let mut desk = Desk::new(tx, actor);
            desk.cancel(&trip, &booking, None)?;
            BookingChange::of(desk, &trip, booking.id)
        })
    }
}

/// Cancels what lies ahead for a member who is being removed, and for their guests.
pub(in crate::service) fn free_seats_of(
    tx: &Tx,
    actor: &Member,
    member: &Member,
) -> Result<Vec<Change>> {
    let mut bookings =
        collect(usize::MAX, |sink| tx.each_booking_of(member.id, tx.now, false, sink))?;
    bookings.retain(|booking| booking.member.is_none_or(|passenger| passenger == member.id));
    let mut desk = Desk::new(tx, actor);
    for on_one_trip in bookings.chunk_by(|one, other| one.trip == other.trip) {
        let trip = tx.trip(on_one_trip[0].trip)?;
        desk.cancel_all(&trip, on_one_trip.to_vec(), Some(Cause::MemberLeft(member.id)))?;
        desk.seat_those_waiting(&trip)?;
    }
    desk.finish()
}
