//! A vehicle drawn from above: rows, an aisle, names, and `-` for a free seat.

use std::ops::Range;

use comfy_table::{Attribute, Cell, CellAlignment, Color, ContentLineStyle, LineStyle, TableStyle};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::Screen;
use super::rides::room;
use super::table::blank_table;
use crate::club::seat::column_letter;
use crate::service::rides::{Manifest, SeatView, VehicleSeats};
use crate::words::{capitalised, counted, joined};

/// The borders, the row numbers and the aisle.
const FRAME_WIDTH: usize = 11;
const PADDING: usize = 2;
const NARROWEST_NAME: usize = 4;

pub fn draw(manifest: &Manifest, screen: Screen) -> String {
    let trip = &manifest.trip;
    let mut parts: Vec<String> =
        manifest.vehicles.iter().map(|vehicle| draw_vehicle(vehicle, screen)).collect();
    let state = match (trip.cancelled, trip.left) {
        (true, _) => "cancelled".to_owned(),
        (false, true) if trip.under_way => "it is under way".to_owned(),
        (false, true) => "it has left".to_owned(),
        (false, false) => room(trip),
    };
    let shared = if trip.vehicles.len() > manifest.vehicles.len() {
        format!(", with {}", joined(&trip.vehicles, "and"))
    } else {
        String::new()
    };
    parts.push(format!("{}{shared}: {state}.", capitalised(&trip.title())));
    if !manifest.waiting.is_empty() {
        let line = manifest
            .waiting
            .iter()
            .zip(1..)
            .map(|(booking, place)| format!("{place}. {}", booking.passenger));
        parts.push(format!("Waiting: {}", line.collect::<Vec<_>>().join(", ")));
    }
    parts.join("\n")
}

fn draw_vehicle(cabin: &VehicleSeats, screen: Screen) -> String {
    let vehicle = &cabin.vehicle;
    let free = cabin.seats.iter().filter(|seat| seat.passenger.is_none()).count();
    let title = screen.bold(&format!("{} {}", capitalised(vehicle.kind.name()), vehicle.number));
    let columns = vehicle.columns as usize;
    // A vehicle too wide for the terminal is drawn in slices.
    let room = screen.width().map_or(usize::MAX, |width| width.saturating_sub(FRAME_WIDTH));
    let per_slice = columns.div_ceil(columns.div_ceil((room / (NARROWEST_NAME + PADDING)).max(1)));
    let widest_name = (room / per_slice).saturating_sub(PADDING).max(NARROWEST_NAME);
    let slices = (0..columns)
        .step_by(per_slice)
        .map(|first| draw_slice(cabin, first..columns.min(first + per_slice), widest_name, screen));
    format!("{title}, {} free\n{}", counted(free, "seat"), slices.collect::<Vec<_>>().join("\n"))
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
    let label = Cell::new_owned(shortened(seat_label(seat.passenger.as_deref()), widest_name));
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
