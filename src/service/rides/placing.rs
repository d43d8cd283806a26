//! Finding the places that a request asks for, or saying why there are none.

use super::desk::Desk;
use super::fields::Holder;
use super::rules::{is_held_from, must_be_able_to_give, seats_are_held};
use super::titles::trip_title;
use crate::catalogue::Arg;
use crate::club::booking::{Booking, BookingTask};
use crate::club::member::Member;
use crate::club::seat::{Place, Seat};
use crate::club::trip::{MOST_WAITING, Trip};
use crate::club::vehicle::Vehicle;
use crate::error::{Code, Error, Result};
use crate::journal::Cause;
use crate::store::Tx;

/// Places for one party.
pub(super) struct Wish<'a> {
    pub size: usize,
    pub vehicle: Option<&'a Vehicle>,
    /// For the first of them.
    pub seat: Option<&'a str>,
    pub replace: Holder,
    pub wait: bool,
}

pub(super) struct Seating {
    /// One for each passenger, or `None` for the waiting list.
    pub places: Option<Vec<Place>>,
    pub replaced: Option<Booking>,
}

/// It cancels the booking that is to be replaced.
pub(super) fn choose_places(desk: &mut Desk, trip: &Trip, wish: &Wish) -> Result<Seating> {
    let (tx, size) = (desk.tx, wish.size);
    let (anchor, may_wait) = (anchor(tx, trip, wish)?, wish.wait && wish.replace == Holder::Nobody);
    anchor.map_or(Ok(()), |place| must_be_able_to_give(desk.actor, trip, place))?;
    let holder = anchor.map(|place| tx.booking_at(trip.id, place)).transpose()?.flatten();
    let replaced = holder.clone().filter(|holder| wish.replace.is(holder));
    let takes_a_free_seat =
        size > 1 || !(replaced.is_some() || anchor.is_some_and(|place| trip.keeps(place)));
    if takes_a_free_seat && is_held_from(tx, desk.actor, trip)? && free_seats(tx, trip)? > 0 {
        return match may_wait {
            true => join_the_line(tx, trip, size),
            false => Err(seats_are_held(tx, trip)?.hint(msg!(reserve_join_the_line))),
        };
    }
    match holder {
        Some(holder) if replaced.is_some() => replace(desk, trip, &holder)?,
        Some(_) if wish.wait && free_seats(tx, trip)? < size => {
            return join_the_line(tx, trip, size);
        }
        Some(holder) => return Err(seat_taken(tx, desk.actor, trip, &holder)?),
        None => {}
    }
    let places = match anchor {
        None => tx.seat_plan(trip)?.seat_party(size, wish.vehicle.map(|vehicle| vehicle.id)),
        Some(anchor) if size == 1 => Some(vec![anchor]),
        Some(anchor) => {
            let mut plan = tx.seat_plan(trip)?;
            plan.release(anchor);
            plan.seat_party_at(size, anchor)
        }
    };
    match places {
        Some(places) => Ok(Seating { places: Some(places), replaced }),
        None if may_wait => join_the_line(tx, trip, size),
        None => Err(no_room(tx, desk.actor, trip, size)?),
    }
}

/// The seat of the first passenger, if the wish settles it.
fn anchor(tx: &Tx, trip: &Trip, wish: &Wish) -> Result<Option<Place>> {
    if let Some(typed) = wish.seat {
        return named_place(tx, trip, wish.vehicle, typed).map(Some);
    }
    if wish.replace == Holder::Nobody {
        return Ok(None);
    }
    match (wish.vehicle, trip.vehicles.as_slice()) {
        (Some(only), _) | (None, [only]) if only.layout.capacity() == 1 => {
            Ok(only.layout.only_seat().map(|seat| Place { vehicle: only.id, seat }))
        }
        _ => Err(Error::new(Code::Usage, msg!(reserve_replacing_needs_a_seat))
            .hint(msg!(reserve_name_the_seat))),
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
    tx.free_seats(trip, &tx.load_of(trip.id)?)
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
    let room = if is_held_from(tx, actor, trip)? { 0 } else { plan.room() };
    let advice = match (Vec::from_iter(nearby), room) {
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
