//! The drivers' lists: each vehicle's seats with a box to tick, then the waiting list.

use askama::Template;
use serde::Serialize;

use super::csv::CsvWriter;
use super::rides::{holder_label, passenger_label, room, trip_name, vehicle_heading};
use super::seat_map::seat_label;
use super::{Cell, Columns, Screen, field};
use crate::catalogue::Message;
use crate::error::{Attempt, Code, Error, Result};
use crate::service::rides::{Manifest, VehicleSeats};

/// The page carries its style, so that it prints from a saved file too.
pub const PAGE_STYLE: &str = include_str!("templates/manifest.css");

/// The last two are there only where they are of use, so other lists keep their six.
pub fn columns<'a>(manifest: &Manifest) -> Columns<'a, Line<'a>> {
    let mut columns = Columns::<Line>::new()
        .table_only(Message::verbatim(""), |line| line.passenger.map(|_| "[ ]"))
        .csv_only(field!(vehicle))
        .both(field!(seat), msg!(column_seat))
        .both(field!(place), msg!(column_place_in_line))
        .csv_only(field!(passenger))
        .table_only(msg!(column_passenger), |line| seat_label(line.label.as_deref()).to_owned())
        .csv_only(field!(status))
        // Left empty, for the driver to fill in.
        .csv_named("boarded", |_| ());
    if lines(manifest).any(|line| line.label.as_deref() != line.passenger) {
        columns = columns.csv_only(field!(member));
    }
    if lines(manifest).any(|line| line.phone.is_some()) {
        columns = columns.both(field!(phone), msg!(members_phone));
    }
    columns
}

#[derive(Serialize)]
pub struct Line<'a> {
    vehicle: Option<&'a str>,
    seat: Option<&'a str>,
    /// In the waiting list.
    place: Option<u32>,
    passenger: Option<&'a str>,
    /// `booked`, `free` or `waiting`.
    status: &'static str,
    member: Option<&'a str>,
    phone: Option<&'a str>,
    /// The passenger, told apart from a namesake.
    #[serde(skip)]
    label: Option<String>,
}

fn seat_lines(cabin: &VehicleSeats) -> impl Iterator<Item = Line<'_>> {
    cabin.seats.iter().map(|seat| Line {
        vehicle: Some(&seat.vehicle),
        seat: Some(&seat.seat),
        place: None,
        passenger: seat.passenger.as_deref(),
        status: if seat.passenger.is_some() { "booked" } else { "free" },
        member: seat.member.as_deref(),
        phone: seat.phone.as_deref(),
        label: holder_label(seat),
    })
}

fn waiting_lines(manifest: &Manifest) -> impl Iterator<Item = Line<'_>> {
    manifest.waiting.iter().map(|booking| Line {
        vehicle: None,
        seat: None,
        place: booking.place,
        passenger: Some(&booking.passenger),
        status: "waiting",
        member: booking.member.as_deref(),
        phone: booking.phone.as_deref(),
        label: Some(passenger_label(booking)),
    })
}

pub fn lines(manifest: &Manifest) -> impl Iterator<Item = Line<'_>> {
    manifest.vehicles.iter().flat_map(seat_lines).chain(waiting_lines(manifest))
}

pub fn spreadsheet(manifest: &Manifest) -> Result<Vec<u8>> {
    let (mut bytes, columns) = (Vec::new(), columns(manifest));
    CsvWriter::new(&mut bytes, columns.csv_names())
        .and_then(|mut csv| {
            lines(manifest).try_for_each(|line| csv.write_values(&columns.csv_values(&line)))?;
            csv.finish()
        })
        .or_say(|| msg!(cannot_make_the_spreadsheet))?;
    Ok(bytes)
}

/// One vehicle's list, or the waiting list.
struct Sheet<'a> {
    heading: String,
    count: String,
    lines: Vec<Line<'a>>,
}

fn sheets(manifest: &Manifest) -> Vec<Sheet<'_>> {
    let mut sheets = Vec::new();
    for cabin in &manifest.vehicles {
        let passengers = cabin.seats.iter().filter(|seat| seat.passenger.is_some()).count();
        sheets.push(Sheet {
            heading: vehicle_heading(&cabin.vehicle),
            count: say!(drivers_list_load, passengers, seats = cabin.seats.len()),
            lines: seat_lines(cabin).collect(),
        });
    }
    if !manifest.waiting.is_empty() {
        let count = say!(drivers_list_in_line, count = manifest.waiting.len().to_string());
        sheets.push(Sheet {
            heading: say!(drivers_list_waiting),
            count,
            lines: waiting_lines(manifest).collect(),
        });
    }
    sheets
}

pub fn draw(manifest: &Manifest, screen: Screen) -> String {
    let trip = &manifest.trip;
    let mut text =
        say!(drivers_list_trip, trip = trip.title(), cancelled = trip.cancelled, room = room(trip));
    let columns = columns(manifest);
    for sheet in sheets(manifest) {
        let table = columns.draw(&sheet.lines, screen);
        let heading =
            say!(drivers_list_heading, heading = screen.bold(&sheet.heading), count = sheet.count);
        text.push_str(&format!("\n\n{heading}\n{table}"));
    }
    text
}

#[derive(Template)]
#[template(path = "text/templates/manifest.html")]
struct Page<'a> {
    club: Option<&'a str>,
    name: String,
    title: String,
    when: String,
    free: String,
    sheets: Vec<Sheet<'a>>,
}

/// Each vehicle starts an A4 sheet, and its heading stands on every sheet that it fills.
pub fn page(manifest: &Manifest) -> Result<String> {
    let trip = &manifest.trip;
    let when = if trip.cancelled {
        say!(drivers_page_cancelled)
    } else {
        trip.at.map_or_else(|| say!(drivers_page_undated), |at| at.text())
    };
    let page = Page {
        club: manifest.club.as_deref(),
        name: trip_name(trip),
        title: say!(drivers_page_title, trip = trip_name(trip)),
        when,
        free: say!(drivers_page_free_seat),
        sheets: sheets(manifest),
    };
    page.render().map_err(|error| {
        Error::new(Code::Internal, msg!(cannot_make_the_page, cause = error.to_string()))
    })
}
