//! Vehicles, trips and bookings in words.

use crate::club::booking::BookingStatus;
use crate::club::trip::route;
use crate::service::rides::{
    BookingView, Change, Reserved, Swap, TripChange, TripView, VehicleRemoval, VehicleView,
};
use crate::words::{capitalised, counted, joined};

pub fn vehicle_added(vehicle: &VehicleView) -> String {
    let rows = if vehicle.columns > 1 {
        format!(" in {} of {}", counted(vehicle.rows, "row"), vehicle.columns)
    } else {
        String::new()
    };
    format!(
        "Added {} {} with {}{rows}. It can be booked at once.",
        vehicle.kind.name(),
        vehicle.number,
        counted(vehicle.seats, "seat")
    )
}

pub fn vehicle_removed(removal: &VehicleRemoval) -> String {
    let VehicleView { kind, number, .. } = &removal.vehicle;
    let ids = joined(removal.cancelled_trips.iter().map(ToString::to_string), "and");
    let cancelled = match removal.cancelled_trips.len() {
        0 => String::new(),
        1 => format!(" Trip {ids} is cancelled."),
        _ => format!(" Trips {ids} are cancelled."),
    };
    format!("Removed {} {number}.{cancelled}", kind.name())
}

/// `18 of 20 seats free, 2 waiting`.
pub fn room(trip: &TripView) -> String {
    let waiting =
        if trip.waiting > 0 { format!(", {} waiting", trip.waiting) } else { String::new() };
    format!("{} of {} free{waiting}", trip.free, counted(trip.seats, "seat"))
}

/// What was done on each trip, followed by the trip's name.
pub fn changes(changes: &[Change]) -> String {
    let mut lines = Vec::new();
    for on_one_trip in changes.chunk_by(|one, other| one.booking.trip == other.booking.trip) {
        lines.extend(on_one_trip.iter().map(|change| change.text.clone()));
        lines.push(this_is(&on_one_trip[0].booking));
    }
    lines.join("\n")
}

fn this_is(booking: &BookingView) -> String {
    let state = if booking.under_way { ", which is under way" } else { "" };
    format!("This is {}{state}.", booking.trip_title())
}

/// `done` starts the sentence: "Added".
pub fn trip_change(done: &str, change: &TripChange) -> String {
    let trip = &change.trip;
    let state = if trip.cancelled {
        String::new()
    } else {
        format!(" with {}: {}", joined(&trip.vehicles, "and"), room(trip))
    };
    with_consequences(format!("{done} {}{state}.", trip.title()), change)
}

pub fn swap_preview(old: &str, new: &str, swap: &Swap) -> String {
    let nobody = if swap.outcome.changes.is_empty() {
        "\nNobody would change seats or lose one."
    } else {
        ""
    };
    let text = with_consequences(
        format!("If {new} replaces {old} on {}:", swap.outcome.trip.title()),
        &swap.outcome,
    );
    format!("{text}{nobody}")
}

fn with_consequences(headline: String, change: &TripChange) -> String {
    let consequences = change.notes.iter().chain(change.changes.iter().map(|change| &change.text));
    consequences.fold(headline, |text, line| text + "\n  " + line)
}

pub fn reserved(reserved: &Reserved) -> String {
    let line = |booking: &BookingView| {
        let BookingView { id, passenger, .. } = booking;
        match (booking.status, &booking.vehicle, &booking.seat) {
            (BookingStatus::Booked, Some(vehicle), Some(seat)) => {
                format!("Booked: {passenger} has seat {seat} on {vehicle} (booking {id}).")
            }
            _ => format!(
                "Waiting: {passenger} is number {} in line (booking {id}).",
                booking.place.unwrap_or_default()
            ),
        }
    };
    let mut lines: Vec<String> =
        reserved.changes.iter().map(|change| change.text.clone()).collect();
    lines.extend(reserved.bookings.iter().map(line));
    lines.extend(reserved.bookings.first().map(this_is));
    lines.join("\n")
}

/// `Rome to Tivoli`, or `Trip 3` if it names no place.
pub fn trip_name(trip: &TripView) -> String {
    match (route(trip.from.as_deref(), trip.to.as_deref()), &trip.from, &trip.to) {
        (Some(route), Some(_), Some(_)) => route,
        (Some(route), ..) => capitalised(&format!("trip {route}")),
        (None, ..) => format!("Trip {}", trip.id),
    }
}
