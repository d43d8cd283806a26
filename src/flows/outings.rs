//! An organiser's changes that ask first.

use super::asking::{asking_first, has_someone_to_ask};
use crate::catalogue::Message;
use crate::club::TripId;
use crate::club::booking::Action;
use crate::error::Result;
use crate::service::Caller;
use crate::service::rides::{
    Cancellation, Extension, NewTrip, Substitution, Swap, TripChange, TripView,
};
use crate::terminal::{Terminal, report};
use crate::text::rides;
use crate::text::rides::Done;

fn warn(warnings: &[Message]) {
    warnings.iter().for_each(|warning| report::warning(&warning.for_terminal()));
}

pub fn agreed_trip(terminal: &Terminal, caller: &Caller, new: &NewTrip) -> Result<TripChange> {
    asking_first(terminal, |agreed| caller.add_trip(&NewTrip { agreed, ..new.clone() }))
        .inspect(|added| warn(&added.warnings))
}

pub fn agreed_extension(
    terminal: &Terminal,
    caller: &Caller,
    trip: TripId,
    extension: &Extension,
) -> Result<TripChange> {
    asking_first(terminal, |agreed| {
        caller.extend_trip(trip, &Extension { agreed, ..extension.clone() })
    })
    .inspect(|extended| warn(&extended.warnings))
}

/// Shows who would move, asks, and makes exactly the swap that was shown.
pub fn agreed_swap(
    terminal: &Terminal,
    caller: &Caller,
    trip: TripId,
    request: &Substitution,
) -> Result<()> {
    if terminal.ask.is_answered_yes() {
        let swap = caller.swap_vehicle(trip, request, None)?;
        warn(&swap.outcome.warnings);
        return terminal.out.one(&swap, |_| rides::trip_change(Done::Changed, &swap.outcome));
    }
    let mut request = request.clone();
    let show = |request: &Substitution| {
        caller.preview_swap(trip, request).inspect(|preview| {
            report::line(&report::printable(&rides::swap_preview(
                &request.old,
                &request.new,
                preview,
            )));
        })
    };
    let mut preview = show(&request)?;
    if !request.split && could_seat_more(&preview) && has_someone_to_ask(terminal) {
        request.split = terminal.ask.yes_or_no(&say!(ask_split_parties))?;
        if request.split {
            preview = show(&request)?;
        }
    }
    terminal.ask.confirm(&say!(ask_make_swap))?;
    let swap = caller.swap_vehicle(trip, &request, Some(&preview.plan))?;
    terminal.out.one(&swap, |_| rides::swapped(&swap.outcome.trip))
}

/// Whether some lose their seats while others stay free, or go to those who were waiting.
fn could_seat_more(preview: &Swap) -> bool {
    let has = |action| preview.outcome.changes.iter().any(|change| change.action == action);
    has(Action::Unseated) && (preview.outcome.trip.free > 0 || has(Action::Seated))
}

/// Cancels the trip as it is in `trip`, with no more bookings than the question named.
pub fn cancel_trip(terminal: &Terminal, caller: &Caller, trip: &TripView) -> Result<TripChange> {
    if terminal.ask.is_answered_yes() {
        return caller.cancel_trip(trip.id, &Cancellation::default());
    }
    let bookings = trip.seats - trip.free + trip.waiting;
    if trip.can_manage && !trip.cancelled && bookings > 0 {
        terminal.ask.confirm(&say!(ask_cancel_trip, trip = trip.title(), bookings))?;
    }
    let (revision, bookings) = (Some(trip.revision), Some(bookings));
    caller.cancel_trip(trip.id, &Cancellation { revision, bookings, most_changes: None })
}

pub fn remove_vehicle(terminal: &Terminal, caller: &Caller, number: &str) -> Result<()> {
    let removal = asking_first(terminal, |agreed| caller.remove_vehicle(number, &agreed))?;
    warn(&removal.warnings);
    terminal.out.one(&removal, |_| rides::vehicle_removed(&removal))
}
