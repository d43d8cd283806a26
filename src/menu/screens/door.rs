//! The list at the door, ticked with the arrow keys.

use crate::club::door::Leg;
use crate::club::{BookingId, TripId};
use crate::error::Result;
use crate::menu::list_screen::{Chosen, ListScreen};
use crate::service::rides::{CheckIn, DoorLine, ShowDoor};
use crate::terminal::full_screen::{Entry, Listing, Section};
use crate::terminal::{FullScreen, Terminal};
use crate::text::door;

/// With the tick that was on show, since a press means the opposite of that.
#[derive(Clone)]
struct Passenger(BookingId, Option<bool>);

impl PartialEq for Passenger {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

pub fn run(terminal: &Terminal, screen: &FullScreen, trip: TripId, leg: Leg) -> Result<()> {
    let load = || {
        let list = terminal.client()?.call(ShowDoor { trip })?;
        let (owing, counts) = (door::debts(&list), door::counts(&list));
        let entry = |line: &DoorLine| {
            let tick = if leg == Leg::Out { line.boarded } else { line.returned };
            Entry::new(
                "",
                door::in_brief(line, tick, owing.get(&line.booking)),
                Passenger(line.booking, tick),
            )
        };
        let passengers = Section::new(counts.join("\n"), list.passengers.iter().map(entry));
        Ok(Listing {
            left: vec![passengers.if_empty(say!(list_has_no_reservations))],
            right: Vec::new(),
        })
    };
    let mut list = ListScreen::new(terminal, screen);
    list.letters = vec![('-', say!(key_absent))];
    loop {
        let (Passenger(id, shown), wanted) = match list.choose(load)? {
            Chosen::Entry(passenger) => (passenger, true),
            Chosen::Letter(_, passenger) => (passenger, false),
            Chosen::Back => return Ok(()),
        };
        let present = Some(wanted).filter(|_| shown != Some(wanted));
        screen.converse("", "", || {
            terminal.client()?.call(CheckIn { id, present, leg: Some(leg) })
        })?;
    }
}
