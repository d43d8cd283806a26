//! Making bookings.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::desk::Desk;
use super::fields::{Holder, Replacing, null_as_default};
use super::find::{Doubt, Ride};
use super::party::{family_left_behind, passengers, second_places, split};
use super::seen::must_be_at;
use super::titles::trip_title;
use super::views::{BookingView, Replaced};
use crate::catalogue::{Arg, Message};
use crate::club::TripId;
use crate::club::booking::{Booking, BookingTask};
use crate::club::member::Member;
use crate::club::seat::{Place, Seat};
use crate::club::trip::{MOST_WAITING, Trip};
use crate::club::vehicle::Vehicle;
use crate::error::{Code, Error, Result};
use crate::journal::Cause;
use crate::service::consent::Consent;
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;
use crate::store::bookings::NewBooking;

/// Names a vehicle, a trip or both. With no passenger and no member, you ride.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewBooking)]
pub struct Reserve {
    pub vehicle: Option<String>,
    pub trip: Option<TripId>,
    /// `2B` or `2,2`; the first free one unless given. The rest of a party sits beside it.
    pub seat: Option<String>,
    /// Guests' names.
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<Vec<String>>)]
    pub passengers: Vec<String>,
    /// Members' IDs or names.
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<Vec<String>>)]
    pub members: Vec<String>,
    /// You and your dependants ride too, but for those who have a place on the trip already.
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<bool>)]
    pub family: bool,
    /// Join the waiting list if there is no room.
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<bool>)]
    pub wait: bool,
    /// Cancel the booking in that seat.
    #[serde(default)]
    #[schema(value_type = Option<Replacing>)]
    pub replace: Holder,
    /// The trip's, as last seen; 409 if it has changed.
    pub revision: Option<i64>,
    /// `""` asks before booking someone twice or splitting a party; that question's `answers[0]`
    /// agrees to it.
    #[serde(default)]
    #[schema(value_type = Option<String>)]
    pub agreed: Consent,
}

impl UseCase for Reserve {
    type Reply = Vec<BookingView>;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(reserve)
    }
}

fn reserve(request: &Reserve, tx: &Tx, actor: &Member) -> Result<Vec<BookingView>> {
    let (trip, vehicle) =
        Ride { vehicle: request.vehicle.as_deref(), trip: request.trip }.find(tx)?;
    trip.must_be_changeable_by(actor, tx.now)?;
    must_be_at(tx, &trip, request.revision)?;
    let family = if request.family { family_left_behind(tx, actor, &trip)? } else { Vec::new() };
    let passengers = passengers(tx, actor, family, &request.members, &request.passengers)?;
    // Before anyone is replaced, so that giving a seat to its own passenger is noticed.
    let mut surprises = second_places(tx, actor, &trip, &passengers, &request.agreed)?;
    let mut desk = Desk::new(tx, actor);
    let size = passengers.len();
    let Seating { places, replaced } =
        choose_places(&mut desk, &trip, vehicle.as_ref(), request, size)?;

    let doubt = match (request.trip, &vehicle) {
        (None, Some(vehicle)) => Doubt::about(tx, vehicle)?.map(|doubt| doubt.warning()),
        _ => None,
    };
    let of_the_party = doubt.into_iter().chain(split(&trip, size, places.as_deref()));
    surprises[0].splice(..0, of_the_party);
    if request.agreed.covers(surprises.concat())?.is_empty() {
        surprises.fill(Vec::new());
    }

    let mut bookings: Vec<BookingView> = Vec::new();
    for (index, (passenger, warnings)) in passengers.iter().zip(surprises).enumerate() {
        let place = places.as_ref().map(|places| places[index]);
        let party = bookings.first().map(|first| first.id);
        let new = NewBooking { trip: &trip, place, passenger, booked_by: actor.id, party };
        bookings.push(book(&desk, &new, vehicle.as_ref(), warnings)?);
    }
    let changes = desk.finish()?;
    if let (Some(first), Some(holder), [change]) = (bookings.first_mut(), replaced, &changes[..]) {
        first.replaced = Some(Box::new(Replaced::of(holder, change.text())));
    }
    Ok(bookings)
}

struct Seating {
    /// One for each passenger, or `None` for the waiting list.
    places: Option<Vec<Place>>,
    replaced: Option<Booking>,
}

fn choose_places(
    desk: &mut Desk,
    trip: &Trip,
    vehicle: Option<&Vehicle>,
    request: &Reserve,
    size: usize,
) -> Result<Seating> {
    let tx = desk.tx;
    let only_seat = || match (vehicle, trip.vehicles.as_slice()) {
        (Some(only), _) | (None, [only]) if only.layout.capacity() == 1 => Some("1A"),
        _ => None,
    };
    let may_replace = request.replace != Holder::Nobody;
    let mut replaced = None;
    let typed_seat = request.seat.as_deref().or_else(|| only_seat().filter(|_| may_replace));
    let anchor = typed_seat.map(|typed| named_place(tx, trip, vehicle, typed)).transpose()?;
    let places = match anchor {
        None if may_replace => {
            return Err(Error::new(Code::Usage, msg!(reserve_replacing_needs_a_seat))
                .hint(msg!(reserve_name_the_seat)));
        }
        None => tx.seat_plan(trip)?.seat_party(size, vehicle.map(|vehicle| vehicle.id)),
        Some(anchor) => {
            match tx.booking_at(trip.id, anchor)? {
                Some(holder) if request.replace.is(&holder) => {
                    replace(desk, trip, &holder)?;
                    replaced = Some(holder);
                }
                Some(_) if request.wait && free_seats(tx, trip)? < size => {
                    return join_the_line(tx, trip, size);
                }
                Some(holder) => return Err(seat_taken(tx, desk.actor, trip, &holder)?),
                None => {}
            }
            if size == 1 {
                Some(vec![anchor])
            } else {
                tx.seat_plan(trip)?.seat_party_at(size, anchor)
            }
        }
    };
    match places {
        Some(places) => Ok(Seating { places: Some(places), replaced }),
        None if request.wait && !may_replace => join_the_line(tx, trip, size),
        None => Err(no_room(tx, desk.actor, trip, size)?),
    }
}

