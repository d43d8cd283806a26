//! What changed on a trip, as far as every member may see it.

use serde::Serialize;
use utoipa::ToSchema;

use super::trip_view::Room;
use crate::club::booking::{Booking, BookingStatus};
use crate::club::trip::Trip;
use crate::club::{BookingId, EventId, TripId};
use crate::error::Result;
use crate::store::Tx;

#[derive(Serialize, ToSchema)]
pub struct TripUpdate {
    pub trip: TripId,
    /// The last event of the journal that it holds, as in a manifest.
    #[schema(value_type = i64)]
    pub as_of: EventId,
    /// These four are as in a trip.
    pub free: usize,
    pub booked: usize,
    pub waiting: usize,
    pub held: usize,
    /// More than its bookings has changed, so fetch it again.
    pub revised: bool,
    /// Those that changed, as they are now. What is absent or false is left out.
    pub bookings: Vec<BookingUpdate>,
}

/// As in a booking. A rush sends one for each seat to each phone, so it is kept small.
#[derive(Serialize, ToSchema)]
pub struct BookingUpdate {
    pub id: BookingId,
    pub status: BookingStatus,
    pub passenger: String,
    pub party: BookingId,
    pub booked_by: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub member: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vehicle: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stop: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boarded: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub namesake: Option<bool>,
}

impl TripUpdate {
    pub(in crate::service) fn of(
        tx: &Tx,
        trip: &Trip,
        revised: bool,
        bookings: Vec<Booking>,
    ) -> Result<Self> {
        let Room { free, booked, waiting, held } = Room::of(tx, trip)?;
        let update = |booking: Booking| BookingUpdate {
            id: booking.id,
            status: booking.status,
            passenger: booking.passenger,
            party: booking.party,
            booked_by: booking.booker_handle,
            member: booking.member_handle,
            vehicle: booking.vehicle_number,
            seat: booking.place.map(|place| place.seat.to_string()),
            place: booking.place_in_line,
            stop: booking.stop,
            boarded: booking.boarded,
            namesake: booking.namesake.then_some(true),
        };
        let bookings = bookings.into_iter().map(update).collect();
        Ok(Self {
            trip: trip.id,
            as_of: tx.last_event()?,
            free,
            booked,
            waiting,
            held,
            revised,
            bookings,
        })
    }
}
