//! A vehicle drawn from above: rows, an aisle, names, and `-` for a free seat.

use std::ops::Range;

use comfy_table::{Attribute, Cell, CellAlignment, Color, ContentLineStyle, LineStyle, TableStyle};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::Screen;
use super::rides::{holder_label, passenger_label, room, vehicle_heading};
use super::table::blank_table;
use crate::catalogue::Arg;
use crate::club::seat::column_letter;
use crate::service::rides::{Manifest, SeatView, VehicleSeats};

/// The borders, the row numbers and the aisle.
const FRAME_WIDTH: usize = 11;
const PADDING: usize = 2;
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
        manifest.vehicles.iter().map(|vehicle| draw_vehicle(vehicle, screen)).collect();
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

fn draw_vehicle(cabin: &VehicleSeats, screen: Screen) -> String {
    let vehicle = &cabin.vehicle;
    let free = cabin.seats.iter().filter(|seat| seat.passenger.is_none()).count();
    let title =
        say!(seat_map_heading, vehicle = screen.bold(&vehicle_heading(vehicle)), seats = free);
    let columns = vehicle.columns as usize;
    // A vehicle too wide for the terminal is drawn in slices.
    let room = screen.width().map_or(usize::MAX, |width| width.saturating_sub(FRAME_WIDTH));
    let per_slice = columns.div_ceil(columns.div_ceil((room / (NARROWEST_NAME + PADDING)).max(1)));
    let widest_name = (room / per_slice).saturating_sub(PADDING).max(NARROWEST_NAME);
    let slices = (0..columns)
        .step_by(per_slice)
        .map(|first| draw_slice(cabin, first..columns.min(first + per_slice), widest_name, screen));
    format!("{title}\n{}", slices.collect::<Vec<_>>().join("\n"))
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
    let letters = columns.clone().filter_map(|column| column_letter(column as u32 + 1));
    table.add_row(line(String::new(), letters.map(|letter| dim(letter.to_string())).collect()));
    for (row, number) in cabin.seats.chunks(cabin.vehicle.columns as usize).zip(1..) {
        let names = row[columns.clone()].iter().map(|seat| seat_cell(seat, widest_name));
        table.add_row(line(number.to_string(), names.collect()));
    }
    if let Some(numbers) = table.column_mut(0) {
        numbers.set_cell_alignment(CellAlignment::Right);
    }
    table.to_string()
}

fn seat_cell(seat: &SeatView, widest_name: usize) -> Cell {
    let label = match (holder_label(seat), &seat.member) {
        // The end of an ID is what tells it from a namesake's.
        (Some(label), Some(id)) if seat.namesake && label.width() > widest_name => {
            let backwards = |text: &str| text.graphemes(true).rev().collect::<String>();
            backwards(&shortened(&backwards(id), widest_name))
        }
        (label, _) => shortened(seat_label(label.as_deref()), widest_name),
    };
    let label = Cell::new_owned(label);
    if seat.mine { label.fg(Color::Green) } else { label }
}

/// A passenger whose name is the sign for a free seat must not pass for one.
pub(super) fn seat_label(passenger: Option<&str>) -> &str {
    match passenger {
        None => "-",
        Some("-") => "\"-\"",
        Some(name) => name,
    }
}

fn shortened(name: &str, width: usize) -> String {
    if name.width() <= width {
        return name.to_owned();
    }
    let mut used = 0;
    let fits = |letter: &&str| {
        used += letter.width();
        used < width
    };
    name.graphemes(true).take_while(fits).chain(["…"]).collect()
}