/// With no vehicle named, the seat is sought through the trip's vehicles in order.
fn named_place(tx: &Tx, trip: &Trip, vehicle: Option<&Vehicle>, typed: &str) -> Result<Place> {
    if let (Some(vehicle), _) | (None, [vehicle]) = (vehicle, trip.vehicles.as_slice()) {
        return vehicle.place(typed);
    }
    let seat: Seat = typed.parse()?;
    let having_it =
        trip.vehicles.iter().find(|vehicle| vehicle.layout.has(seat)).ok_or_else(|| {
            Error::invalid(msg!(reserve_no_such_seat, trip = trip.id, seat))
                .hint(msg!(reserve_look_at_the_map))
        })?;
    let plan = tx.seat_plan(trip)?;
    let free_in = trip.vehicles.iter().find(|vehicle| plan.free_in(vehicle.id).contains(&seat));
    Ok(Place { vehicle: free_in.unwrap_or(having_it).id, seat })
}

pub(super) fn replace(desk: &mut Desk, trip: &Trip, holder: &Booking) -> Result<()> {
    holder.must_be_managed_by(desk.actor, trip, BookingTask::Replace)?;
    desk.cancel(trip, holder, Some(Cause::Replaced))
}

fn free_seats(tx: &Tx, trip: &Trip) -> Result<usize> {
    Ok(trip.capacity().saturating_sub(tx.load_of(trip.id)?.booked))
}

fn join_the_line(tx: &Tx, trip: &Trip, size: usize) -> Result<Seating> {
    if trip.has_left(tx.now) {
        Err(Error::new(Code::TripFull, msg!(reserve_full_and_gone, trip = trip.id))
            .hint(msg!(reserve_line_is_closed)))
    } else if tx.load_of(trip.id)?.waiting + size > MOST_WAITING {
        Err(Error::over_limit(msg!(reserve_line_is_full, most = MOST_WAITING, trip = trip.id))
            .hint(msg!(reserve_ask_for_a_vehicle)))
    } else {
        Ok(Seating { places: None, replaced: None })
    }
}

pub(super) fn seat_taken(tx: &Tx, actor: &Member, trip: &Trip, holder: &Booking) -> Result<Error> {
    let plan = tx.seat_plan(trip)?;
    let nearby = holder.place.iter().flat_map(|place| plan.free_in(place.vehicle)).take(3);
    let may_replace = holder.is_managed_by(actor, trip);
    let advice = match (Vec::from_iter(nearby), plan.room()) {
        (_, 0) => msg!(reserve_wait_instead, may_replace),
        (nearby, _) if nearby.is_empty() => msg!(reserve_try_another_vehicle, may_replace),
        (nearby, _) => msg!(reserve_try_these, seats = Arg::any(nearby), may_replace),
    };
    let (place, trip) = (holder.place_title(), trip_title(tx, trip)?);
    let taken = msg!(reserve_seat_taken_by, place, passenger = &holder.passenger, trip);
    Ok(Error::new(Code::SeatTaken, taken).hint(advice))
}

fn no_room(tx: &Tx, actor: &Member, trip: &Trip, size: usize) -> Result<Error> {
    if let (1, 1, [only]) = (size, trip.capacity(), trip.vehicles.as_slice())
        && let [holder] = tx.bookings_in(trip.id, only.id)?.as_slice()
    {
        return seat_taken(tx, actor, trip, holder);
    }
    let (free, trip) = (free_seats(tx, trip)?, trip_title(tx, trip)?);
    Ok(Error::new(Code::TripFull, msg!(reserve_no_room, trip, free, size))
        .hint(msg!(reserve_join_the_line)))
}

fn book(
    desk: &Desk,
    new: &NewBooking,
    wanted: Option<&Vehicle>,
    mut warnings: Vec<Message>,
) -> Result<BookingView> {
    let (tx, trip) = (desk.tx, new.trip);
    let booking = tx.add_booking(new)?.ok_or_else(|| {
        Error::new(Code::SeatTaken, msg!(reserve_seat_taken)).hint(msg!(reserve_choose_another))
    })?;
    if let Some(wanted) = wanted.filter(|wanted| new.place.is_some() && !booking.is_in(wanted.id)) {
        let passenger = &booking.passenger;
        warnings.push(msg!(reserve_in_another_vehicle, vehicle = wanted, passenger));
    }
    desk.record_new(trip, &booking)?;
    let warning = (!warnings.is_empty()).then(|| Message::sentences(warnings));
    Ok(BookingView { warning, ..BookingView::of(tx, desk.actor, trip, booking)? })
}
