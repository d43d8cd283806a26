//! An organiser's steps by question and answer.

use std::path::Path;

use super::rides::{asking_first, final_answer, has_someone_to_ask, list_trips, vehicle_question};
use crate::club::TripId;
use crate::club::booking::Action;
use crate::club::names::{Field, free_text};
use crate::error::Result;
use crate::files::replace_atomically;
use crate::service::Caller;
use crate::service::rides::{
    Cancellation, Extension, NewTrip, Ride, Substitution, Swap, TripChange, TripView,
};
use crate::terminal::{Terminal, report};
use crate::text::{calendar, manifest, rides};
use crate::words::counted;

fn ask_trip(terminal: &Terminal, caller: &Caller) -> Result<Option<TripView>> {
    list_trips(terminal)?;
    terminal.ask.until("Trip", None, |id| caller.trip(id.parse()?))
}

fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| report::warning(warning));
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

pub(super) fn add_trip(terminal: &Terminal) -> Result<()> {
    let (ask, caller) = (&terminal.ask, terminal.caller()?);
    let read_vehicles = |answer: &str| {
        let numbers: Vec<String> =
            answer.split(',').map(|number| number.trim().to_owned()).collect();
        numbers
            .iter()
            .try_for_each(|number| caller.check_vehicle_can_join(number))
            .map(|()| numbers)
    };
    let Some(vehicles) = ask.until(
        &vehicle_question(&caller, "Vehicles, with commas between")?,
        None,
        read_vehicles,
    )?
    else {
        return Ok(());
    };
    let read_place = |place: &str| {
        if place.is_empty() { Ok(String::new()) } else { free_text(Field::Place, place) }
    };
    let from = ask.until("From (optional)", Some(""), read_place)?;
    let to = ask.until("To (optional)", Some(""), read_place)?;
    let add = |at: &str| {
        let new = NewTrip {
            vehicles: vehicles.clone(),
            at: at.to_owned(),
            from: from.clone(),
            to: to.clone(),
            ..NewTrip::default()
        };
        final_answer(agreed_trip(terminal, &caller, &new))
    };
    let Some(added) = ask.until("Leaves, like 2027-05-01 08:30", None, add)? else { return Ok(()) };
    terminal.out.say(&rides::trip_change("Added", &added?))
}

pub(super) fn extend(terminal: &Terminal) -> Result<()> {
    let caller = terminal.caller()?;
    let Some(trip) = ask_trip(terminal, &caller)? else { return Ok(()) };
    let question = vehicle_question(&caller, "Vehicle to add")?;
    let extend = |number: &str| {
        let (vehicle, revision) = (number.to_owned(), Some(trip.revision));
        let extension = Extension { vehicle, revision, ..Extension::default() };
        final_answer(agreed_extension(terminal, &caller, trip.id, &extension))
    };
    let Some(extended) = terminal.ask.until(&question, None, extend)? else { return Ok(()) };
    terminal.out.say(&rides::trip_change("Extended", &extended?))
}

pub(super) fn swap(terminal: &Terminal) -> Result<()> {
    let (ask, caller) = (&terminal.ask, terminal.caller()?);
    let Some(trip) = ask_trip(terminal, &caller)? else { return Ok(()) };
    let on_trip = |number: &str| {
        caller
            .manifest(&Ride { vehicle: Some(number.to_owned()), trip: Some(trip.id) })
            .map(|_| number.to_owned())
    };
    let Some(old) =
        ask.until(&format!("Vehicle to replace ({})", trip.vehicles.join(", ")), None, on_trip)?
    else {
        return Ok(());
    };
    let can_join = |number: &str| caller.check_vehicle_can_join(number).map(|()| number.to_owned());
    let Some(new) = ask.until("Replace it with", None, can_join)? else { return Ok(()) };
    agreed_swap(terminal, &caller, trip.id, &Substitution { old, new, split: false })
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
        return terminal.out.one(&swap, |_| rides::trip_change("Changed", &swap.outcome));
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
        request.split = terminal.ask.yes_or_no("Split parties up, so that fewer lose a seat?")?;
        if request.split {
            preview = show(&request)?;
        }
    }
    terminal.ask.confirm("Make this swap?")?;
    let swap = caller.swap_vehicle(trip, &request, Some(&preview.plan))?;
    let trip = &swap.outcome.trip;
    terminal.out.one(&swap, |_| format!("Swapped on {}: {}.", trip.title(), rides::room(trip)))
}

/// Whether some lose their seats while others stay free, or go to those who were waiting.
fn could_seat_more(preview: &Swap) -> bool {
    let has = |action| preview.outcome.changes.iter().any(|change| change.action == action);
    has(Action::Unseated) && (preview.outcome.trip.free > 0 || has(Action::Seated))
}

pub(super) fn cancel(terminal: &Terminal) -> Result<()> {
    let caller = terminal.caller()?;
    let Some(trip) = ask_trip(terminal, &caller)? else { return Ok(()) };
    terminal.out.say(&rides::trip_change("Cancelled", &cancel_trip(terminal, &caller, &trip)?))
}

/// Cancels the trip as it is in `trip`, with no more bookings than the question named.
pub fn cancel_trip(terminal: &Terminal, caller: &Caller, trip: &TripView) -> Result<TripChange> {
    if terminal.ask.is_answered_yes() {
        return caller.cancel_trip(trip.id, &Cancellation::default());
    }
    let bookings = trip.seats - trip.free + trip.waiting;
    if trip.can_manage && !trip.cancelled && bookings > 0 {
        let bookings = counted(bookings, "booking");
        terminal.ask.confirm(&format!("Cancel {} and its {bookings}?", trip.title()))?;
    }
    let (revision, bookings) = (Some(trip.revision), Some(bookings));
    caller.cancel_trip(trip.id, &Cancellation { revision, bookings, most_changes: None })
}

pub fn remove_vehicle(terminal: &Terminal, caller: &Caller, number: &str) -> Result<()> {
    let removal = asking_first(terminal, |agreed| caller.remove_vehicle(number, &agreed))?;
    warn(&removal.warnings);
    terminal.out.one(&removal, |_| rides::vehicle_removed(&removal))
}

pub(super) fn drivers_lists(terminal: &Terminal) -> Result<()> {
    let caller = terminal.caller()?;
    let Some(trip) = ask_trip(terminal, &caller)? else { return Ok(()) };
    let lists = caller.manifest(&Ride { vehicle: None, trip: Some(trip.id) })?;
    terminal.out.say(&manifest::draw(&lists, terminal.out.screen))?;
    save_as(
        terminal,
        "To print them, save a page such as drivers.html",
        None,
        &manifest::page(&lists)?,
    )
}

pub(super) fn calendar(terminal: &Terminal) -> Result<()> {
    save_as(
        terminal,
        "Save the calendar as",
        Some("trips.ics"),
        &calendar::icalendar(&terminal.caller()?.calendar()?),
    )
}

fn save_as(terminal: &Terminal, question: &str, default: Option<&str>, text: &str) -> Result<()> {
    let saved = terminal.ask.until(question, default, |name| {
        if Path::new(name).exists() {
            terminal.ask.confirm(&format!("{} exists. Replace it?", report::printable(name)))?;
        }
        replace_atomically(Path::new(name), text.as_bytes()).map(|()| report::printable(name))
    })?;
    saved.map_or(Ok(()), |name| terminal.out.say(&format!("Saved {name}.")))
}
