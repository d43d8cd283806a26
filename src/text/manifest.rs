//! The drivers' lists: each vehicle's seats with a box to tick, stop by stop, then the waiting list.
//! Those of a cancelled trip say who was seated or waiting.

use askama::Template;
use serde::Serialize;

use super::csv::CsvWriter;
use super::door::tick_box;
use super::rides::{holder_label, passenger_label, pick_up, room, trip_name, vehicle_heading};
use super::seat_map::seat_label;
use super::{Cell, Columns, Screen, field};
use crate::catalogue::{Language, Message};
use crate::club::time::LocalTime;
use crate::error::{Attempt, Code, Error, Result};
use crate::service::rides::{BookingView, Manifest, SeatView, TripView, VehicleSeats};

/// The page carries its style, so that it prints from a saved file too.
pub const PAGE_STYLE: &str = include_str!("templates/manifest.css");

/// Those after `boarded` are there only where they are of use, so other lists keep their six.
pub fn columns<'a>(manifest: &Manifest) -> Columns<'a, Line<'a>> {
    let mut columns = Columns::<Line>::new()
        .table_only(Message::verbatim(""), |line| line.passenger.map(|_| tick_box(line.boarded)))
        .table_only(msg!(column_stop), |line| line.pick_up.clone())
        .csv_only(field!(vehicle))
        .both(field!(seat), msg!(column_seat))
        .both(field!(place), msg!(column_place_in_line))
        .csv_only(field!(passenger))
        .table_only(msg!(column_passenger), |line| {
            seat_label(line.label.as_deref(), line.is_kept()).to_owned()
        })
        .csv_only(field!(status))
        .csv_only(field!(boarded));
    if lines(manifest).any(|line| line.label.as_deref() != line.passenger) {
        columns = columns.csv_only(field!(member));
    }
    if lines(manifest).any(|line| line.phone.is_some()) {
        columns = columns.both(field!(phone), msg!(members_phone));
    }
    if !manifest.trip.particulars.stops.is_empty() {
        columns = columns.csv_only(field!(stop)).csv_only(field!(stop_at));
    }
    if lines(manifest).any(|line| line.note.is_some()) {
        columns = columns.both(field!(note), msg!(column_note));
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
    /// `booked`, `free`, `kept`, `waiting` or `cancelled`.
    status: &'static str,
    boarded: Option<bool>,
    member: Option<&'a str>,
    phone: Option<&'a str>,
    /// `None` is the departure.
    stop: Option<&'a str>,
    stop_at: Option<LocalTime>,
    note: Option<&'a str>,
    /// The passenger, told apart from a namesake.
    #[serde(skip)]
    label: Option<String>,
    /// Like `06:45 Station`, on a trip that has stops.
    #[serde(skip)]
    pick_up: Option<String>,
}

impl Line<'_> {
    fn is_kept(&self) -> bool {
        self.status == "kept"
    }
}

/// On a trip with stops they go by stop, and the empty seats come last.
fn seat_lines<'a>(trip: &TripView, cabin: &'a VehicleSeats) -> Vec<Line<'a>> {
    let line = |seat: &'a SeatView| {
        let pick_up = seat.booking.and_then(|_| pick_up(trip, seat.stop.as_deref()));
        let (stop_at, pick_up) = pick_up.unzip();
        Line {
            vehicle: Some(&seat.vehicle),
            seat: Some(&seat.seat),
            place: None,
            passenger: seat.passenger.as_deref(),
            status: match (&seat.passenger, seat.kept) {
                (Some(_), _) => "booked",
                (None, true) => "kept",
                (None, false) => "free",
            },
            boarded: seat.boarded,
            member: seat.member.as_deref(),
            phone: seat.phone.as_deref(),
            stop: seat.stop.as_deref(),
            stop_at,
            note: seat.note.as_deref(),
            label: holder_label(seat),
            pick_up,
        }
    };
    let mut lines = Vec::from_iter(cabin.seats.iter().map(line));
    if !trip.particulars.stops.is_empty() {
        lines.sort_by_key(|line| (line.stop_at.is_none(), line.stop_at, line.stop));
    }
    lines
}

