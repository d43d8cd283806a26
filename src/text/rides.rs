//! Vehicles, trips and bookings in words and tables.

use serde_json::Value;

use super::table::{text_cell, time_cell};
use super::{Column, Listing};
use crate::club::booking::BookingStatus;
use crate::club::trip::route;
use crate::service::rides::{
    BookingView, Change, Reserved, Swap, TripChange, TripView, VehicleRemoval, VehicleView,
};
use crate::words::{capitalised, counted, joined};

pub const VEHICLES: Listing = Listing {
    columns: &[
        Column::text("number", "Number"),
        Column::text("kind", "Kind"),
        Column::number("rows", "Rows"),
        Column::number("columns", "Columns"),
        Column::text("owner", "Owner"),
        Column::number("seats", "Seats"),
        Column::id("next_trip", "Next trip"),
    ],
    empty: "The club has no vehicles yet.",
};

pub const TRIPS: Listing = Listing {
    columns: &[
        Column::id("id", "Trip"),
        Column::csv_only("at"),
        Column::table_only("Leaves", leaves),
        Column::text("from", "From"),
        Column::text("to", "To"),
        Column::text("vehicles", "Vehicles"),
        Column::number("free", "Free"),
        Column::number("waiting", "Waiting"),
        Column::csv_only("seats"),
        Column::csv_only("left"),
        Column::text("cancelled", "Cancelled"),
    ],
    empty: "There are no trips ahead.",
};

pub const BOOKINGS: Listing = Listing {
    columns: &[
        Column::id("id", "ID"),
        Column::id("trip", "Trip"),
        Column::table_only("Leaves", |row| {
            time_cell(&row["at"]).get(4..).unwrap_or("undated").to_owned()
        }),
        Column::text("vehicle", "Vehicle"),
        Column::text("seat", "Seat"),
        Column::text("passenger", "Passenger"),
        Column::text("booked_by", "By"),
        Column::csv_only("status"),
        Column::table_only("Status", |row| match row["place"].as_u64() {
            Some(place) => format!("waiting #{place}"),
            None => text_cell(&row["status"]),
        }),
        Column::csv_only("member"),
        Column::csv_only("place"),
        Column::csv_only("party"),
        Column::csv_only("at"),
        Column::csv_only("from"),
        Column::csv_only("to"),
        Column::csv_only("booked_at"),
        Column::csv_only("history"),
    ],
    empty: "There are no reservations.",
};

/// The same CSV as `BOOKINGS`; in a table, the history says what those columns would.
pub fn booking_history_columns() -> Vec<Column<'static>> {
    let mut columns: Vec<Column> =
        BOOKINGS.columns.iter().filter_map(|column| column.field.map(Column::csv_only)).collect();
    columns.extend([
        Column::table_only("ID", |row| text_cell(&row["id"])),
        Column::table_only("Trip", |row| text_cell(&row["trip"])),
        Column::table_only("Leaves", |row| {
            time_cell(&row["at"]).get(4..14).unwrap_or("undated").to_owned()
        }),
        Column::table_only("Passenger", |row| text_cell(&row["passenger"])),
        Column::table_only("Status", |row| text_cell(&row["status"])),
        Column::table_only("History", history),
    ]);
    columns
}

fn leaves(row: &Value) -> String {
    match (row["at"].is_null(), row["under_way"] == true) {
        (true, _) => "undated".to_owned(),
        (false, true) => format!("{}, under way", time_cell(&row["at"])),
        (false, false) => time_cell(&row["at"]),
    }
}

fn history(row: &Value) -> String {
    let line = |event: &Value| {
        let [action, by, detail] = ["action", "by", "detail"].map(|field| text_cell(&event[field]));
        format!(
            "{} {action} by {by}: {detail}",
            time_cell(&event["at"]).get(4..).unwrap_or_default()
        )
    };
    row["history"].as_array().into_iter().flatten().map(line).collect::<Vec<_>>().join("\n")
}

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
