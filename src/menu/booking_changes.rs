//! Cancelling and changing bookings by question and answer.

use super::ride_questions::{
    ask_stop, final_answer, unless_cleared, until_a_booking, until_seated,
};
use super::seat_picker::Wanted;
use crate::catalogue::Arg;
use crate::club::names::{Field, optional_text};
use crate::error::{Code, Result};
use crate::flows::booking::agreed_cancellation;
use crate::service::rides::{
    Admit, AmendBooking, BookingView, CancelBooking, FindBooking, Holder, ListBookings, Reseat,
    ShowManifest, ShowSeatMap, ShowTrip, TripView,
};
use crate::terminal::{Client, Terminal};
use crate::text::rides;

pub(super) fn cancel(terminal: &Terminal, booking: &BookingView) -> Result<()> {
    let client = terminal.client()?;
    terminal.ask.confirm(&say!(
        ask_cancel_booking,
        passenger = &booking.passenger,
        trip = booking.trip_title()
    ))?;
    let change = agreed_cancellation(terminal, &client, &CancelBooking::as_shown(booking))?;
    terminal.out.say(&rides::changes(&change.changes))
}

pub(super) fn change_seat(terminal: &Terminal, booking: &BookingView) -> Result<()> {
    let client = terminal.client()?;
    let (vehicle, trip) = (booking.vehicle.clone(), Some(booking.trip));
    let manifest = match terminal.screen() {
        Some(_) => client.call(ShowManifest { trip: booking.trip })?,
        None => client.call(ShowSeatMap { vehicle, trip, to_book: false })?,
    };
    let change = |seat: &str, vehicle| {
        final_answer(client.call(Reseat { vehicle, ..Reseat::as_shown(booking, seat.to_owned()) }))
            .map_err(|error| match error.code {
                Code::SeatTaken => error.hint(msg!(choose_a_free_seat_or_exchange)),
                _ => error,
            })
    };
    let Some(moved) =
        until_seated(terminal, (&say!(ask_new_seat), None, Wanted::Free), &manifest, None, change)?
    else {
        return Ok(());
    };
    terminal.out.say(&rides::changes(&moved?.changes))
}

pub(super) fn exchange_seats(terminal: &Terminal, one: &BookingView) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let trip = Some(one.trip);
    let manifest = client.call(ShowManifest { trip: one.trip })?;
    let find = |seat: &str, vehicle| {
        client.call(FindBooking { id: None, vehicle, trip, seat: Some(seat.to_owned()) })
    };
    let elsewhere =
        manifest.trip.vehicles.iter().find(|number| Some(*number) != one.vehicle.as_ref());
    let question = match elsewhere {
        Some(number) => say!(ask_other_seat_or_vehicle, number),
        None => say!(ask_other_seat),
    };
    let Some(other) = until_seated(
        terminal,
        (&question, None, Wanted::Taken),
        &manifest,
        one.vehicle.as_deref(),
        find,
    )?
    else {
        return Ok(());
    };
    ask.confirm(&say!(ask_exchange_seats, one = &one.passenger, other = &other.passenger))?;
    let exchanged = client.call(Reseat {
        vehicle: other.vehicle,
        exchange: Holder::Booking(other.id),
        ..Reseat::as_shown(one, other.seat.unwrap_or_default())
    })?;
    terminal.out.say(&rides::changes(&exchanged.changes))
}

/// The booking, and all who were booked with it.
fn party_of(client: &Client, one: &BookingView) -> Result<Vec<BookingView>> {
    let on_its_trip = ListBookings { trip: Some(one.trip), ..ListBookings::default() };
    let mut bookings = client.first(usize::MAX, &on_its_trip)?;
    bookings.retain(|booking| booking.party == one.party);
    Ok(bookings)
}

fn ask_for_the_party(terminal: &Terminal, party: &[BookingView]) -> Result<bool> {
    Ok(party.len() > 1 && terminal.ask.yes_or_no(&say!(ask_whole_party, count = party.len()))?)
}

pub(super) fn cancel_party(terminal: &Terminal, booking: &BookingView) -> Result<()> {
    let client = terminal.client()?;
    let passenger = Arg::all(party_of(&client, booking)?.iter().map(rides::passenger_label));
    terminal.ask.confirm(&say!(ask_cancel_booking, passenger, trip = booking.trip_title()))?;
    let request = CancelBooking { party: true, ..CancelBooking::as_shown(booking) };
    terminal.out.say(&rides::booking_change(&agreed_cancellation(terminal, &client, &request)?))
}

pub(super) fn amend(terminal: &Terminal, booking: &BookingView) -> Result<()> {
    let client = terminal.client()?;
    let trip = client.call(ShowTrip { trip: booking.trip })?;
    let stop = ask_stop(terminal, &trip, booking.stop.as_deref())?.unwrap_or_default();
    let read_note = |typed: &str| {
        optional_text(Field::Note, unless_cleared(typed)).map(Option::unwrap_or_default)
    };
    let question = say!(
        ask_new_note,
        note = booking.note.as_deref().unwrap_or_default(),
        has_one = booking.note.is_some()
    );
    let note = terminal.ask.until(&question, None, read_note)?;
    let party = ask_for_the_party(terminal, &party_of(&client, booking)?)?;
    let (id, stop, revision) = (booking.id, Some(stop), Some(trip.revision));
    let change = client.call(AmendBooking { id, stop, note, party, revision })?;
    terminal.out.say(&rides::booking_change(&change))
}

pub(super) fn admit(terminal: &Terminal, trip: &TripView) -> Result<()> {
    let client = terminal.client()?;
    let manifest = client.call(ShowManifest { trip: trip.id })?;
    if manifest.waiting.is_empty() {
        return terminal.out.say(&say!(list_has_no_reservations));
    }
    let find = |id: &str| {
        let (id, trip) = (Some(id.parse()?), Some(trip.id));
        client.call(FindBooking { id, trip, ..FindBooking::default() })
    };
    let Some(booking) = until_a_booking(terminal, &manifest.waiting, find)? else { return Ok(()) };
    let waiting = manifest.waiting.iter().filter(|other| other.party == booking.party);
    let party = ask_for_the_party(terminal, &Vec::from_iter(waiting.cloned()))?;
    let seat_them = |seat: &str, vehicle| {
        let seat = Some(seat.to_owned()).filter(|seat| !seat.is_empty());
        let (id, revision) = (booking.id, Some(trip.revision));
        match client.call(Admit { id, vehicle, seat, party, revision, replace: Holder::Nobody }) {
            Err(error) if matches!(error.code, Code::InvalidInput | Code::SeatTaken) => {
                Err(error.hint(msg!(choose_a_free_seat, is_typed = true)))
            }
            outcome => Ok(outcome),
        }
    };
    let Some(seated) = until_seated(
        terminal,
        (&say!(ask_seat), Some(""), Wanted::Free),
        &manifest,
        None,
        seat_them,
    )?
    else {
        return Ok(());
    };
    terminal.out.say(&rides::booking_change(&seated?))
}
