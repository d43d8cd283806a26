//! What the choices of the Rides menu share.

use super::choices::Test;
use super::questions::{not_a_choice, until_numbered};
use super::seat_picker::{Wanted, until_a_seat};
use crate::catalogue::Message;
use crate::club::stop::is_same_place;
use crate::error::{Code, Error, Result, quoted};
use crate::flows::asking::which_trip;
use crate::flows::outings::recall_called_off;
use crate::service::rides::{
    BookingView, FindBooking, ListBookings, ListCalledOff, ListTrips, ListVehicles, Manifest,
    ShowManifest, ShowSeatMap, ShowTrip, TripView,
};
use crate::terminal::{Client, Offer, Terminal, report};
use crate::text::{SCREEN_ROWS, ride_tables, rides, seat_map};

pub fn list_trips(terminal: &Terminal) -> Result<()> {
    let request = ListTrips { under_way: true, history: false };
    terminal.out.list(&ride_tables::trips(), |sink| terminal.client()?.list(&request, sink))?;
    recall_called_off(terminal, &terminal.quiet_client()?)
}

/// Asks only on a trip that has stops. `None` is the departure.
pub fn ask_stop(
    terminal: &Terminal,
    trip: &TripView,
    present: Option<&str>,
) -> Result<Option<String>> {
    let stops = trip.particulars.stops.iter().map(|stop| Some(stop.name.as_str()));
    let label = |stop| Some((rides::pick_up(trip, stop)?.1, stop));
    let choices = Vec::from_iter([None].into_iter().chain(stops).filter_map(label));
    let Some((default, _)) = choices.iter().find(|(_, stop)| *stop == present) else {
        return Ok(None);
    };
    let labels = Vec::from_iter(choices.iter().map(|(label, _)| label.clone()));
    let chosen = until_numbered(terminal, &say!(ask_stop), Some(default), &labels, |answer| {
        let is_meant = |((label, stop), number): &(&(String, Option<&str>), usize)| {
            let names = [Some(label.as_str()), stop.or(trip.from.as_deref())];
            answer == number.to_string()
                || names.iter().flatten().any(|it| is_same_place(it, answer))
        };
        let found = choices.iter().zip(1..).find(is_meant).map(|((_, stop), _)| *stop);
        found.ok_or_else(|| not_a_choice(answer, choices.iter().filter_map(|(_, stop)| *stop)))
    })?;
    Ok(chosen.flatten().map(str::to_owned))
}

/// Those ahead or under way, and then those that were called off.
pub fn trips_to_offer(terminal: &Terminal) -> Result<Vec<TripView>> {
    let client = terminal.client()?;
    let mut trips = client.first(SCREEN_ROWS, &ListTrips { under_way: true, history: false })?;
    trips.extend(client.first(SCREEN_ROWS, &ListCalledOff {})?);
    Ok(trips)
}

/// The full screen lists those that pass `test`. Any trip's number can be typed.
pub fn ask_trip(terminal: &Terminal, test: Test<TripView>) -> Result<Option<TripView>> {
    let (client, mut trips) = (terminal.client()?, Vec::new());
    match terminal.screen() {
        Some(_) => trips = trips_to_offer(terminal)?,
        None => list_trips(terminal)?,
    }
    trips.retain(test);
    let offers = trips.iter().map(trip_offer);
    terminal.ask.until_picked(&say!(ask_trip), None, offers, |id| {
        client.call(ShowTrip { trip: id.parse()? })
    })
}

pub fn trip_offer(trip: &TripView) -> Offer {
    Offer::answer(trip.id, rides::trip_in_brief(trip)).with_detail(rides::trip_state(trip))
}

pub fn booking_offer(booking: &BookingView) -> Offer {
    Offer::answer(booking.id, rides::place_in_brief(booking))
        .with_detail(say!(home_trip, trip = booking.trip_title()))
}

/// Lists `bookings`, and asks for the ID of any.
pub fn until_a_booking<T>(
    terminal: &Terminal,
    bookings: &[BookingView],
    accept: impl FnMut(&str) -> Result<T>,
) -> Result<Option<T>> {
    if terminal.screen().is_none() {
        report::line(&ride_tables::bookings().draw(bookings, report::screen()));
    }
    terminal.ask.until_picked(
        &terminal.worded(msg!(ask_booking_id), msg!(ask_which_booking)),
        None,
        bookings.iter().map(booking_offer),
        accept,
    )
}

