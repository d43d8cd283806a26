//! Handing a vehicle or a trip on, by question and answer.

use super::ride_questions::until_a_vehicle;
use super::{ask_member, until_a_member};
use crate::error::Result;
use crate::flows::handing_over as flows;
use crate::service::rides::{ShowVehicle, TripView};
use crate::terminal::Terminal;

pub(super) fn organisers(terminal: &Terminal, trip: &TripView) -> Result<()> {
    flows::organisers(terminal, trip.id, &[], &[])?;
    if !trip.can_manage {
        return Ok(());
    }
    let add = |member: &str| flows::organisers(terminal, trip.id, &[member.to_owned()], &[]);
    until_a_member(terminal, &say!(ask_organiser_to_add), None, add)?;
    let remove = |member: &str| flows::organisers(terminal, trip.id, &[], &[member.to_owned()]);
    until_a_member(terminal, &say!(ask_organiser_to_remove), None, remove).map(drop)
}

pub(super) fn approve(terminal: &Terminal, trip: &TripView) -> Result<()> {
    terminal.ask.confirm(&say!(ask_to_approve, approved = trip.approved))?;
    flows::approve(terminal, trip.id, !trip.approved)
}

pub(super) fn transfer(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let find = |number: &str| {
        let request = ShowVehicle { number: number.to_owned(), for_trip: false };
        client.call(request).map(|_| number.to_owned())
    };
    let Some(number) = until_a_vehicle(terminal, msg!(ask_vehicle), &[], find)? else {
        return Ok(());
    };
    ask_member(terminal, &say!(ask_new_owner), None, |owner| {
        flows::transfer_vehicle(terminal, &number, owner)
    })
}
