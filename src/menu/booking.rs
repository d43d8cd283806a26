//! Booking, cancelling and changing seats by question and answer.

use super::ride_questions::{ask_vehicle, final_answer, show_seat_map};
use crate::club::names::{Field, free_text};
use crate::club::seat::Seat;
use crate::error::{Code, Error, Result};
use crate::flows::asking::has_someone_to_ask;
use crate::flows::booking::{agreed_reservation, print_reserved, replaceable_passenger};
use crate::flows::namesakes::which_member;
use crate::service::members::ShowMember;
use crate::service::rides::{
    BookingView, CancelBooking, FindBooking, Holder, ListBookings, Manifest, Reseat, Reserve,
    ShowManifest, ShowSeatMap, ShowTrip, TripView,
};
use crate::terminal::{Client, Terminal, read_yes_or_no, report};
use crate::text::{ride_tables, rides};

/// Names the trip as it was shown, so that it cannot change unseen between the questions.
fn reservation_on(manifest: &Manifest) -> Reserve {
    let vehicle = manifest.vehicles.first().map(|cabin| cabin.vehicle.number.clone());
    Reserve {
        vehicle,
        trip: Some(manifest.trip.id),
        revision: Some(manifest.trip.revision),
        ..Reserve::default()
    }
}

pub(super) fn reserve(terminal: &Terminal) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let Some(manifest) = ask_vehicle(terminal, &client, true)? else {
        return Ok(());
    };
    let me = client.me()?;
    let mut request = reservation_on(&manifest);
    ask.until(&say!(ask_passenger), Some(&me.name), |name| {
        if name == me.name { Ok(()) } else { add_passenger(terminal, &mut request, name) }
    })?;

    let reserved = if manifest.seats().count() == 1 {
        book(terminal, &client, request)?
    } else {
        show_seat_map(&manifest);
        let book_seat = |seat: &str| {
            let seat = Some(seat.to_owned()).filter(|seat| !seat.is_empty());
            final_answer(book(terminal, &client, Reserve { seat, ..request.clone() }))
        };
        ask.until(&say!(ask_seat), Some(""), book_seat)?.transpose()?.flatten()
    };
    match reserved {
        Some(reserved) => print_reserved(terminal, &reserved),
        None => terminal.out.say(&say!(nothing_was_booked)),
    }
}

pub(super) fn reserve_party(terminal: &Terminal) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let Some(manifest) = ask_vehicle(terminal, &client, true)? else {
        return Ok(());
    };
    let mut request = reservation_on(&manifest);
    report::line(&say!(name_each_passenger, id = client.me()?.id));
    let mut size = 0;
    while ask
        .until(&say!(ask_nth_passenger, number = size + 1), None, |name| {
            add_passenger(terminal, &mut request, name)
        })?
        .is_some()
    {
        size += 1;
    }
    if size == 0 {
        return Ok(());
    }
    book(terminal, &client, request)?.map_or(Ok(()), |reserved| print_reserved(terminal, &reserved))
}

pub(super) fn reserve_family(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let Some(manifest) = ask_vehicle(terminal, &client, true)? else { return Ok(()) };
    let request = Reserve { family: true, ..reservation_on(&manifest) };
    book(terminal, &client, request)?.map_or(Ok(()), |reserved| print_reserved(terminal, &reserved))
}

fn add_passenger(terminal: &Terminal, request: &mut Reserve, name: &str) -> Result<()> {
    match name.strip_prefix('@') {
        Some(id) => {
            let id = which_member(terminal, id)?;
            request.members.push(terminal.quiet_client()?.call(ShowMember { id })?.id);
        }
        None => request.passengers.push(free_text(Field::PassengerName, name)?),
    }
    Ok(())
}

/// Offers to replace a passenger or to wait, where that can be done. `None` if that is declined.
fn book(
    terminal: &Terminal,
    client: &Client,
    mut request: Reserve,
) -> Result<Option<Vec<BookingView>>> {
    let ask = &terminal.ask;
    loop {
        let error = match agreed_reservation(terminal, client, &request) {
            // Asked here, so that nobody has to type a party again.
            Err(error) if error.code == Code::Stale && has_someone_to_ask(terminal) => {
                let trip = trip_of(client, &request)?;
                ask.confirm(&say!(ask_book_on_changed_trip, trip = trip.title()))?;
                request.revision = Some(trip.revision);
                continue;
            }
            Err(error) if matches!(error.code, Code::SeatTaken | Code::TripFull) => error,
            reserved => return reserved.map(Some),
        };
        let holder =
            replaceable_passenger(client, &request).filter(|_| error.code == Code::SeatTaken);
        report::line(&error.message.for_terminal());
        if let Some(changed) =
            holder.map(|holder| ask_to_replace(terminal, &holder, &request)).transpose()?.flatten()
        {
            request = changed;
            continue;
        }
        if error.code == Code::SeatTaken && trip_of(client, &request)?.free > 0 {
            return Err(
                Error::new(error.code, msg!(nothing_was_booked)).hint(msg!(choose_a_free_seat))
            );
        }
        if !ask.yes_or_no(&say!(ask_join_waiting_list))? {
            return Ok(None);
        }
        let request = Reserve { wait: true, replace: Holder::Nobody, ..request };
        return agreed_reservation(terminal, client, &request).map(Some);
    }
}

