//! Vehicles, trips and bookings in words.

use super::cash::fare_of;
use super::floors;
use super::members::told_apart;
use crate::catalogue::{Arg, Message};
use crate::club::booking::BookingStatus;
use crate::club::time::LocalTime;
use crate::service::rides::{
    BookingChange, BookingView, BookingWindow, Change, SeatView, Swap, TripChange, TripView,
    VehicleRemoval, VehicleView,
};

/// What was done to a trip that still runs.
#[derive(Clone, Copy, Debug)]
pub enum Done {
    Added,
    Changed,
    Extended,
    Reopened,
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
    match (columns, added.layout.as_deref().and_then(|text| text.parse().ok())) {
        (_, Some(layout)) => {
            format!("{}\n{}", say!(vehicle_was_added, vehicle, seats), floors::draw(&layout))
        }
        (1, None) => say!(vehicle_was_added, vehicle, seats),
        (_, None) => say!(vehicle_was_added_in_rows, vehicle, seats, rows, columns),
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
        waiting if trip.held > 0 => {
            msg!(room_on_trip_with_held, free, seats, held = trip.held, waiting)
        }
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

/// With no `new`, the vehicle is only taken off.
pub fn swap_preview(old: &str, new: Option<&str>, swap: &Swap) -> String {
    let trip = swap.outcome.trip.title();
    let headline = match new {
        Some(new) => say!(swap_would_do, old, new, trip),
        None => say!(drop_would_do, old, trip),
    };
    let text = with_consequences(headline, &swap.outcome);
    if swap.outcome.changes.is_empty() {
        return format!("{text}\n{}", say!(swap_would_move_nobody));
    }
    text
}

/// After a preview, which has said what it does to the passengers.
pub fn swapped(old: &str, new: Option<&str>, trip: &TripView) -> String {
    match new {
        Some(_) => say!(swap_was_made, trip = trip.title(), room = room(trip)),
        None => say!(drop_was_made, old, trip = trip.title(), room = room(trip)),
    }
}

/// What a request did to a booking, which may be nothing.
pub fn booking_change(change: &BookingChange) -> String {
    if change.changes.is_empty() { say!(booking_was_so_already) } else { changes(&change.changes) }
}

pub fn offer(number: &str, withdrawn: bool, trip: &TripView) -> String {
    say!(offer_was_made, number, withdrawn, trip = trip.title())
}

pub fn called_off(trip: &TripView) -> String {
    let news = msg!(trip_was_called_off, trip = trip.title());
    let reason = trip.reason.as_ref().map(|reason| msg!(reason_given, reason));
    Message::sentences([news].into_iter().chain(reason)).for_terminal()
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
    let pick_up = |first: &BookingView| {
        Some(msg!(reserved_at_a_stop, stop = first.stop.as_ref()?, at = first.stop_at?))
    };
    let lines = replaced.chain(bookings.iter().map(line)).chain(bookings.first().and_then(pick_up));
    let lines = lines.chain(bookings.iter().filter_map(fare_of));
    Message::lines(lines.chain(bookings.first().map(this_is))).for_terminal()
}

/// `06:45 Station`: where one who chose `stop` gets on, if the trip has any stops.
pub fn pick_up(trip: &TripView, stop: Option<&str>) -> Option<(LocalTime, String)> {
    let stops = Some(&trip.particulars.stops).filter(|stops| !stops.is_empty())?;
    let (at, place) = match stops.iter().find(|it| Some(it.name.as_str()) == stop) {
        Some(stop) => (stop.at, stop.name.clone()),
        None => (trip.at?, trip.from.clone().unwrap_or_else(|| say!(the_departure))),
    };
    Some((at, clock_and_place(at, &place)))
}

pub fn clock_and_place(at: LocalTime, place: &str) -> String {
    say!(clock_and_place, clock = at.format("%H:%M").to_string(), place)
}

/// Its title, or `Rome to Tivoli`, or `Trip 3` if it names no place.
pub fn trip_name(trip: &TripView) -> String {
    if let Some(title) = &trip.particulars.title {
        return title.clone();
    }
    match (&trip.from, &trip.to) {
        (Some(from), Some(to)) => say!(trip_named_by_places, from, to),
        (Some(from), None) => say!(trip_named_by_start, from),
        (None, Some(to)) => say!(trip_named_by_end, to),
        (None, None) => say!(trip_called_by_id, id = trip.id),
    }
}

/// One that names no place goes by its vehicles.
pub fn trip_in_brief(trip: &TripView) -> String {
    let is_nameless = trip.particulars.title.is_none() && trip.from.is_none() && trip.to.is_none();
    if is_nameless { trip.vehicles.join(&say!(list_gap)) } else { trip_name(trip) }
}

/// When it leaves, and whether there is room, or else why it cannot be booked.
pub fn trip_state(trip: &TripView) -> String {
    let room = room(trip);
    let state = match (trip.booking, trip.particulars.opens) {
        _ if trip.cancelled => say!(trip_state_called_off),
        _ if trip.left => say!(trip_state_left, under_way = trip.under_way),
        (BookingWindow::NotYetOpen, Some(at)) => say!(trip_state_opens, at),
        (BookingWindow::Closed, _) => say!(trip_state_closed, room),
        _ => room.for_terminal(),
    };
    say!(
        trip_when_and_state,
        when = trip.at.map_or(msg!(cell_undated), |at| msg!(trip_when, at)),
        state
    )
}

/// `Ada: seat 2B on B1`.
pub fn place_in_brief(booking: &BookingView) -> String {
    let passenger = passenger_label(booking);
    match (&booking.seat, &booking.vehicle) {
        (Some(seat), Some(vehicle)) => say!(place_in_brief, passenger, seat, vehicle),
        _ => say!(
            place_in_brief_waiting,
            passenger,
            place = booking.place.unwrap_or_default().to_string()
        ),
    }
}

/// `B1 (bus, 20 seats)`.
pub fn vehicle_in_brief(vehicle: &VehicleView) -> String {
    let kind = msg!(cell_vehicle_kind, kind = Arg::variant(vehicle.kind));
    say!(vehicle_in_brief, number = &vehicle.number, kind, seats = vehicle.seats)
}
