//! The Rides menu.

use super::ride_questions::{ask_vehicle, list_trips, read_number};
use super::{
    Choice, booking, booking_changes, choice, door, handing_over, leave, on_booking, on_trip,
    outings, season, trip_edits,
};
use crate::club::booking::BookingStatus;
use crate::club::door::Leg;
use crate::club::vehicle::VehicleKind;
use crate::error::Result;
use crate::flows::asking::has_someone_to_ask;
use crate::service::UseCase;
use crate::service::rides::{
    AddVehicle, ApproveTrip, BookingView, ListBookings, ListVehicles, TripView,
};
use crate::terminal::{Offer, Terminal};
use crate::text::seat_map;
use crate::text::{ride_tables, rides};

pub const RIDES: &[&[Choice]] = &[
    &[
        choice("1", msg!(menu_add_a_vehicle), add_vehicle),
        choice("2", msg!(menu_reserve), booking::reserve)
            .when(|it| it.has_a_trip(|trip| trip.can_book)),
        choice("3", msg!(menu_list_vehicles), list_vehicles),
        choice("4", msg!(menu_seats), seats).by_number(),
        leave("5", msg!(menu_back)),
    ],
    &[
        choice("6", msg!(menu_reservations), reservations),
        on_booking("7", msg!(menu_cancel), booking_changes::cancel, |it| it.can_manage),
        on_booking("8", msg!(menu_change_seat), booking_changes::change_seat, has_a_seat),
        choice("9", msg!(menu_book_a_party), booking::reserve_party).by_number(),
        choice("10", msg!(menu_trips), list_trips).by_number(),
    ],
    &[
        choice("11", msg!(menu_add_a_trip), |terminal| outings::add_trip(terminal, false))
            .when(|it| it.manages_a_vehicle()),
        on_trip("12", msg!(menu_extend_a_trip), outings::extend, is_dated_and_theirs),
        on_trip("13", msg!(menu_swap_a_vehicle), outings::swap, |trip| trip.can_change),
        on_trip("14", msg!(menu_cancel_a_trip), outings::cancel, |trip| trip.can_change)
            .by_number(),
    ],
    &[
        on_trip("15", msg!(menu_drivers_lists), outings::drivers_lists, |trip| !trip.cancelled),
        choice("16", msg!(menu_calendar), outings::calendar),
        on_booking("17", msg!(menu_exchange_seats), booking_changes::exchange_seats, has_a_seat),
        choice("18", msg!(menu_book_my_family), booking::reserve_family).by_number(),
    ],
    &[
        on_trip("19", msg!(menu_organisers), handing_over::organisers, |_| true),
        on_trip("20", msg!(menu_approve_a_trip), handing_over::approve, is_dated_and_theirs)
            .only_for(|| ApproveTrip::WHO),
        choice("21", msg!(menu_transfer_a_vehicle), handing_over::transfer)
            .when(|it| it.manages_a_vehicle()),
    ],
    &[
        on_trip("22", msg!(menu_show_a_trip), season::show, |_| true),
        on_trip("23", msg!(menu_book_on_a_trip), booking::reserve_on_a_trip, |trip| trip.can_book)
            .by_number(),
        on_booking("24", msg!(menu_stop_or_note), booking_changes::amend, |it| it.can_manage),
        on_booking(
            CANCEL_A_PARTY,
            msg!(menu_cancel_a_party),
            booking_changes::cancel_party,
            |it| it.can_manage,
        ),
    ],
    &[
        choice("26", msg!(menu_add_a_model), season::add_model),
        on_trip("27", msg!(menu_edit_a_trip), trip_edits::edit, |trip| trip.can_change),
        on_trip("28", msg!(menu_copy_a_trip), season::copy, |trip| {
            trip.can_manage && trip.at.is_some()
        }),
        on_trip("29", msg!(menu_offer_a_car), season::offer, |trip| {
            trip.at.is_some() && !(trip.can_manage || trip.left || trip.cancelled)
        })
        .when(|it| it.manages_a_vehicle()),
    ],
    &[
        on_trip("30", msg!(menu_drop_a_vehicle), outings::drop_vehicle, |trip| {
            trip.can_change && trip.vehicles.len() > 1
        }),
        on_trip("31", msg!(menu_admit), booking_changes::admit, |trip| {
            trip.can_change && trip.waiting > 0 && trip.booked < trip.seats
        }),
        on_trip("32", msg!(menu_call_off), outings::call_off, |trip| trip.can_change),
        on_trip("33", msg!(menu_reopen), season::reopen, |trip| trip.can_manage && trip.cancelled),
    ],
    &[
        on_trip(
            "34",
            msg!(menu_check_in),
            |terminal, trip| door::count(terminal, trip, Leg::Out),
            has_passengers,
        ),
        on_trip(
            "35",
            msg!(menu_count_for_home),
            |terminal, trip| door::count(terminal, trip, Leg::Home),
            has_passengers,
        ),
    ],
];

pub const CANCEL_A_PARTY: &str = "25";

/// On the full screen, Reserve and Seats open a trip's own screen.
pub const SHOWING_A_MAP: [&str; 2] = ["2", "4"];

fn has_a_seat(booking: &BookingView) -> bool {
    booking.can_manage && booking.status == BookingStatus::Booked
}

fn is_dated_and_theirs(trip: &TripView) -> bool {
    trip.can_change && trip.at.is_some()
}

fn has_passengers(trip: &TripView) -> bool {
    trip.can_change && trip.booked > 0
}

fn add_vehicle(terminal: &Terminal) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let read_kind = |answer: &str| match answer {
        "1" => Ok(VehicleKind::Taxi),
        "2" => Ok(VehicleKind::Bus),
        name => name.parse(),
    };
    let question = terminal.worded(msg!(ask_vehicle_kind), msg!(ask_listed_kind));
    let kinds = [Offer::answer(1, say!(menu_taxi)), Offer::answer(2, say!(menu_bus))];
    let Some(kind) = ask.until_picked(&question, None, kinds, read_kind)? else { return Ok(()) };
    let (rows, columns) = match kind == VehicleKind::Bus && has_someone_to_ask(terminal) {
        true => ask_size(terminal, kind)?,
        false => (None, None),
    };
    let add = |number: &str| {
        client.call(AddVehicle { kind, number: number.to_owned(), rows, columns, layout: None })
    };
    let Some(vehicle) = ask.until(&say!(ask_vehicle_number), None, add)? else { return Ok(()) };
    terminal.out.say(&rides::vehicle_added(&vehicle))
}

fn ask_size(terminal: &Terminal, kind: VehicleKind) -> Result<(Option<u32>, Option<u32>)> {
    let (ask, usual) = (&terminal.ask, kind.layout(None, None)?);
    let rows = ask.until(&say!(ask_rows), Some(&usual.rows.to_string()), |typed| {
        Ok(kind.layout(Some(read_number(typed)?), None)?.rows)
    })?;
    let columns = ask.until(&say!(ask_columns), Some(&usual.columns.to_string()), |typed| {
        Ok(kind.layout(rows, Some(read_number(typed)?))?.columns)
    })?;
    Ok((rows, columns))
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
