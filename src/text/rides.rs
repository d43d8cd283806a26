//! Vehicles, trips and bookings in words.

use super::members::told_apart;
use crate::catalogue::{Arg, Message};
use crate::club::booking::BookingStatus;
use crate::service::rides::{
    BookingView, Change, SeatView, Swap, TripChange, TripView, VehicleRemoval, VehicleView,
};

/// What was done to a trip that still runs.
#[derive(Clone, Copy, Debug)]
pub enum Done {
    Added,
    Changed,
    Extended,
}

fn vehicle_name(vehicle: &VehicleView) -> Message {
    msg!(vehicle_title, kind = Arg::variant(vehicle.kind), number = &vehicle.number)
}

/// `Bus B1`.
pub fn vehicle_heading(vehicle: &VehicleView) -> String {
    say!(vehicle_heading, vehicle = vehicle_name(vehicle))
}

pub fn vehicle_added(added: &VehicleView) -> String {
    let (vehicle, VehicleView { seats, rows, columns, .. }) = (vehicle_name(added), added);
    match columns {
        1 => say!(vehicle_was_added, vehicle, seats),
        _ => say!(vehicle_was_added_in_rows, vehicle, seats, rows, columns),
    }
}

pub fn vehicle_removed(removal: &VehicleRemoval) -> String {
    let (vehicle, trips) = (vehicle_name(&removal.vehicle), &removal.cancelled_trips);
    say!(vehicle_was_removed, vehicle, count = trips.len(), trips = Arg::all(trips))
}

/// `18 of 20 seats free, 2 waiting`.
pub fn room(trip: &TripView) -> Message {
    let (free, seats) = (trip.free.to_string(), trip.seats);
    match trip.waiting {
        0 => msg!(room_on_trip, free, seats),
        waiting => msg!(room_on_trip_with_line, free, seats, waiting = waiting.to_string()),
    }
}

/// With their ID, if another member has their name.
pub fn passenger_label(booking: &BookingView) -> String {
    told_apart(&booking.passenger, booking.member.as_deref(), booking.namesake)
}

pub fn holder_label(seat: &SeatView) -> Option<String> {
    Some(told_apart(seat.passenger.as_ref()?, seat.member.as_deref(), seat.namesake))
}

/// What was done on each trip, followed by the trip's name.
pub fn changes(changes: &[Change]) -> String {
    let mut lines = Vec::new();
    for on_one_trip in changes.chunk_by(|one, other| one.booking.trip == other.booking.trip) {
        lines.extend(on_one_trip.iter().map(Change::text));
        lines.push(this_is(&on_one_trip[0].booking));
    }
    Message::lines(lines).for_terminal()
}

fn this_is(booking: &BookingView) -> Message {
    msg!(this_is_the_trip, trip = booking.trip_title(), under_way = booking.under_way)
}

pub fn trip_change(done: Done, change: &TripChange) -> String {
    let (trip, done) = (&change.trip, Arg::variant(done));
    let (vehicles, room) = (Arg::all(&trip.vehicles), room(trip));
    with_consequences(say!(trip_was_changed, done, trip = trip.title(), vehicles, room), change)
}

pub fn trip_cancelled(change: &TripChange) -> String {
    with_consequences(say!(trip_was_cancelled, trip = change.trip.title()), change)
}

pub fn swap_preview(old: &str, new: &str, swap: &Swap) -> String {
    let headline = say!(swap_would_do, old, new, trip = swap.outcome.trip.title());
    let text = with_consequences(headline, &swap.outcome);
    if swap.outcome.changes.is_empty() {
        return format!("{text}\n{}", say!(swap_would_move_nobody));
    }
    text
}

/// After a preview, which has said what it does to the passengers.
pub fn swapped(trip: &TripView) -> String {
    say!(swap_was_made, trip = trip.title(), room = room(trip))
}

fn with_consequences(headline: String, change: &TripChange) -> String {
    let consequences = change.notes.iter().cloned().chain(change.changes.iter().map(Change::text));
    consequences.fold(headline, |text, line| text + "\n  " + &line.for_terminal())
}

pub fn reserved(bookings: &[BookingView]) -> String {
    let line = |booking: &BookingView| {
        let (passenger, BookingView { id, place, .. }) = (passenger_label(booking), booking);
        match (booking.status, &booking.vehicle, &booking.seat) {
            (BookingStatus::Booked, Some(vehicle), Some(seat)) => {
                msg!(reserved_a_seat, passenger, seat, vehicle, id)
            }
            _ => {
                let place = place.unwrap_or_default().to_string();
                msg!(reserved_a_place_in_line, passenger, place, id)
            }
        }
    };
    let replaced = bookings.iter().filter_map(|it| Some(it.replaced.as_ref()?.text.clone()));
    let lines = replaced.chain(bookings.iter().map(line));
    Message::lines(lines.chain(bookings.first().map(this_is))).for_terminal()
}

/// `Rome to Tivoli`, or `Trip 3` if it names no place.
pub fn trip_name(trip: &TripView) -> String {
    match (&trip.from, &trip.to) {
        (Some(from), Some(to)) => say!(trip_named_by_places, from, to),
        (Some(from), None) => say!(trip_named_by_start, from),
        (None, Some(to)) => say!(trip_named_by_end, to),
        (None, None) => say!(trip_named_by_id, id = trip.id),
    }
}
