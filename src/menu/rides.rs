//! The Rides menu.

use super::ride_questions::{ask_vehicle, list_trips};
use super::{Choice, booking, choice, outings, submenu};
use crate::club::vehicle::VehicleKind;
use crate::error::Result;
use crate::service::rides::{NewVehicle, Period, ReservationFilter};
use crate::terminal::Terminal;
use crate::text::seat_map;
use crate::text::{ride_tables, rides};

const RIDES: &[&[Choice]] = &[
    &[
        choice("1", "Add a vehicle", add_vehicle),
        choice("2", "Reserve", booking::reserve),
        choice("3", "List vehicles", list_vehicles),
        choice("4", "Seats", seats),
        Choice { key: "5", label: "Back", action: None },
    ],
    &[
        choice("6", "Reservations", reservations),
        choice("7", "Cancel", booking::cancel),
        choice("8", "Change seat", booking::change_seat),
        choice("9", "Book a party", booking::reserve_party),
        choice("10", "Trips", list_trips),
    ],
    &[
        choice("11", "Add a trip", outings::add_trip),
        choice("12", "Extend a trip", outings::extend),
        choice("13", "Swap a vehicle", outings::swap),
        choice("14", "Cancel a trip", outings::cancel),
        choice("15", "Drivers' lists", outings::drivers_lists),
        choice("16", "Calendar", outings::calendar),
    ],
    &[choice("17", "Exchange seats", booking::exchange_seats)],
];

pub fn run(terminal: &Terminal) -> Result<()> {
    terminal.caller()?.whoami()?;
    submenu(terminal, "Rides", RIDES)
}

fn add_vehicle(terminal: &Terminal) -> Result<()> {
    let (ask, caller) = (&terminal.ask, terminal.caller()?);
    let read_kind = |answer: &str| match answer {
        "1" => Ok(VehicleKind::Taxi),
        "2" => Ok(VehicleKind::Bus),
        name => name.parse(),
    };
    let Some(kind) = ask.until("Kind (1 taxi, 2 bus)", None, read_kind)? else { return Ok(()) };
    let add = |number: &str| {
        caller.add_vehicle(&NewVehicle {
            kind,
            number: number.to_owned(),
            rows: None,
            columns: None,
        })
    };
    let Some(vehicle) = ask.until("Number", None, add)? else { return Ok(()) };
    terminal.out.say(&rides::vehicle_added(&vehicle))
}

fn list_vehicles(terminal: &Terminal) -> Result<()> {
    terminal.out.list(&ride_tables::vehicles(), |sink| terminal.caller()?.vehicles(sink))
}

fn reservations(terminal: &Terminal) -> Result<()> {
    let filter = ReservationFilter { period: Period::UnderWay, ..ReservationFilter::default() };
    terminal
        .out
        .list(&ride_tables::bookings(), |sink| terminal.caller()?.reservations(&filter, sink))
}

fn seats(terminal: &Terminal) -> Result<()> {
    let caller = terminal.caller()?;
    let Some(manifest) = ask_vehicle(terminal, &caller, |ride| caller.manifest(ride))? else {
        return Ok(());
    };
    terminal.out.say(&seat_map::draw(&manifest, terminal.out.screen))
}
