//! An organiser's steps by question and answer.

use std::path::Path;

use super::ride_questions::{final_answer, naming_vehicles, until_a_vehicle};
use crate::catalogue::Message;
use crate::club::names::{Field, free_text, optional_text};
use crate::club::vehicle::number_key;
use crate::error::Result;
use crate::files::replace_atomically;
use crate::flows::outings::{agreed_extension, agreed_trip, cancel_trip};
use crate::flows::swapping::Replacement;
use crate::service::rides::{
    AddTrip, ExtendTrip, Offer, ShowCalendar, ShowManifest, ShowSeatMap, ShowVehicle, TripView,
};
use crate::terminal::{self, Client, Terminal, report};
use crate::text::rides::Done;
use crate::text::{calendar, manifest, rides};

/// So that a wrong number is asked for again before the other questions.
fn vehicle_for_a_trip(client: &Client, number: &str) -> Result<String> {
    client.call(ShowVehicle { number: number.to_owned(), for_trip: true })?;
    Ok(number.to_owned())
}

pub(super) fn add_trip(terminal: &Terminal, announce: bool) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let read_vehicles = |answer: &str| {
        answer
            .split(',')
            .map(|number| vehicle_for_a_trip(&client, number.trim()))
            .collect::<Result<Vec<_>>>()
    };
    let Some(vehicles) = until_a_vehicle(terminal, msg!(ask_vehicles), &[], read_vehicles)? else {
        return Ok(());
    };
    let read_place = |place: &str| {
        if place.is_empty() { Ok(String::new()) } else { free_text(Field::Place, place) }
    };
    let from = ask.until(&say!(ask_trip_from), Some(""), read_place)?;
    let to = ask.until(&say!(ask_trip_to), Some(""), read_place)?;
    let add = |at: &str| {
        let new = AddTrip {
            vehicles: vehicles.clone(),
            at: at.to_owned(),
            from: from.clone(),
            to: to.clone(),
            announce,
            ..AddTrip::default()
        };
        final_answer(agreed_trip(terminal, &client, &new))
    };
    let Some(added) = ask.until(&say!(ask_trip_time), None, add)? else { return Ok(()) };
    terminal.out.say(&rides::trip_change(Done::Added, &added?))
}

pub(super) fn extend(terminal: &Terminal, trip: &TripView) -> Result<()> {
    let client = terminal.client()?;
    let extend = |number: &str| {
        let (vehicle, revision) = (number.to_owned(), Some(trip.revision));
        let extension = ExtendTrip { trip: trip.id, vehicle, revision, ..ExtendTrip::default() };
        final_answer(agreed_extension(terminal, &client, &extension))
    };
    let Some(extended) =
        until_a_vehicle(terminal, msg!(ask_vehicle_to_add), &trip.vehicles, extend)?
    else {
        return Ok(());
    };
    terminal.out.say(&rides::trip_change(Done::Extended, &extended?))
}

fn ask_one_of_its_vehicles(
    terminal: &Terminal,
    trip: &TripView,
    question: Message,
) -> Result<Option<String>> {
    let client = terminal.quiet_client()?;
    let offers =
        trip.vehicles.iter().map(|number| terminal::Offer::new("", number, number.clone()));
    terminal.ask.until_picked(&naming_vehicles(question, &trip.vehicles), None, offers, |number| {
        let (vehicle, trip) = (Some(number.to_owned()), Some(trip.id));
        client.call(ShowSeatMap { vehicle, trip, to_book: false }).map(|_| number.to_owned())
    })
}

pub(super) fn swap(terminal: &Terminal, trip: &TripView) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let Some(old) = ask_one_of_its_vehicles(terminal, trip, msg!(ask_vehicle_to_replace))? else {
        return Ok(());
    };
    let can_join = |number: &str| {
        let is_offered = |offer: &Offer| number_key(&offer.vehicle) == number_key(number);
        match trip.offers.iter().any(is_offered) {
            true => Ok(number.to_owned()),
            false => vehicle_for_a_trip(&client, number),
        }
    };
    let Some(new) = ask.until(&say!(ask_replacement_vehicle), None, can_join)? else {
        return Ok(());
    };
    let swap = Replacement { trip: trip.id, old, new: Some(new), split: false };
    swap.make_if_agreed(terminal, &client)
}

pub(super) fn drop_vehicle(terminal: &Terminal, trip: &TripView) -> Result<()> {
    let client = terminal.client()?;
    let Some(old) = ask_one_of_its_vehicles(terminal, trip, msg!(ask_vehicle_to_drop))? else {
        return Ok(());
    };
    Replacement { trip: trip.id, old, new: None, split: false }.make_if_agreed(terminal, &client)
}

pub(super) fn cancel(terminal: &Terminal, trip: &TripView) -> Result<()> {
    let client = terminal.client()?;
    cancel_trip(terminal, &client, trip, None)
}

/// A choice of its own, since a script that cancels a trip expects no question about the reason.
pub(super) fn call_off(terminal: &Terminal, trip: &TripView) -> Result<()> {
    let client = terminal.client()?;
    let read = |typed: &str| optional_text(Field::Reason, typed);
    let reason = terminal.ask.until(&say!(ask_reason_for_cancelling), Some(""), read)?.flatten();
    cancel_trip(terminal, &client, trip, reason)
}

pub(super) fn drivers_lists(terminal: &Terminal, trip: &TripView) -> Result<()> {
    let client = terminal.client()?;
    let lists = client.call(ShowManifest { trip: trip.id })?;
    terminal.out.say(&manifest::draw(&lists, terminal.out.screen))?;
    save_as(terminal, &say!(ask_where_to_save_lists), None, &manifest::page(&lists)?)
}

pub(super) fn calendar(terminal: &Terminal) -> Result<()> {
    save_as(
        terminal,
        &say!(ask_where_to_save_calendar),
        Some("trips.ics"),
        &calendar::icalendar(&terminal.client()?.call(ShowCalendar {})?),
    )
}

fn save_as(terminal: &Terminal, question: &str, default: Option<&str>, text: &str) -> Result<()> {
    let saved = terminal.ask.until(question, default, |name| {
        if Path::new(name).exists() {
            terminal.ask.confirm(&say!(ask_replace_saved_file, name = report::printable(name)))?;
        }
        replace_atomically(Path::new(name), text.as_bytes()).map(|()| report::printable(name))
    })?;
    saved.map_or(Ok(()), |name| terminal.out.say(&say!(file_was_saved, name)))
}
