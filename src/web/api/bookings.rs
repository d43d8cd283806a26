use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use super::lists::{Listed, Paging};
use crate::club::{BookingId, TripId};
use crate::error::{Code, Error};
use crate::service::rides::{
    BookingChange, BookingView, Holder, IfTaken, Period, Reservation, ReservationFilter, Ride,
    Seen, Ticket,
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
    /// Those on trips that left less than 12 hours ago too.
    under_way: bool,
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
    /// Cancel the booking in that seat.
    replace: Option<Replacing>,
    /// The trip's, as last seen; 409 if it has changed.
    revision: Option<i64>,
    /// `""` asks before booking someone twice or splitting a party; that question's `answers[0]`
    /// agrees to it.
    agreed: Option<String>,
}

/// Whoever holds the seat (`true`), or only the booking with this ID.
#[derive(Deserialize, ToSchema)]
#[serde(untagged, expecting = "expected true, false or a booking's ID")]
enum Replacing {
    Anyone(bool),
    Booking(BookingId),
}

impl Replacing {
    fn holder(self) -> Option<Holder> {
        match self {
            Self::Anyone(is_asked) => is_asked.then_some(Holder::Anyone),
            Self::Booking(id) => Some(Holder::Booking(id)),
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewSeat {
    seat: String,
    /// Another vehicle of the same trip.
    vehicle: Option<String>,
    /// Cancel the booking in that seat.
    replace: Option<Replacing>,
    /// Move the passenger in that seat to the one that is left.
    exchange: Option<Replacing>,
    /// The booking's place as last seen, like `2B on B1`; 409 if it has moved.
    seen: Option<String>,
    /// The booking's trip as last seen.
    trip: Option<TripId>,
    /// That trip's revision as last seen.
    revision: Option<i64>,
}

#[derive(Deserialize, IntoParams)]
struct LastSeen {
    /// The booking's place as last seen: `waiting`, or like `2B on B1`; 409 if it has moved.
    seen: Option<String>,
    /// The booking's trip as last seen.
    #[param(value_type = Option<i64>)]
    trip: Option<TripId>,
    /// That trip's revision as last seen.
    revision: Option<i64>,
}

/// Who is booked or waiting on the trips ahead
#[utoipa::path(get, path = "/api/bookings", params(BookingFilter, Paging),
    responses((status = 200, body = [BookingView])))]
async fn bookings(
    session: Session,
    Query(filter): Query<BookingFilter>,
    Query(paging): Query<Paging>,
) -> Listed<BookingView> {
    let BookingFilter { mine, history, under_way, trip, vehicle } = filter;
    let period = Period::of(under_way, history);
    let filter = ReservationFilter { ride: Ride { vehicle, trip }, mine, period };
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
        replace: new.replace.and_then(Replacing::holder),
        wait: new.wait.unwrap_or_default(),
        revision: new.revision,
        agreed: new.agreed.into(),
    };
    session.write(move |caller| Ok(caller.reserve(&reservation)?.bookings)).await
}

/// Move a passenger to another seat of the same trip, or exchange two
#[utoipa::path(patch, path = "/api/bookings/{id}", params(("id" = i64, Path)),
    responses((status = 200, body = BookingChange)))]
async fn reseat(
    session: Session,
    Path(id): Path<BookingId>,
    Json(new): Json<NewSeat>,
) -> Reply<BookingChange> {
    let seen = Seen { trip: new.trip, revision: new.revision, place: new.seen };
    let ticket = Ticket::Shown { id, seen };
    let holders = [new.replace, new.exchange].map(|asked| asked.and_then(Replacing::holder));
    let if_taken = match holders {
        [None, None] => IfTaken::Refuse,
        [Some(holder), None] => IfTaken::Replace(holder),
        [None, Some(holder)] => IfTaken::Exchange(holder),
        [Some(_), Some(_)] => {
            let both = Error::new(Code::Usage, "A passenger is replaced or exchanged, not both.");
            return Err(both.hint("Choose one of the two.").into());
        }
    };
    session
        .write(move |caller| caller.reseat(&ticket, new.vehicle.as_deref(), &new.seat, if_taken))
        .await
}

/// Cancel a booking, or leave a waiting list
#[utoipa::path(delete, path = "/api/bookings/{id}", params(("id" = i64, Path), LastSeen),
    responses((status = 200, body = BookingChange)))]
async fn cancel_booking(
    session: Session,
    Path(id): Path<BookingId>,
    Query(last): Query<LastSeen>,
) -> Reply<BookingChange> {
    let LastSeen { seen, trip, revision } = last;
    let ticket = Ticket::Shown { id, seen: Seen { trip, revision, place: seen } };
    session.write(move |caller| caller.cancel(&ticket)).await
}
