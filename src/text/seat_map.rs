//! A vehicle drawn from above: rows, an aisle, names, `-` for a free seat and `×` for a kept one.

use std::ops::Range;

use comfy_table::{Attribute, Cell, CellAlignment, Color, ContentLineStyle, LineStyle, TableStyle};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::rides::{holder_label, passenger_label, pick_up, room, vehicle_heading};
use super::table::blank_table;
use super::trip_card::rules;
use super::{Screen, shortened};
use crate::catalogue::{Arg, Message};
use crate::club::seat::column_letter;
use crate::service::rides::{Manifest, SeatView, TripView, VehicleSeats};

/// The borders, the row numbers and the aisle.
const FRAME_WIDTH: usize = 11;
const PADDING: usize = 2;
/// On a floor, each seat has its letter beside it.
const LETTER_WIDTH: usize = 3;
const NARROWEST_NAME: usize = 4;

#[derive(Debug)]
enum State {
    Ahead,
    UnderWay,
    Left,
    Cancelled,
}

pub fn draw(manifest: &Manifest, screen: Screen) -> String {
    let trip = &manifest.trip;
    let mut parts: Vec<String> =
        manifest.vehicles.iter().map(|vehicle| draw_vehicle(vehicle, trip, screen)).collect();
    let (title, room) = (trip.title(), room(trip));
    let state = Arg::variant(match (trip.cancelled, trip.left) {
        (true, _) => State::Cancelled,
        (false, true) if trip.under_way => State::UnderWay,
        (false, true) => State::Left,
        (false, false) => State::Ahead,
    });
    parts.push(if trip.vehicles.len() > manifest.vehicles.len() {
        say!(seat_map_shared_trip, trip = title, state, room, vehicles = Arg::all(&trip.vehicles))
    } else {
        say!(seat_map_trip, trip = title, state, room)
    });
    parts.extend(trip.reason.as_ref().map(|reason| say!(reason_given, reason)));
    parts.extend(rules(trip).iter().map(Message::for_terminal));
    parts.extend(own_stops(manifest));
    if !manifest.waiting.is_empty() {
        let line = manifest.waiting.iter().zip(1_u32..).map(|(booking, place)| {
            say!(
                seat_map_place_in_line,
                place = place.to_string(),
                passenger = passenger_label(booking)
            )
        });
        parts.push(say!(seat_map_line, passengers = Vec::from_iter(line).join(&say!(list_gap))));
    }
    parts.join("\n")
}

/// On a trip with stops, where each of the caller's passengers gets on.
fn own_stops(manifest: &Manifest) -> impl Iterator<Item = String> {
    manifest.seats().filter(|seat| seat.mine).filter_map(|seat| {
        let (_, pick_up) = pick_up(&manifest.trip, seat.stop.as_deref())?;
        Some(say!(seat_map_own_stop, passenger = holder_label(seat)?, pick_up))
    })
}

fn draw_vehicle(cabin: &VehicleSeats, trip: &TripView, screen: Screen) -> String {
    let vehicle = &cabin.vehicle;
    let (kept, open): (Vec<_>, Vec<_>) =
        cabin.seats.iter().filter(|seat| seat.passenger.is_none()).partition(|seat| seat.kept);
    let (name, seats) = (screen.bold(&vehicle_heading(vehicle)), open.len());
    let title = say!(seat_map_heading, vehicle = name, seats, held = trip.held > 0 && seats > 0);
    let legend =
        if kept.is_empty() { String::new() } else { format!("\n{}", say!(seat_map_legend)) };
    let columns = cabin.seats.iter().map(|seat| seat.position as usize).max().unwrap_or(1);
    let padding = PADDING + if vehicle.layout.is_some() { LETTER_WIDTH } else { 0 };
    // A vehicle too wide for the terminal is drawn in slices.
    let room = screen.width().map_or(usize::MAX, |width| width.saturating_sub(FRAME_WIDTH));
    let per_slice = columns.div_ceil(columns.div_ceil((room / (NARROWEST_NAME + padding)).max(1)));
    let widest_name = (room / per_slice).saturating_sub(padding).max(NARROWEST_NAME);
    let slices = (0..columns)
        .step_by(per_slice)
        .map(|first| draw_slice(cabin, first..columns.min(first + per_slice), widest_name, screen));
    format!("{title}\n{}{legend}", slices.collect::<Vec<_>>().join("\n"))
}

fn draw_slice(
    cabin: &VehicleSeats,
    columns: Range<usize>,
    widest_name: usize,
    screen: Screen,
) -> String {
    let aisle = cabin
        .vehicle
        .aisle_after
        .map(|after| after as usize)
        .filter(|after| columns.start < *after && *after < columns.end);
    let dim = |text: String| Cell::new_owned(text).add_attribute(Attribute::Dim);
    let line = |label: String, mut cells: Vec<Cell>| {
        if let Some(after) = aisle {
            cells.insert(after - columns.start, dim("┊".to_owned()));
        }
        cells.insert(0, dim(label));
        cells
    };
    let mut table = blank_table(
        TableStyle::new()
            .top_border(LineStyle::new('╭', '─', '─', '╮'))
            .content_lines(ContentLineStyle::none().left('│').right('│'))
            .bottom_border(LineStyle::new('╰', '─', '─', '╯')),
        screen,
    );
    let is_a_floor = cabin.vehicle.layout.is_some();
    if !is_a_floor {
        let letters = columns.clone().filter_map(|column| column_letter(column as u32 + 1));
        table.add_row(line(String::new(), letters.map(|letter| dim(letter.to_string())).collect()));
    }
    let mut rows = cabin.seats.chunk_by(|one, next| one.row == next.row).peekable();
    for number in 1..=cabin.vehicle.rows {
        let row = rows.next_if(|row| row[0].row == number).unwrap_or_default();
        let cell =
            |position: usize| match row.iter().find(|it| it.position as usize == position + 1) {
                Some(seat) => seat_cell(seat, widest_name, is_a_floor),
                None => Cell::new(""),
            };
        table.add_row(line(number.to_string(), columns.clone().map(cell).collect()));
    }
    if let Some(numbers) = table.column_mut(0) {
        numbers.set_cell_alignment(CellAlignment::Right);
    }
    table.to_string()
}

fn seat_cell(seat: &SeatView, widest_name: usize, with_letter: bool) -> Cell {
    let label = match (holder_label(seat), &seat.member) {
        // The end of an ID is what tells it from a namesake's.
        (Some(label), Some(id)) if seat.namesake && label.width() > widest_name => {
            let backwards = |text: &str| text.graphemes(true).rev().collect::<String>();
            backwards(&shortened(&backwards(id), widest_name))
        }
        (label, _) => shortened(seat_label(label.as_deref(), seat.kept), widest_name),
    };
    let letter = column_letter(seat.column).filter(|_| with_letter);
    let label = Cell::new_owned(letter.map_or(label.clone(), |letter| format!("{letter} {label}")));
    if seat.mine { label.fg(Color::Green) } else { label }
}

/// A passenger whose name is the sign for a free or a kept seat must not pass for one.
pub(super) fn seat_label(passenger: Option<&str>, is_kept: bool) -> &str {
    match passenger {
        None if is_kept => "×",
        None => "-",
        Some("×") => "\"×\"",
        Some("-") => "\"-\"",
        Some(name) => name,
    }
}