fn trip_of(client: &Client, request: &Reserve) -> Result<TripView> {
    client.call(ShowTrip { trip: request.trip.unwrap_or_default() })
}

/// Gives the request to try next: one that replaces the holder, or one for another seat.
fn ask_to_replace(
    terminal: &Terminal,
    holder: &BookingView,
    request: &Reserve,
) -> Result<Option<Reserve>> {
    let question = say!(
        ask_take_seat_of,
        passenger = &holder.passenger,
        seat_is_named = request.seat.is_some()
    );
    let changed = terminal.ask.until(&question, None, |answer| {
        if request.seat.is_some() && answer.parse::<Seat>().is_ok() {
            return Ok(Some(Reserve { seat: Some(answer.to_owned()), ..request.clone() }));
        }
        Ok(read_yes_or_no(answer)?
            .then(|| Reserve { replace: Holder::Booking(holder.id), ..request.clone() }))
    });
    Ok(changed?.flatten())
}

/// Lists the caller's bookings, and asks for any that they may change. One of those listed comes
/// back as it was in the list, since that is what the answer was about.
fn ask_booking(terminal: &Terminal, client: &Client) -> Result<Option<BookingView>> {
    let mine = ListBookings { mine: true, under_way: true, ..ListBookings::default() };
    let bookings = client.first(usize::MAX, &mine)?;
    report::line(&ride_tables::bookings().draw(&bookings, report::screen()));
    terminal.ask.until(&say!(ask_booking_id), None, |id| {
        let now = client.call(FindBooking { id: Some(id.parse()?), ..FindBooking::default() })?;
        Ok(bookings.iter().find(|listed| listed.id == now.id).cloned().unwrap_or(now))
    })
}

pub(super) fn cancel(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let Some(booking) = ask_booking(terminal, &client)? else { return Ok(()) };
    terminal.ask.confirm(&say!(
        ask_cancel_booking,
        passenger = &booking.passenger,
        trip = booking.trip_title()
    ))?;
    terminal.out.say(&rides::changes(&client.call(CancelBooking::as_shown(&booking))?.changes))
}

pub(super) fn change_seat(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let Some(booking) = ask_booking(terminal, &client)? else { return Ok(()) };
    let (vehicle, trip) = (booking.vehicle.clone(), Some(booking.trip));
    show_seat_map(&client.call(ShowSeatMap { vehicle, trip, to_book: false })?);
    let change = |seat: &str| {
        final_answer(client.call(Reseat::as_shown(&booking, seat.to_owned()))).map_err(|error| {
            match error.code {
                Code::SeatTaken => error.hint(msg!(choose_a_free_seat_or_exchange)),
                _ => error,
            }
        })
    };
    let Some(moved) = terminal.ask.until(&say!(ask_new_seat), None, change)? else { return Ok(()) };
    terminal.out.say(&rides::changes(&moved?.changes))
}

pub(super) fn exchange_seats(terminal: &Terminal) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let Some(one) = ask_booking(terminal, &client)? else { return Ok(()) };
    let trip = Some(one.trip);
    let manifest = client.call(ShowManifest { trip: one.trip })?;
    show_seat_map(&manifest);
    let find = |answer: &str| {
        let (seat, vehicle) =
            match answer.split_once(&format!(" {} ", say!(typed_before_a_vehicle))) {
                Some((seat, vehicle)) => (seat, Some(vehicle.to_owned())),
                None => (answer, one.vehicle.clone()),
            };
        client.call(FindBooking { id: None, vehicle, trip, seat: Some(seat.to_owned()) })
    };
    let elsewhere =
        manifest.trip.vehicles.iter().find(|number| Some(*number) != one.vehicle.as_ref());
    let question = match elsewhere {
        Some(number) => say!(ask_other_seat_or_vehicle, number),
        None => say!(ask_other_seat),
    };
    let Some(other) = ask.until(&question, None, find)? else { return Ok(()) };
    ask.confirm(&say!(ask_exchange_seats, one = &one.passenger, other = &other.passenger))?;
    let exchanged = client.call(Reseat {
        vehicle: other.vehicle,
        exchange: Holder::Booking(other.id),
        ..Reseat::as_shown(&one, other.seat.unwrap_or_default())
    })?;
    terminal.out.say(&rides::changes(&exchanged.changes))
}
