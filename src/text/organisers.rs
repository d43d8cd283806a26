//! Who runs a trip or owns a vehicle.

use super::{Columns, field};
use crate::catalogue::Message;
use crate::service::rides::{Organiser, TripView, VehicleTransfer};

pub fn columns() -> Columns<'static, Organiser> {
    Columns::<Organiser>::new()
        .both(field!(id), msg!(members_id))
        .both(field!(name), msg!(members_name))
        .both(field!(named), msg!(column_named_organiser))
        .both(field!(vehicles), msg!(column_owns))
        .both(field!(admin), msg!(members_admin))
        .if_empty(msg!(only_admins_organise))
}

pub fn approval(trip: &TripView) -> String {
    say!(trip_approval, trip = trip.title(), approved = trip.approved)
}

pub fn transfer(VehicleTransfer { vehicle, owner_name, notes }: &VehicleTransfer) -> String {
    let (name, id, number) = (owner_name, &vehicle.owner, &vehicle.number);
    let done = msg!(vehicle_transferred, name, id, number);
    Message::lines([done].into_iter().chain(notes.iter().cloned())).for_terminal()
}
