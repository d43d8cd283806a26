//! Planning a season by question and answer: coaches, copies and cars.

use super::ride_questions::{final_answer, read_number, until_a_vehicle};
use crate::club::models::read_layout;
use crate::club::vehicle::{VehicleKind, number_key};
use crate::error::{Code, Result};
use crate::flows::outings::{copy_trip, offer_car, reopen_trip};
use crate::service::rides::{AddVehicle, CopyTrip, OfferCar, ReopenTrip, ShowModels, TripView};
use crate::terminal::{Terminal, report};
use crate::text::{floors, rides, trip_card};

pub(super) fn add_model(terminal: &Terminal) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let models = client.call(ShowModels {})?;
    report::line(&floors::models().draw(&models, report::screen()));
    let choose = |typed: &str| {
        report::line(&floors::draw(&read_layout(typed)?));
        let model = models.iter().find(|model| model.name.eq_ignore_ascii_case(typed));
        Ok((typed.to_owned(), model.map(|model| model.kind)))
    };
    let Some((layout, kind)) = ask.until(&say!(ask_model), None, choose)? else { return Ok(()) };
    let read_kind = |typed: &str| typed.parse::<VehicleKind>();
    let kind = match kind {
        Some(kind) => Some(kind),
        None => ask.until(&say!(ask_kind_by_name), Some(VehicleKind::Bus.name()), read_kind)?,
    };
    let Some(kind) = kind else { return Ok(()) };
    let add = |number: &str| {
        let (number, layout) = (number.to_owned(), Some(layout.clone()));
        client.call(AddVehicle { kind, number, rows: None, columns: None, layout })
    };
    let Some(vehicle) = ask.until(&say!(ask_number_of_this_one), None, add)? else { return Ok(()) };
    terminal.out.say(&rides::vehicle_added(&vehicle))
}

pub(super) fn show(terminal: &Terminal, trip: &TripView) -> Result<()> {
    terminal.out.say(&trip_card::draw(trip, terminal.out.screen))
}

pub(super) fn copy(terminal: &Terminal, trip: &TripView) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let weeks = ask.until(&say!(ask_weeks), Some("1"), read_number)?;
    let copy = |at: &str| {
        let request = CopyTrip { trip: trip.id, at: at.to_owned(), weeks, ..CopyTrip::default() };
        match copy_trip(terminal, &client, &request) {
            Err(error) if error.code == Code::InvalidInput => Err(error),
            outcome => Ok(outcome),
        }
    };
    ask.until(&say!(ask_first_copy), None, copy)?.unwrap_or(Ok(()))
}

/// A car that is on offer already is withdrawn, after a question.
pub(super) fn offer(terminal: &Terminal, trip: &TripView) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let offer = |number: &str| {
        let withdraw = trip.offers.iter().any(|it| number_key(&it.vehicle) == number_key(number));
        let asked = if withdraw { ask.confirm(&say!(ask_withdraw_offer)) } else { Ok(()) };
        let request = OfferCar { trip: trip.id, vehicle: number.to_owned(), withdraw };
        final_answer(asked.and_then(|()| offer_car(terminal, &client, request)))
    };
    until_a_vehicle(terminal, msg!(ask_car), &trip.vehicles, offer)?.unwrap_or(Ok(()))
}

pub(super) fn reopen(terminal: &Terminal, trip: &TripView) -> Result<()> {
    let client = terminal.client()?;
    reopen_trip(terminal, &client, ReopenTrip { trip: trip.id, revision: Some(trip.revision) })
}