fn booking_line<'a>(trip: &TripView, booking: &'a BookingView) -> Line<'a> {
    let (stop_at, pick_up) = pick_up(trip, booking.stop.as_deref()).unzip();
    Line {
        vehicle: booking.vehicle.as_deref(),
        seat: booking.seat.as_deref(),
        place: booking.place,
        passenger: Some(&booking.passenger),
        status: booking.status.name(),
        boarded: booking.boarded,
        member: booking.member.as_deref(),
        phone: booking.phone.as_deref(),
        stop: booking.stop.as_deref(),
        stop_at,
        note: booking.note.as_deref(),
        label: Some(passenger_label(booking)),
        pick_up,
    }
}

fn vehicle_lines<'a>(manifest: &'a Manifest, cabin: &'a VehicleSeats) -> Vec<Line<'a>> {
    if manifest.called_off.is_empty() {
        return seat_lines(&manifest.trip, cabin);
    }
    let was_aboard = |it: &&BookingView| it.vehicle.as_ref() == Some(&cabin.vehicle.number);
    manifest
        .called_off
        .iter()
        .filter(was_aboard)
        .map(|it| booking_line(&manifest.trip, it))
        .collect()
}

fn waiting_lines(manifest: &Manifest) -> impl Iterator<Item = Line<'_>> {
    let were_waiting = manifest.called_off.iter().filter(|booking| booking.seat.is_none());
    manifest.waiting.iter().chain(were_waiting).map(|it| booking_line(&manifest.trip, it))
}

pub fn lines(manifest: &Manifest) -> impl Iterator<Item = Line<'_>> {
    let seated = manifest.vehicles.iter().flat_map(|cabin| vehicle_lines(manifest, cabin));
    seated.chain(waiting_lines(manifest))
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

impl Sheet<'_> {
    /// The heading that goes before this line: its stop, or the start of the empty seats.
    fn heading_before(&self, index: usize) -> Option<String> {
        let (line, before) = (&self.lines[index], index.checked_sub(1).map(|it| &self.lines[it]));
        let is_first = before.map_or(line.pick_up.is_some(), |it| it.pick_up != line.pick_up);
        let words = || line.pick_up.clone().unwrap_or_else(|| say!(drivers_page_empty_seats));
        (is_first && line.seat.is_some()).then(words)
    }
}

fn sheets(manifest: &Manifest) -> Vec<Sheet<'_>> {
    let mut sheets = Vec::new();
    for cabin in &manifest.vehicles {
        let lines = vehicle_lines(manifest, cabin);
        let passengers = lines.iter().filter(|line| line.passenger.is_some()).count();
        sheets.push(Sheet {
            heading: vehicle_heading(&cabin.vehicle),
            count: say!(drivers_list_load, passengers, seats = cabin.seats.len()),
            lines,
        });
    }
    let lines = Vec::from_iter(waiting_lines(manifest));
    if !lines.is_empty() {
        let count = say!(drivers_list_in_line, count = lines.len().to_string());
        sheets.push(Sheet { heading: say!(drivers_list_waiting), count, lines });
    }
    sheets
}

pub fn draw(manifest: &Manifest, screen: Screen) -> String {
    let trip = &manifest.trip;
    let mut text =
        say!(drivers_list_trip, trip = trip.title(), cancelled = trip.cancelled, room = room(trip));
    text.extend(trip.reason.as_ref().map(|reason| format!(" {}", say!(reason_given, reason))));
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
    language: &'static str,
    club: Option<&'a str>,
    name: String,
    title: String,
    when: String,
    free: String,
    kept: String,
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
        language: Language::current().code(),
        club: manifest.club.as_deref(),
        name: trip_name(trip),
        title: say!(drivers_page_title, trip = trip_name(trip)),
        when,
        free: say!(drivers_page_free_seat),
        kept: say!(drivers_page_kept_seat),
        sheets: sheets(manifest),
    };
    page.render().map_err(|error| {
        Error::new(Code::Internal, msg!(cannot_make_the_page, cause = error.to_string()))
    })
}
