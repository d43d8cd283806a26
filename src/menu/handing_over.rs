//! Handing a vehicle or a trip on, by question and answer.

use super::ask_member;
use super::ride_questions::{ask_trip, vehicle_question};
use crate::error::Result;
use crate::flows::handing_over as flows;
use crate::service::UseCase;
use crate::service::rides::{ApproveTrip, ShowVehicle};
use crate::terminal::Terminal;

pub(super) fn organisers(terminal: &Terminal) -> Result<()> {
    let Some(trip) = ask_trip(terminal, &terminal.client()?)? else { return Ok(()) };
    flows::organisers(terminal, trip.id, &[], &[])?;
    if !trip.can_manage {
        return Ok(());
    }
    let add = |member: &str| flows::organisers(terminal, trip.id, &[member.to_owned()], &[]);
    terminal.ask.until(&say!(ask_organiser_to_add), None, add)?;
    let remove = |member: &str| flows::organisers(terminal, trip.id, &[], &[member.to_owned()]);
    terminal.ask.until(&say!(ask_organiser_to_remove), None, remove).map(drop)
}

pub(super) fn approve(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    client.must_be_among(&ApproveTrip::WHO)?;
    let Some(trip) = ask_trip(terminal, &client)? else { return Ok(()) };
    terminal.ask.confirm(&say!(ask_to_approve, approved = trip.approved))?;
    flows::approve(terminal, trip.id, !trip.approved)
}

pub(super) fn transfer(terminal: &Terminal) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let find = |number: &str| {
        let request = ShowVehicle { number: number.to_owned(), for_trip: false };
        client.call(request).map(|_| number.to_owned())
    };
    let question = vehicle_question(&client, msg!(ask_vehicle))?;
    let Some(number) = ask.until(&question, None, find)? else { return Ok(()) };
    ask_member(terminal, &say!(ask_new_owner), None, |owner| {
        flows::transfer_vehicle(terminal, &number, owner)
    })
}
