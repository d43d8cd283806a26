//! An organiser's steps by question and answer.

use std::path::Path;

use super::ride_questions::{final_answer, list_trips, vehicle_question};
use crate::club::names::{Field, free_text};
use crate::error::Result;
use crate::files::replace_atomically;
use crate::flows::outings::{agreed_extension, agreed_swap, agreed_trip, cancel_trip};
use crate::service::Caller;
use crate::service::rides::{Extension, NewTrip, Ride, Substitution, TripView};
use crate::terminal::{Terminal, report};
use crate::text::{calendar, manifest, rides};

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

pub(super) fn cancel(terminal: &Terminal) -> Result<()> {
    let caller = terminal.caller()?;
    let Some(trip) = ask_trip(terminal, &caller)? else { return Ok(()) };
    terminal.out.say(&rides::trip_change("Cancelled", &cancel_trip(terminal, &caller, &trip)?))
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