/// Lists the caller's bookings, and asks for any that they may change. One of those listed comes
/// back as it was in the list, since that is what the answer was about.
pub fn ask_booking(terminal: &Terminal, test: Test<BookingView>) -> Result<Option<BookingView>> {
    let (client, mine) = (
        terminal.client()?,
        ListBookings { mine: true, under_way: true, ..ListBookings::default() },
    );
    let mut bookings = client.first(usize::MAX, &mine)?;
    bookings.retain(|booking| terminal.screen().is_none() || test(booking));
    until_a_booking(terminal, &bookings, |id| {
        let now = client.call(FindBooking { id: Some(id.parse()?), ..FindBooking::default() })?;
        Ok(bookings.iter().find(|listed| listed.id == now.id).cloned().unwrap_or(now))
    })
}

/// Picked on the map, or typed below it. `accept` gets the seat, which is empty for the first
/// free one, and its vehicle, which is `usual` unless another is meant.
pub fn until_seated<T>(
    terminal: &Terminal,
    (question, default, wanted): (&str, Option<&str>, Wanted),
    manifest: &Manifest,
    usual: Option<&str>,
    mut accept: impl FnMut(&str, Option<String>) -> Result<T>,
) -> Result<Option<T>> {
    if let Some(screen) = terminal.screen() {
        return until_a_seat(screen, manifest, wanted, |seat, vehicle| {
            accept(seat, Some(vehicle.to_owned()))
        })
        .map(Some);
    }
    report::line(&seat_map::draw(manifest, report::screen()));
    // `2B`, or `2B on B1`.
    terminal.ask.until(question, default, |answer| {
        let words = msg!(typed_before_a_vehicle).words_to_type();
        match words.iter().find_map(|word| answer.split_once(&format!(" {word} "))) {
            Some((seat, vehicle)) => accept(seat, Some(vehicle.to_owned())),
            None => accept(answer, usual.map(str::to_owned)),
        }
    })
}

/// The full screen suggests those that the reader manages, unless they are `on_the_trip`.
pub fn until_a_vehicle<T>(
    terminal: &Terminal,
    question: Message,
    on_the_trip: &[String],
    accept: impl FnMut(&str) -> Result<T>,
) -> Result<Option<T>> {
    let client = terminal.quiet_client()?;
    let offers = || {
        let theirs = client
            .first(SCREEN_ROWS, &ListVehicles {})?
            .into_iter()
            .filter(|it| it.can_manage && !on_the_trip.contains(&it.number));
        Ok(Vec::from_iter(theirs.map(|it| Offer::new("", rides::vehicle_in_brief(&it), it.number))))
    };
    let question = match terminal.screen() {
        Some(_) => question.for_terminal(),
        None => vehicle_question(&client, question)?,
    };
    terminal.ask.until_named(&question, None, offers, accept)
}

pub fn read_number(typed: &str) -> Result<u32> {
    typed.parse().map_err(|_| Error::invalid(msg!(not_a_whole_number, typed = quoted(typed))))
}

/// `Vehicle (B1, T1)`: a small club's vehicles are named in the question.
fn vehicle_question(client: &Client, question: Message) -> Result<String> {
    const MOST_NAMED: usize = 6;
    let numbers: Vec<String> = client
        .first(MOST_NAMED + 1, &ListVehicles {})?
        .into_iter()
        .map(|vehicle| vehicle.number)
        .collect();
    Ok(match numbers.len() {
        0 => say!(ask_among_no_vehicles, question),
        1..=MOST_NAMED => naming_vehicles(question, &numbers),
        _ => question.for_terminal(),
    })
}

pub fn naming_vehicles(question: Message, numbers: &[String]) -> String {
    say!(ask_among_vehicles, question, numbers = numbers.join(&say!(list_gap)))
}

/// The seats of its next trip. The full screen asks for the trip instead.
pub fn ask_vehicle(
    terminal: &Terminal,
    client: &Client,
    to_book: bool,
) -> Result<Option<Manifest>> {
    if terminal.screen().is_some() {
        let trip = ask_trip(terminal, |trip| trip.can_book)?;
        return trip.map(|trip| client.call(ShowManifest { trip: trip.id })).transpose();
    }
    until_a_vehicle(terminal, msg!(ask_vehicle), &[], |number| {
        let trip = which_trip(terminal, number)?;
        client.call(ShowSeatMap { vehicle: Some(number.to_owned()), trip, to_book })
    })
}

/// A no, a rule, or a trip that has changed ends the asking: another answer would not mend it.
pub fn final_answer<T>(outcome: Result<T>) -> Result<Result<T>> {
    match outcome {
        Err(error)
            if !matches!(
                error.code,
                Code::Declined | Code::Stale | Code::BookingClosed | Code::TooManySeats
            ) =>
        {
            Err(error)
        }
        outcome => Ok(outcome),
    }
}

/// An empty answer leaves a thing as it is, so `-` stands for none.
pub fn unless_cleared(answer: &str) -> &str {
    if answer == "-" { "" } else { answer }
}
