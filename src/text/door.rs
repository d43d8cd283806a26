//! Who is on board, who is missing, and who still owes.

use std::collections::HashMap;

use super::members::told_apart;
use super::rides::pick_up;
use super::{Cell, Columns, Screen, field};
use crate::club::BookingId;
use crate::club::booking::BookingStatus;
use crate::club::money::Amount;
use crate::service::rides::{DoorLine, DoorList};

/// A party's debt stands once, beside its first passenger.
pub fn debts(door: &DoorList) -> HashMap<BookingId, Amount> {
    let mut debts =
        HashMap::<_, _>::from_iter(door.balances.iter().map(|it| (&it.member, &it.owes)));
    let beside = door.passengers.iter().filter_map(|line| {
        let owes = debts.remove(line.payer.as_ref()?).filter(|owes| !owes.is_zero())?;
        Some((line.booking, owes.clone()))
    });
    HashMap::from_iter(beside)
}

pub fn in_brief(line: &DoorLine, tick: Option<bool>, owes: Option<&Amount>) -> String {
    let seat = match (line.status, &line.seat, &line.vehicle) {
        (BookingStatus::Booked, Some(seat), Some(vehicle)) => say!(door_seat, seat, vehicle),
        _ => say!(cell_lost_seat),
    };
    let passenger = told_apart(&line.passenger, line.member.as_deref(), line.namesake);
    let owes = owes.map(|amount| say!(door_owes, amount = amount.text()));
    let facts = [Some(passenger), Some(seat), line.stop.clone(), owes, line.note.clone()];
    format!(
        "{} {}",
        tick_box(tick),
        Vec::from_iter(facts.into_iter().flatten()).join(&say!(list_gap))
    )
}

pub fn columns(door: &DoorList) -> Columns<'_, DoorLine> {
    let beside = debts(door);
    let owes = move |line: &DoorLine| beside.get(&line.booking).cloned();
    Columns::<DoorLine>::new()
        .table_only(msg!(column_out), |line| tick_box(line.boarded))
        .table_only(msg!(column_home), |line| line.returned.map(|it| tick_box(Some(it))))
        .both(field!(booking), msg!(column_id))
        .both(field!(vehicle), msg!(column_vehicle))
        .csv_only(field!(stop))
        .table_only(msg!(column_stop), |line| {
            pick_up(&door.trip, line.stop.as_deref()).map(|(_, words)| words)
        })
        .csv_only(field!(seat))
        .table_only(msg!(column_seat), |line| match line.status {
            BookingStatus::Booked => line.seat.clone(),
            _ => Some(say!(cell_lost_seat)),
        })
        .csv_only(field!(passenger))
        .table_only(msg!(column_passenger), |line| {
            told_apart(&line.passenger, line.member.as_deref(), line.namesake)
        })
        .csv_only(field!(status))
        .csv_only(field!(boarded))
        .csv_only(field!(returned))
        .csv_only(field!(payer))
        .csv_named("owes", owes.clone())
        .table_only(msg!(column_owes), owes)
        .both(field!(phone), msg!(members_phone))
        .both(field!(note), msg!(column_note))
        .if_there_is_room()
        .if_empty(msg!(list_has_no_reservations))
}

pub fn tick_box(presence: Option<bool>) -> &'static str {
    match presence {
        Some(true) => "[x]",
        Some(false) => "[-]",
        None => "[ ]",
    }
}

pub fn draw(door: &DoorList, screen: Screen) -> String {
    format!("{}\n{}", counts(door).join("\n"), columns(door).draw(&door.passengers, screen))
}

pub fn counts(door: &DoorList) -> Vec<String> {
    let count =
        |is_so: fn(&DoorLine) -> bool| door.passengers.iter().filter(|it| is_so(it)).count();
    let mut lines = vec![say!(
        door_count,
        trip = door.trip.title(),
        aboard = count(|it| it.boarded == Some(true)),
        absent = count(|it| it.boarded == Some(false) && it.status == BookingStatus::Booked),
        missing = count(|it| it.boarded.is_none() && it.status == BookingStatus::Booked)
    )];
    if count(|it| it.returned.is_some()) > 0 {
        let back = count(|it| it.returned == Some(true));
        lines.push(say!(
            door_count_home,
            back,
            missing = count(|it| it.boarded == Some(true) && it.returned.is_none())
        ));
    }
    lines
}
