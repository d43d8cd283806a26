//! A cursor on a trip's seat map, moved by the arrow keys.

use crossterm::event::KeyCode;

use crate::club::BookingId;
use crate::error::Result;
use crate::service::rides::Manifest;
use crate::terminal::full_screen::{Page, Pane, Room, Scroll, gone_back};
use crate::terminal::{FullScreen, report};
use crate::text::Screen;
use crate::text::seat_plan::{self, Spot};

/// A spot, by what stays the same when the map is fetched again.
#[derive(PartialEq)]
enum Mark {
    Seat { vehicle: String, seat: String },
    Waiting(BookingId),
    JoinTheLine,
}

impl Mark {
    fn of(spot: Spot) -> Self {
        match spot {
            Spot::Seat(it) => Self::Seat { vehicle: it.vehicle.to_string(), seat: it.seat.clone() },
            Spot::Waiting(booking) => Self::Waiting(booking.id),
            Spot::JoinTheLine => Self::JoinTheLine,
        }
    }
}

pub struct SeatPicker {
    mark: Option<Mark>,
    with_the_line: bool,
}

impl SeatPicker {
    /// It starts on a place of the reader's own, or else on the first free one.
    pub fn with_the_line(manifest: &Manifest, me: &str) -> Self {
        let mut picker = Self { mark: None, with_the_line: true };
        let is_own = |spot: &Spot| match spot {
            Spot::Seat(seat) => seat.mine,
            Spot::Waiting(booking) => {
                booking.booked_by == me || booking.member.as_deref() == Some(me)
            }
            Spot::JoinTheLine => false,
        };
        let own = picker.rows(manifest).into_iter().flatten().find(is_own);
        picker.mark = own.or_else(|| picker.spot(manifest)).map(Mark::of);
        picker
    }

    /// To the seat that the booking has now, if it has one.
    pub fn follow(&mut self, booking: BookingId, manifest: &Manifest) {
        let seat = manifest.seats().find(|seat| seat.booking == Some(booking));
        self.mark = seat.map(|seat| Mark::of(Spot::Seat(seat))).or(self.mark.take());
    }

