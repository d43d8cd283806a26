//! A trip's seats and its waiting list, drawn with a cursor for the arrow keys.

use std::ops::Range;

use crossterm::style::Color;
use unicode_width::UnicodeWidthStr;

use super::rides::{holder_label, passenger_label, vehicle_heading};
use super::seat_map::seat_label;
use super::{Screen, shortened};
use crate::service::rides::{BookingView, Manifest, SeatView, VehicleSeats};

const WIDEST_NAME: usize = 14;
/// Each side's border, and the aisle.
const FRAME_WIDTH: usize = 4;
/// The cursor's brackets, and the space after the seat's number.
const CELL_PADDING: usize = 3;

/// Where the cursor can stand.
#[derive(Clone, Copy)]
pub enum Spot<'a> {
    Seat(&'a SeatView),
    Waiting(&'a BookingView),
    /// The end of the waiting list, of a trip that is full.
    JoinTheLine,
}

impl PartialEq for Spot<'_> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Seat(one), Self::Seat(other)) => std::ptr::eq(*one, *other),
            (Self::Waiting(one), Self::Waiting(other)) => one.id == other.id,
            (one, other) => matches!((one, other), (Self::JoinTheLine, Self::JoinTheLine)),
        }
    }
}

/// The lines, and those to keep in view.
pub struct Plan {
    pub lines: Vec<String>,
    pub focus: Range<usize>,
}

/// `below` are the spots after the seats.
pub fn draw(
    manifest: &Manifest,
    below: &[Spot],
    cursor: Option<Spot>,
    width: usize,
    screen: Screen,
) -> Plan {
    let mut plan = Plan { lines: Vec::new(), focus: 0..0 };
    for cabin in &manifest.vehicles {
        plan.add_vehicle(cabin, cursor, width, screen);
    }
    if !below.is_empty() {
        plan.lines.push(screen.bold(&say!(plan_waiting_list)));
    }
    for spot in below {
        let words = match spot {
            Spot::Waiting(booking) => {
                let place = booking.place.unwrap_or_default().to_string();
                say!(seat_map_place_in_line, place, passenger = passenger_label(booking))
            }
            _ => say!(plan_join_the_line),
        };
        if cursor == Some(*spot) {
            plan.focus = plan.lines.len() - 1..plan.lines.len() + 1;
        }
        let words = shortened(&words, width.saturating_sub(2));
        plan.lines.push(marked(&words, cursor == Some(*spot)));
    }
    plan
}

fn marked(text: &str, has_cursor: bool) -> String {
    if has_cursor { Screen::reversed(&format!("[{text}]")) } else { format!(" {text} ") }
}

impl Plan {
    fn add_vehicle(
        &mut self,
        cabin: &VehicleSeats,
        cursor: Option<Spot>,
        width: usize,
        screen: Screen,
    ) {
        let here = cabin.seats.iter().find(|seat| cursor == Some(Spot::Seat(seat)));
        let columns = cabin.seats.iter().map(|seat| seat.position as usize).max().unwrap_or(1);
        let number_width = cabin.seats.iter().map(|seat| seat.seat.width()).max().unwrap_or(0);
        let (room, bare) = (width.saturating_sub(FRAME_WIDTH), number_width + CELL_PADDING);
        let name_width = (room / columns).saturating_sub(bare).clamp(1, WIDEST_NAME);
        // A vehicle too wide for the window moves sideways with the cursor.
        let count = (room / (bare + name_width)).clamp(1, columns);
        let middle = here.map_or(1, |seat| seat.position as usize);
        let first = middle.saturating_sub(count / 2).clamp(1, columns - count + 1);
        let aisle = cabin
            .vehicle
            .aisle_after
            .map(|after| after as usize)
            .filter(|it| (first..first + count - 1).contains(it));
        let inside = count * (bare + name_width) + aisle.map_or(0, |_| 2);
        let title = shortened(&vehicle_heading(&cabin.vehicle), inside.saturating_sub(3));
        let rule = "─".repeat(inside.saturating_sub(title.width() + 3));
        let top = self.lines.len();
        self.lines.push(format!(
            "{} {} {}",
            screen.dim("╭─"),
            screen.bold(&title),
            screen.dim(&format!("{rule}╮"))
        ));
        let left = screen.dim(if first > 1 { "‹" } else { "│" });
        let right = screen.dim(if first + count <= columns { "›" } else { "│" });
        let mut rows = cabin.seats.chunk_by(|one, next| one.row == next.row).peekable();
        for number in 1..=cabin.vehicle.rows {
            let row = rows.next_if(|row| row[0].row == number).unwrap_or_default();
            let cells = (first..first + count).map(|position| {
                let cell = match row.iter().find(|seat| seat.position as usize == position) {
                    Some(seat) => cell(seat, cursor, number_width, name_width, screen),
                    None => " ".repeat(bare + name_width),
                };
                if aisle == Some(position) { format!("{cell}{} ", screen.dim("┊")) } else { cell }
            });
            self.lines.push(format!("{left}{}{right}", String::from_iter(cells)));
        }
        self.lines.push(screen.dim(&format!("╰{}╯", "─".repeat(inside))));
        if let Some(line) = here.map(|seat| top + seat.row as usize) {
            self.focus = line - 1..line + 2;
        }
    }
}

fn cell(
    seat: &SeatView,
    cursor: Option<Spot>,
    number_width: usize,
    name_width: usize,
    screen: Screen,
) -> String {
    let holder = holder_label(seat);
    // The star tells them without colour.
    let name =
        format!("{}{}", if seat.mine { "*" } else { "" }, seat_label(holder.as_deref(), seat.kept));
    let name =
        if name_width == 1 && seat.mine { "*".to_owned() } else { shortened(&name, name_width) };
    let padding = " ".repeat(name_width.saturating_sub(name.width()));
    let text = format!("{:>number_width$} {name}{padding}", seat.seat);
    match (cursor == Some(Spot::Seat(seat)), marked(&text, false)) {
        (true, _) => marked(&text, true),
        (_, text) if seat.mine => screen.bold(&screen.coloured(&text, Color::Green)),
        (_, text) if holder.is_some() || seat.kept => screen.dim(&text),
        (_, text) => screen.coloured(&text, Color::Cyan),
    }
}

/// In full, what the cursor stands on.
pub fn describe(spot: Spot, manifest: &Manifest) -> String {
    let seat = match spot {
        Spot::Seat(seat) => seat,
        Spot::Waiting(booking) => {
            return say!(plan_is_waiting, passenger = passenger_label(booking));
        }
        Spot::JoinTheLine => return say!(plan_is_full),
    };
    let (number, vehicle) = (&seat.seat, &*seat.vehicle);
    let Some(passenger) = holder_label(seat) else {
        let is_held = manifest.trip.held > 0;
        return say!(plan_empty_seat, seat = number, vehicle, is_kept = seat.kept, is_held);
    };
    let pick_up =
        super::rides::pick_up(&manifest.trip, seat.stop.as_deref()).map(|(_, words)| words);
    let facts = [Some(passenger), pick_up, seat.note.clone()].into_iter().flatten();
    say!(
        plan_taken_seat,
        seat = number,
        vehicle,
        facts = Vec::from_iter(facts).join(&say!(list_gap))
    )
}
