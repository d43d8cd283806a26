//! The drivers' lists: each vehicle's seats with a box to tick, then the waiting list.

use anyhow::Context;
use askama::Template;
use serde::Serialize;

use super::csv::CsvWriter;
use super::rides::{room, trip_name};
use super::seat_map::seat_label;
use super::{Columns, Screen, field};
use crate::catalogue::Message;
use crate::club::time::in_words;
use crate::error::{Code, Error, Result};
use crate::service::rides::{Manifest, VehicleSeats};
use crate::words::{capitalised, counted};

/// The page carries its style, so that it prints from a saved file too.
pub const PAGE_STYLE: &str = include_str!("templates/manifest.css");

pub fn columns<'a>() -> Columns<'a, Line<'a>> {
    Columns::<Line>::new()
        .table_only(Message::verbatim(""), |line| line.passenger.map(|_| "[ ]"))
        .csv_only(field!(vehicle))
        .both(field!(seat), msg!(column_seat))
        .both(field!(place), msg!(column_place_in_line))
        .csv_only(field!(passenger))
        .table_only(msg!(column_passenger), |line| seat_label(line.passenger))
        .csv_only(field!(status))
        // Left empty, for the driver to fill in.
        .csv_named("boarded", |_| ())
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
}

fn seat_lines(cabin: &VehicleSeats) -> impl Iterator<Item = Line<'_>> {
    cabin.seats.iter().map(|seat| Line {
        vehicle: Some(&seat.vehicle),
        seat: Some(&seat.seat),
        place: None,
        passenger: seat.passenger.as_deref(),
        status: if seat.passenger.is_some() { "booked" } else { "free" },
    })
}

fn waiting_lines(manifest: &Manifest) -> impl Iterator<Item = Line<'_>> {
    manifest.waiting.iter().map(|booking| Line {
        vehicle: None,
        seat: None,
        place: booking.place,
        passenger: Some(&booking.passenger),
        status: "waiting",
    })
}

pub fn lines(manifest: &Manifest) -> impl Iterator<Item = Line<'_>> {
    manifest.vehicles.iter().flat_map(seat_lines).chain(waiting_lines(manifest))
}

pub fn spreadsheet(manifest: &Manifest) -> Result<Vec<u8>> {
    let (mut bytes, columns) = (Vec::new(), columns());
    CsvWriter::new(&mut bytes, columns.csv_names())
        .and_then(|mut csv| {
            lines(manifest).try_for_each(|line| csv.write_values(&columns.csv_values(&line)))?;
            csv.finish()
        })
        .context("Cannot make the spreadsheet")?;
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
            heading: format!("{} {}", capitalised(cabin.vehicle.kind.name()), cabin.vehicle.number),
            count: format!(
                "{} in {}",
                counted(passengers, "passenger"),
                counted(cabin.seats.len(), "seat")
            ),
            lines: seat_lines(cabin).collect(),
        });
    }
    if !manifest.waiting.is_empty() {
        let count = format!("{} in line", manifest.waiting.len());
        sheets.push(Sheet {
            heading: "Waiting list".to_owned(),
            count,
            lines: waiting_lines(manifest).collect(),
        });
    }
    sheets
}

pub fn draw(manifest: &Manifest, screen: Screen) -> String {
    let trip = &manifest.trip;
    let state = if trip.cancelled { "cancelled".to_owned() } else { room(trip) };
    let mut text = format!("{}: {state}.", capitalised(&trip.title()));
    for sheet in sheets(manifest) {
        let table = columns().draw(&sheet.lines, screen);
        text.push_str(&format!("\n\n{}: {}\n{table}", screen.bold(&sheet.heading), sheet.count));
    }
    text
}

#[derive(Template)]
#[template(path = "text/templates/manifest.html")]
struct Page<'a> {
    club: Option<&'a str>,
    name: String,
    when: String,
    sheets: Vec<Sheet<'a>>,
}

/// Each vehicle starts an A4 sheet, and its heading stands on every sheet that it fills.
pub fn page(manifest: &Manifest) -> Result<String> {
    let trip = &manifest.trip;
    let when = if trip.cancelled {
        "Cancelled".to_owned()
    } else {
        trip.at.map_or_else(|| "Undated".to_owned(), in_words)
    };
    let page = Page {
        club: manifest.club.as_deref(),
        name: trip_name(trip),
        when,
        sheets: sheets(manifest),
    };
    page.render().map_err(|error| {
        Error::new(Code::Internal, format!("The page could not be made: {error}."))
    })
}