    fn below<'a>(&self, manifest: &'a Manifest) -> Vec<Spot<'a>> {
        let trip = &manifest.trip;
        let join = (trip.can_book && trip.free == 0).then_some(Spot::JoinTheLine);
        Vec::from_iter(
            manifest.waiting.iter().map(Spot::Waiting).chain(join).filter(|_| self.with_the_line),
        )
    }

    fn rows<'a>(&self, manifest: &'a Manifest) -> Vec<Vec<Spot<'a>>> {
        let seats = manifest
            .vehicles
            .iter()
            .flat_map(|it| it.seats.chunk_by(|one, next| one.row == next.row));
        let seats = seats.map(|row| Vec::from_iter(row.iter().map(Spot::Seat)));
        Vec::from_iter(seats.chain(self.below(manifest).into_iter().map(|spot| vec![spot])))
    }

    pub fn spot<'a>(&self, manifest: &'a Manifest) -> Option<Spot<'a>> {
        let spots = Vec::from_iter(self.rows(manifest).into_iter().flatten());
        let is_free = |spot: &&Spot| match spot {
            Spot::Seat(seat) => seat.passenger.is_none() && !seat.kept && manifest.trip.free > 0,
            other => **other == Spot::JoinTheLine,
        };
        let marked = spots.iter().find(|spot| self.mark == Some(Mark::of(**spot)));
        marked.or_else(|| spots.iter().find(is_free)).or(spots.first()).copied()
    }

    pub fn obey(&mut self, manifest: &Manifest, key: KeyCode) {
        const ROWS_A_PAGE: usize = 10;
        let (rows, Some(spot)) = (self.rows(manifest), self.spot(manifest)) else { return };
        let found = rows
            .iter()
            .enumerate()
            .find_map(|(row, spots)| Some((row, spots.iter().position(|it| *it == spot)?)));
        let Some((row, place)) = found else { return };
        let across = |spot: &Spot| if let Spot::Seat(seat) = spot { seat.position } else { 0 };
        let nearest_in = |row: usize| {
            rows[row.min(rows.len() - 1)].iter().min_by_key(|it| across(it).abs_diff(across(&spot)))
        };
        let vehicle = |spot: &Spot| {
            if let Spot::Seat(seat) = spot { Some(seat.vehicle.clone()) } else { None }
        };
        let next = match key {
            KeyCode::Left => rows[row].get(place.saturating_sub(1)),
            KeyCode::Right => rows[row].get(place + 1),
            KeyCode::Up => nearest_in(row.saturating_sub(1)),
            KeyCode::Down => nearest_in(row + 1),
            KeyCode::PageUp => nearest_in(row.saturating_sub(ROWS_A_PAGE)),
            KeyCode::PageDown => nearest_in(row + ROWS_A_PAGE),
            KeyCode::Home => nearest_in(0),
            KeyCode::End => nearest_in(rows.len()),
            KeyCode::Tab => {
                rows[row..].iter().chain(&rows).flatten().find(|it| vehicle(it) != vehicle(&spot))
            }
            _ => None,
        };
        self.mark = Some(Mark::of(*next.unwrap_or(&spot)));
    }

    /// Below the map it says what the cursor stands on, and then `news`.
    pub fn page(&self, manifest: &Manifest, news: &str, room: Room, paint: Screen) -> Page {
        let spot = self.spot(manifest);
        let plan = seat_plan::draw(manifest, &self.below(manifest), spot, room.width, paint);
        let mut pane = Pane::of(&plan.lines[..plan.focus.start].join("\n"), room.width);
        let start = pane.height();
        pane.add(&plan.lines[plan.focus.clone()].join("\n"));
        pane.focus_from(start);
        pane.add(&plan.lines[plan.focus.end..].join("\n"));
        let told = spot.map(|spot| seat_plan::describe(spot, manifest));
        let foot = if news.is_empty() { told.unwrap_or_default() } else { news.to_owned() };
        let next = (manifest.vehicles.len() > 1).then(|| say!(key_next_vehicle));
        let keys = Vec::from_iter([say!(key_move_on_map)].into_iter().chain(next));
        Page { head: String::new(), panes: vec![pane], foot, keys }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Free,
    /// By someone to exchange with.
    Taken,
}

/// Asks for a seat and its vehicle, until `accept` takes them.
pub fn until_a_seat<T>(
    screen: &FullScreen,
    manifest: &Manifest,
    wanted: Wanted,
    mut accept: impl FnMut(&str, &str) -> Result<T>,
) -> Result<T> {
    let anothers =
        manifest.seats().filter(|seat| seat.booking.is_some()).min_by_key(|seat| seat.mine);
    let mark = anothers.filter(|_| wanted == Wanted::Taken).map(|seat| Mark::of(Spot::Seat(seat)));
    let (mut picker, mut scrolls) =
        (SeatPicker { mark, with_the_line: false }, [Scroll::default()]);
    loop {
        let input = screen.show(&mut scrolls, None, |room| {
            let mut page = picker.page(manifest, &screen.news(), room, screen.paint);
            page.keys.extend([say!(key_choose), say!(key_back)]);
            Page {
                head: screen.paint.bold(&say!(plan_ask_seat, is_taken = wanted == Wanted::Taken)),
                ..page
            }
        })?;
        screen.take_news();
        match (input.code(), picker.spot(manifest)) {
            (Some(KeyCode::Esc), _) => return Err(gone_back()),
            (Some(KeyCode::Enter), Some(Spot::Seat(seat))) => {
                match accept(&seat.seat, &seat.vehicle) {
                    // Its hint is about typing a seat.
                    Err(error) if error.is_about_input() => {
                        report::line(&error.message.for_terminal())
                    }
                    outcome => return outcome,
                }
            }
            (Some(key), _) => picker.obey(manifest, key),
            (None, _) => {}
        }
    }
}
