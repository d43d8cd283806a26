//! The Rides menu.

use super::ride_questions::{ask_vehicle, list_trips};
use super::{
    Choice, booking, booking_changes, choice, door, handing_over, outings, season, submenu,
};
use crate::club::door::Leg;
use crate::club::vehicle::VehicleKind;
use crate::error::Result;
use crate::service::rides::{AddVehicle, ListBookings, ListVehicles};
use crate::terminal::Terminal;
use crate::text::seat_map;
use crate::text::{ride_tables, rides};

const RIDES: &[&[Choice]] = &[
    &[
        choice("1", msg!(menu_add_a_vehicle), add_vehicle),
        choice("2", msg!(menu_reserve), booking::reserve),
        choice("3", msg!(menu_list_vehicles), list_vehicles),
        choice("4", msg!(menu_seats), seats),
        Choice { key: "5", label: msg!(menu_back), action: None },
    ],
    &[
        choice("6", msg!(menu_reservations), reservations),
        choice("7", msg!(menu_cancel), booking_changes::cancel),
        choice("8", msg!(menu_change_seat), booking_changes::change_seat),
        choice("9", msg!(menu_book_a_party), booking::reserve_party),
        choice("10", msg!(menu_trips), list_trips),
    ],
    &[
        choice("11", msg!(menu_add_a_trip), |terminal| outings::add_trip(terminal, false)),
        choice("12", msg!(menu_extend_a_trip), outings::extend),
        choice("13", msg!(menu_swap_a_vehicle), outings::swap),
        choice("14", msg!(menu_cancel_a_trip), outings::cancel),
    ],
    &[
        choice("15", msg!(menu_drivers_lists), outings::drivers_lists),
        choice("16", msg!(menu_calendar), outings::calendar),
        choice("17", msg!(menu_exchange_seats), booking_changes::exchange_seats),
        choice("18", msg!(menu_book_my_family), booking::reserve_family),
    ],
    &[
        choice("19", msg!(menu_organisers), handing_over::organisers),
        choice("20", msg!(menu_approve_a_trip), handing_over::approve),
        choice("21", msg!(menu_transfer_a_vehicle), handing_over::transfer),
    ],
    &[
        choice("22", msg!(menu_show_a_trip), season::show),
        choice("23", msg!(menu_book_on_a_trip), booking::reserve_on_a_trip),
        choice("24", msg!(menu_stop_or_note), booking_changes::amend),
        choice("25", msg!(menu_cancel_a_party), booking_changes::cancel_party),
    ],
    &[
        choice("26", msg!(menu_add_a_model), season::add_model),
        choice("27", msg!(menu_edit_a_trip), season::edit),
        choice("28", msg!(menu_copy_a_trip), season::copy),
        choice("29", msg!(menu_offer_a_car), season::offer),
    ],
    &[
        choice("30", msg!(menu_drop_a_vehicle), outings::drop_vehicle),
        choice("31", msg!(menu_admit), booking_changes::admit),
        choice("32", msg!(menu_call_off), outings::call_off),
        choice("33", msg!(menu_reopen), season::reopen),
    ],
    &[
        choice("34", msg!(menu_check_in), |terminal| door::count(terminal, Leg::Out)),
        choice("35", msg!(menu_count_for_home), |terminal| door::count(terminal, Leg::Home)),
    ],
];

pub fn run(terminal: &Terminal) -> Result<()> {
    terminal.client()?.me()?;
    submenu(terminal, &say!(menu_rides), RIDES)
}

fn add_vehicle(terminal: &Terminal) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let read_kind = |answer: &str| match answer {
        "1" => Ok(VehicleKind::Taxi),
        "2" => Ok(VehicleKind::Bus),
        name => name.parse(),
    };
    let Some(kind) = ask.until(&say!(ask_vehicle_kind), None, read_kind)? else { return Ok(()) };
    let add = |number: &str| {
        client.call(AddVehicle {
            kind,
            number: number.to_owned(),
            rows: None,
            columns: None,
            layout: None,
        })
    };
    let Some(vehicle) = ask.until(&say!(ask_vehicle_number), None, add)? else { return Ok(()) };
    terminal.out.say(&rides::vehicle_added(&vehicle))
}

fn list_vehicles(terminal: &Terminal) -> Result<()> {
    terminal
        .out
        .list(&ride_tables::vehicles(), |sink| terminal.client()?.list(&ListVehicles {}, sink))
}

fn reservations(terminal: &Terminal) -> Result<()> {
    let filter = ListBookings { under_way: true, ..ListBookings::default() };
    terminal.out.list(&ride_tables::bookings(), |sink| terminal.client()?.list(&filter, sink))
}

fn seats(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let Some(manifest) = ask_vehicle(terminal, &client, false)? else {
        return Ok(());
    };
    terminal.out.say(&seat_map::draw(&manifest, terminal.out.screen))
}
