use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use super::lists::{Listed, Paging};
use crate::club::{BookingId, TripId};
use crate::service::rides::{
    BookingChange, BookingView, Replace, Reservation, ReservationFilter, Ride, Ticket,
};
use crate::web::extract::{Json, Path, Query};
use crate::web::reply::Reply;
use crate::web::session::Session;

pub fn routes() -> Routes {
    Routes::default().routes(routes!(bookings, reserve)).routes(routes!(reseat, cancel_booking))
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
struct BookingFilter {
    /// Only those that you ride in or booked.
    mine: bool,
    /// Past and cancelled ones too, with who did what and when.
    history: bool,
    #[param(value_type = Option<i64>)]
    trip: Option<TripId>,
    vehicle: Option<String>,
}

/// Names a vehicle, a trip or both. With no passenger and no member, you ride.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewBooking {
    vehicle: Option<String>,
    trip: Option<TripId>,
    /// `2B` or `2,2`; the first free one unless given.
    seat: Option<String>,
    /// Guests' names.
    passengers: Option<Vec<String>>,
    /// Members' IDs.
    members: Option<Vec<String>>,
    /// Join the waiting list if there is no room.
    wait: Option<bool>,
    replace: Option<Replacing>,
}

/// Take the seat from whoever holds it (`true`), or only from the booking with this ID.
#[derive(Deserialize, ToSchema)]
#[serde(untagged, expecting = "expected true, false or a booking's ID")]
enum Replacing {
    Anyone(bool),
    Booking(BookingId),
}

impl From<Replacing> for Replace {
    fn from(replacing: Replacing) -> Self {
        match replacing {
            Replacing::Anyone(is_asked) => Self::anyone_if(is_asked),
            Replacing::Booking(id) => Self::Booking(id),
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewSeat {
    seat: String,
    /// Another vehicle of the same trip.
    vehicle: Option<String>,
    replace: Option<Replacing>,
}

/// Who is booked or waiting on the trips ahead
#[utoipa::path(get, path = "/api/bookings", params(BookingFilter, Paging),
    responses((status = 200, body = [BookingView])))]
async fn bookings(
    session: Session,
    Query(filter): Query<BookingFilter>,
    Query(paging): Query<Paging>,
) -> Listed<BookingView> {
    let BookingFilter { mine, history, trip, vehicle } = filter;
    let filter = ReservationFilter { ride: Ride { vehicle, trip }, mine, history };
    session.list(paging, move |caller, sink| caller.reservations(&filter, sink)).await
}

/// Book a seat, or seats side by side for a party; 409 if taken or full
#[utoipa::path(post, path = "/api/bookings", responses((status = 200, body = [BookingView])))]
async fn reserve(session: Session, Json(new): Json<NewBooking>) -> Reply<Vec<BookingView>> {
    let reservation = Reservation {
        ride: Ride { vehicle: new.vehicle, trip: new.trip },
        seat: new.seat,
        members: new.members.unwrap_or_default(),
        guests: new.passengers.unwrap_or_default(),
        replace: new.replace.map_or(Replace::Nobody, Replace::from),
        wait: new.wait.unwrap_or_default(),
    };
    session.write(move |caller| Ok(caller.reserve(&reservation)?.bookings)).await
}

/// Move a passenger to another seat of the same trip
#[utoipa::path(patch, path = "/api/bookings/{id}", params(("id" = i64, Path)),
    responses((status = 200, body = BookingChange)))]
async fn reseat(
    session: Session,
    Path(id): Path<BookingId>,
    Json(new): Json<NewSeat>,
) -> Reply<BookingChange> {
    let ticket = Ticket::Id { id, trip: None };
    let replace = new.replace.map_or(Replace::Nobody, Replace::from);
    session
        .write(move |caller| caller.reseat(&ticket, new.vehicle.as_deref(), &new.seat, replace))
        .await
}

/// Cancel a booking, or leave a waiting list
#[utoipa::path(delete, path = "/api/bookings/{id}", params(("id" = i64, Path)),
    responses((status = 200, body = BookingChange)))]
async fn cancel_booking(session: Session, Path(id): Path<BookingId>) -> Reply<BookingChange> {
    session.write(move |caller| caller.cancel(&Ticket::Id { id, trip: None })).await
}
