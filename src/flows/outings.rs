//! An organiser's changes that ask first.

use super::asking::{asking_first, has_someone_to_ask};
use crate::catalogue::Message;
use crate::error::Result;
use crate::service::rides::{
    AddTrip, CancelTrip, ExtendTrip, RemoveVehicle, SwapVehicle, TripChange, TripView,
};
use crate::terminal::{Client, Terminal, report};
use crate::text::rides;
use crate::text::rides::Done;

fn warn(warnings: &[Message]) {
    warnings.iter().for_each(|warning| report::warning(&warning.for_terminal()));
}

pub fn agreed_trip(terminal: &Terminal, client: &Client, new: &AddTrip) -> Result<TripChange> {
    asking_first(terminal, |agreed| client.call(AddTrip { agreed, ..new.clone() }))
        .inspect(|added| warn(&added.warnings))
}

pub fn agreed_extension(
    terminal: &Terminal,
    client: &Client,
    extension: &ExtendTrip,
) -> Result<TripChange> {
    asking_first(terminal, |agreed| client.call(ExtendTrip { agreed, ..extension.clone() }))
        .inspect(|extended| warn(&extended.warnings))
}

/// Shows who would move, asks, and makes exactly the swap that was shown.
pub fn agreed_swap(terminal: &Terminal, client: &Client, mut request: SwapVehicle) -> Result<()> {
    if terminal.ask.is_answered_yes() {
        let swap = client.call(SwapVehicle { at_once: true, ..request })?;
        warn(&swap.outcome.warnings);
        return terminal.out.one(&swap, |_| rides::trip_change(Done::Changed, &swap.outcome));
    }
    let show = |request: &SwapVehicle| {
        client.call(request.clone()).inspect(|preview| {
            report::line(&report::printable(&rides::swap_preview(
                &request.old,
                &request.new,
                preview,
            )));
        })
    };
    let mut preview = show(&request)?;
    if preview.splitting_may_help && has_someone_to_ask(terminal) {
        request.split = terminal.ask.yes_or_no(&say!(ask_split_parties))?;
        if request.split {
            preview = show(&request)?;
        }
    }
    terminal.ask.confirm(&say!(ask_make_swap))?;
    let swap = client.call(SwapVehicle { plan: Some(preview.plan), ..request })?;
    terminal.out.one(&swap, |_| rides::swapped(&swap.outcome.trip))
}

/// Cancels the trip as it is in `trip`, with no more bookings than the question named.
pub fn cancel_trip(terminal: &Terminal, client: &Client, trip: &TripView) -> Result<TripChange> {
    if terminal.ask.is_answered_yes() {
        return client.call(CancelTrip { trip: trip.id, ..CancelTrip::default() });
    }
    let bookings = trip.seats - trip.free + trip.waiting;
    if trip.can_manage && !trip.cancelled && bookings > 0 {
        terminal.ask.confirm(&say!(ask_cancel_trip, trip = trip.title(), bookings))?;
    }
    let (revision, bookings) = (Some(trip.revision), Some(bookings));
    client.call(CancelTrip { trip: trip.id, revision, bookings, most_changes: None })
}

pub fn remove_vehicle(terminal: &Terminal, client: &Client, number: &str) -> Result<()> {
    let removal = asking_first(terminal, |agreed| {
        client.call(RemoveVehicle { number: number.to_owned(), agreed })
    })?;
    warn(&removal.warnings);
    terminal.out.one(&removal, |_| rides::vehicle_removed(&removal))
}
