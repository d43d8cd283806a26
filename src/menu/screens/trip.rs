//! One trip: its seat map, kept up to date, and all that can be done with it.

use std::time::Duration;

use crossterm::event::KeyCode;

use crate::catalogue::Message;
use crate::club::{BookingId, TripId};
use crate::error::Result;
use crate::flows::watching::look_again;
use crate::menu::booking::reserve_on_the_map;
use crate::menu::choices::{Action, Choice, Reader, each};
use crate::menu::rides::{CANCEL_A_PARTY, RIDES};
use crate::menu::seat_picker::SeatPicker;
use crate::menu::{cash, news};
use crate::service::rides::{FindBooking, Manifest, ShowManifest, ShowTrip};
use crate::terminal::full_screen::{Input, Page, Pane, Room, Scroll};
use crate::terminal::{FullScreen, Offer, Terminal};
use crate::text::seat_plan::{self, Spot};
use crate::text::{rides, trip_card};

const LOOKS_EVERY: Duration = Duration::from_secs(2);

pub fn run(terminal: &Terminal, screen: &FullScreen, trip: TripId) -> Result<()> {
    let load = || terminal.client()?.call(ShowManifest { trip });
    let mut manifest = load()?;
    let mut picker = SeatPicker::with_the_line(&manifest, &terminal.quiet_client()?.me()?.id);
    let mut scrolls = [Scroll::default()];
    screen.under(&rides::trip_in_brief(&manifest.trip), || {
        loop {
            let compose = |room| page(&manifest, &picker, screen, room);
            let input = screen.show(&mut scrolls, Some(LOOKS_EVERY), compose)?;
            let mut handled = None;
            if !matches!(input, Input::Idle) {
                screen.take_news();
                let (trip, spot) = (&manifest.trip, picker.spot(&manifest));
                let heading = say!(home_trip, trip = trip.title());
                match (input.code(), spot) {
                    (Some(KeyCode::Esc | KeyCode::Char('q')), _) => return Ok(()),
                    (Some(KeyCode::Enter), Some(spot)) => {
                        if let Some(Use::Change(booking)) = use_of(spot, &manifest) {
                            handled = Some(booking);
                        }
                        let context =
                            format!("{heading}\n{}", seat_plan::describe(spot, &manifest));
                        screen
                            .converse("", &context, || enter(terminal, screen, &manifest, spot))?
                    }
                    (Some(KeyCode::Char('m')), _) => {
                        screen.converse("", &heading, || more(terminal, screen, trip.id))?
                    }
                    (Some(KeyCode::Char('i')), _) => {
                        Some(screen.read(&trip_card::draw(trip, screen.paint))?)
                    }
                    (key, _) => {
                        key.into_iter().for_each(|key| picker.obey(&manifest, key));
                        continue;
                    }
                };
            }
            manifest = look_again(terminal, load)?.unwrap_or(manifest);
            handled.into_iter().for_each(|booking| picker.follow(booking, &manifest));
        }
    })
}

fn page(manifest: &Manifest, picker: &SeatPicker, screen: &FullScreen, room: Room) -> Page {
    let (trip, paint) = (&manifest.trip, screen.paint);
    let mut page = picker.page(manifest, &screen.news(), room, paint);
    // As many whole rules as leave the map its room. The details have them all.
    let mut rules = trip_card::rules(trip);
    let in_words = |rules: &[Message]| Message::sentences(rules.to_vec()).for_terminal();
    while Pane::of(&in_words(&rules), room.width).height() > room.height / 7
        && rules.pop().is_some()
    {}
    let rules = in_words(&rules);
    page.head = format!("{}\n{rules}", paint.bold(&rides::trip_state(trip)));
    page.keys.extend(match picker.spot(manifest).and_then(|spot| use_of(spot, manifest)) {
        Some(Use::Book) => Some(say!(key_book)),
        Some(Use::Change(_)) => Some(say!(key_change_booking)),
        None => None,
    });
    page.keys.extend([say!(key_details), say!(key_more), say!(key_back)]);
    page
}

enum Use {
    Book,
    Change(BookingId),
}

/// What Enter is offered for, by the club's own word on what the reader can do.
fn use_of(spot: Spot, manifest: &Manifest) -> Option<Use> {
    let gives_out_kept_seats = |number: &str| {
        manifest.vehicles.iter().any(|cabin| cabin.can_manage && cabin.vehicle.number == number)
    };
    match spot {
        Spot::Seat(seat) => match seat.booking {
            Some(id) => seat.can_manage.then_some(Use::Change(id)),
            None if seat.kept && !gives_out_kept_seats(&seat.vehicle) => None,
            None => manifest.trip.can_book.then_some(Use::Book),
        },
        Spot::Waiting(booking) => booking.can_manage.then_some(Use::Change(booking.id)),
        Spot::JoinTheLine => Some(Use::Book),
    }
}

fn enter(terminal: &Terminal, screen: &FullScreen, manifest: &Manifest, spot: Spot) -> Result<()> {
    let id = match (use_of(spot, manifest), spot) {
        (Some(Use::Change(id)), _) => id,
        (Some(Use::Book), Spot::Seat(seat)) => {
            return reserve_on_the_map(terminal, manifest, Some(seat));
        }
        (Some(Use::Book), _) => return reserve_on_the_map(terminal, manifest, None),
        (None, _) => return Ok(()),
    };
    let booking =
        terminal.client()?.call(FindBooking { id: Some(id), ..FindBooking::default() })?;
    let parties =
        manifest.seats().map(|it| it.party).chain(manifest.waiting.iter().map(|it| Some(it.party)));
    let has_company = parties.filter(|party| *party == Some(booking.party)).count() > 1;
    let choices = each(RIDES).filter(|it| has_company || it.key != CANCEL_A_PARTY);
    let fitting = choices.filter_map(|choice| match choice.action {
        Action::OnBooking(act, test) if test(&booking) => Some((offer(choice, choice.key), act)),
        _ => None,
    });
    let (offers, acts): (Vec<_>, Vec<_>) = fitting.unzip();
    acts[screen.pick(&say!(trip_ask_about_booking), offers)?](terminal, &booking)
}

/// The other menus' choices come without their numbers, which mean something else here.
fn more(terminal: &Terminal, screen: &FullScreen, trip: TripId) -> Result<()> {
    let trip = terminal.client()?.call(ShowTrip { trip })?;
    let reader = Reader::at(terminal)?;
    let own = each(RIDES).map(|choice| (choice, choice.key));
    let others = [news::NEWS, cash::CASH].concat().into_iter().flatten().map(|choice| (choice, ""));
    let fitting = own.chain(others).filter_map(|(choice, key)| match choice.action {
        Action::OnTrip(act, test) if test(&trip) && choice.applies_to(&reader) => {
            Some((offer(choice, key), (choice, act)))
        }
        _ => None,
    });
    let (offers, acts): (Vec<_>, Vec<_>) = fitting.unzip();
    let (choice, act) = acts[screen.pick(&say!(trip_ask_what_to_do), offers)?];
    let heading = say!(home_trip, trip = trip.title());
    screen.converse(&choice.label.for_terminal(), &heading, || act(terminal, &trip)).map(drop)
}

fn offer(choice: &Choice, key: &str) -> Offer {
    Offer::answer(key, choice.label.for_terminal())
}
