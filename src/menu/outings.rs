//! An organiser's steps by question and answer.

use std::path::Path;

use super::rides::{list_trips, vehicle_question};
use crate::club::TripId;
use crate::club::names::free_text;
use crate::error::Result;
use crate::files::replace_atomically;
use crate::service::Caller;
use crate::service::rides::{NewTrip, Ride, SwapConsent, TripChange, TripView};
use crate::terminal::{Terminal, report};
use crate::text::{calendar, manifest, rides};
use crate::words::counted;

fn ask_trip(terminal: &Terminal, caller: &Caller) -> Result<Option<TripView>> {
    list_trips(terminal)?;
    terminal.ask.until("Trip", None, |id| caller.trip(id.parse()?))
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
        if place.is_empty() { Ok(String::new()) } else { free_text("A place", place) }
    };
    let from = ask.until("From (optional)", Some(""), read_place)?;
    let to = ask.until("To (optional)", Some(""), read_place)?;
    let add = |at: &str| {
        caller.add_trip(&NewTrip {
            vehicles: vehicles.clone(),
            at: at.to_owned(),
            from: from.clone(),
            to: to.clone(),
        })
    };
    let Some(added) = ask.until("Leaves, like 2027-05-01 08:30", None, add)? else { return Ok(()) };
    terminal.out.say(&rides::trip_change("Added", &added))
}

pub(super) fn extend(terminal: &Terminal) -> Result<()> {
    let caller = terminal.caller()?;
    let Some(trip) = ask_trip(terminal, &caller)? else { return Ok(()) };
    let question = vehicle_question(&caller, "Vehicle to add")?;
    let extended =
        terminal.ask.until(&question, None, |number| caller.extend_trip(trip.id, number))?;
    extended.map_or(Ok(()), |extended| terminal.out.say(&rides::trip_change("Extended", &extended)))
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
    agreed_swap(terminal, &caller, trip.id, &old, &new)
}

/// Shows who would move, asks, and makes exactly the swap that was shown.
pub fn agreed_swap(
    terminal: &Terminal,
    caller: &Caller,
    trip: TripId,
    old: &str,
    new: &str,
) -> Result<()> {
    if terminal.ask.is_answered_yes() {
        let swap = caller.swap_vehicle(trip, old, new, &SwapConsent::Whatever)?;
        return terminal.out.one(&swap, |_| rides::trip_change("Changed", &swap.outcome));
    }
    let preview = caller.swap_vehicle(trip, old, new, &SwapConsent::Preview)?;
    report::line(&report::printable(&rides::swap_preview(old, new, &preview)));
    terminal.ask.confirm("Make this swap?")?;
    let swap = caller.swap_vehicle(trip, old, new, &SwapConsent::AsPreviewed(preview.plan))?;
    terminal.out.one(&swap, |_| format!("Swapped: {}.", rides::room(&swap.outcome.trip)))
}

pub(super) fn cancel(terminal: &Terminal) -> Result<()> {
    let caller = terminal.caller()?;
    let Some(trip) = ask_trip(terminal, &caller)? else { return Ok(()) };
    terminal.out.say(&rides::trip_change("Cancelled", &cancel_trip(terminal, &caller, trip.id)?))
}

pub fn cancel_trip(terminal: &Terminal, caller: &Caller, id: TripId) -> Result<TripChange> {
    let trip = caller.trip(id)?;
    let bookings = trip.seats - trip.free + trip.waiting;
    if trip.can_manage && !trip.cancelled && bookings > 0 {
        let bookings = counted(bookings, "booking");
        terminal.ask.confirm(&format!("Cancel {} and its {bookings}?", trip.title()))?;
    }
    caller.cancel_trip(id)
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
