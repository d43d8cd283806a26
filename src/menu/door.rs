//! Counting passengers at the door, one answer each.

use super::screens;
use crate::club::door::Leg;
use crate::error::Result;
use crate::flows::cash::show_door;
use crate::service::rides::{CheckIn, FindBooking, TripView};
use crate::terminal::Terminal;
use crate::text::rides;

pub(super) fn count(terminal: &Terminal, trip: &TripView, leg: Leg) -> Result<()> {
    if let Some(screen) = terminal.screen() {
        return screens::door::run(terminal, screen, trip.id, leg);
    }
    let client = terminal.client()?;
    show_door(terminal, trip.id)?;
    let tick = |typed: &str| {
        let present = (!typed.starts_with('?')).then_some(!typed.starts_with('-'));
        let id = typed.trim_start_matches(['-', '?']).parse()?;
        // A slip of the finger must not tick someone on another trip.
        client.call(FindBooking { id: Some(id), trip: Some(trip.id), ..FindBooking::default() })?;
        client.call(CheckIn { id, present, leg: Some(leg) })
    };
    while let Some(change) = terminal.ask.until(&say!(ask_whom_to_tick), None, tick)? {
        terminal.out.say(&rides::booking_change(&change))?;
    }
    show_door(terminal, trip.id)
}
