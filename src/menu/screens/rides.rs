//! The trips ahead, and beside them what is about no one trip.

use crate::club::TripId;
use crate::error::Result;
use crate::menu::choices::{Action, Reader, each};
use crate::menu::list_screen::{Chosen, ListScreen, entries};
use crate::menu::ride_questions::{ask_trip, trips_to_offer};
use crate::menu::rides::{RIDES, SHOWING_A_MAP};
use crate::menu::running::attempt;
use crate::menu::screens::trip;
use crate::terminal::full_screen::{Entry, Listing, Section};
use crate::terminal::{FullScreen, Terminal};
use crate::text::rides::{trip_in_brief, trip_state};

#[derive(Clone, PartialEq)]
enum Target {
    Choice(&'static str),
    Trip(TripId),
}

pub fn run(terminal: &Terminal, screen: &FullScreen) -> Result<()> {
    let mut list = ListScreen::new(terminal, screen);
    list.picker.chosen = trips_to_offer(terminal)?.first().map(|trip| Target::Trip(trip.id));
    loop {
        let key = match list.choose(|| load(terminal))? {
            Chosen::Entry(Target::Choice(key)) => key,
            Chosen::Entry(Target::Trip(id)) => {
                screen.converse("", "", || trip::run(terminal, screen, id))?;
                continue;
            }
            _ => return Ok(()),
        };
        let found = each(RIDES).find(|choice| choice.key == key);
        let Some(choice) = found.filter(|choice| !choice.leaves()) else { return Ok(()) };
        if !SHOWING_A_MAP.contains(&key) {
            attempt(terminal, choice)?;
            continue;
        }
        screen.converse("", "", || {
            let chosen = ask_trip(terminal, |trip| !trip.cancelled)?;
            chosen.map_or(Ok(()), |chosen| trip::run(terminal, screen, chosen.id))
        })?;
    }
}

fn load(terminal: &Terminal) -> Result<Listing<Target>> {
    let trips = trips_to_offer(terminal)?.into_iter().map(|trip| {
        Entry::new("", trip_in_brief(&trip), Target::Trip(trip.id)).with_detail(trip_state(&trip))
    });
    let trips = Section::new(say!(menu_trips), trips).if_empty(say!(rides_no_trips));
    let choices = || each(RIDES);
    let mut others =
        entries(choices(), &Reader::at(terminal)?, |choice| Target::Choice(choice.key));
    for entry in &mut others {
        // These are on the trip's own screen.
        let is_about_a_trip = |action| matches!(action, Action::OnTrip(..) | Action::OnBooking(..));
        entry.is_listed &= !choices().any(|it| it.key == entry.key && is_about_a_trip(it.action));
    }
    Ok(Listing { left: vec![Section::new(say!(home_menu), others)], right: vec![trips] })
}
