//! What the choices of the Rides menu share.

use super::{not_a_choice, show_choices};
use crate::catalogue::Message;
use crate::club::stop::is_same_place;
use crate::error::{Code, Result};
use crate::flows::asking::which_trip;
use crate::flows::outings::recall_called_off;
use crate::service::rides::{ListTrips, ListVehicles, Manifest, ShowSeatMap, ShowTrip, TripView};
use crate::terminal::{Client, Terminal, report};
use crate::text::{ride_tables, rides, seat_map};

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
    show_choices(choices.iter().zip(1..).map(|((label, _), number)| (number.to_string(), label)));
    let chosen = terminal.ask.until(&say!(ask_stop), Some(default), |answer| {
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

pub fn ask_trip(terminal: &Terminal, client: &Client) -> Result<Option<TripView>> {
    list_trips(terminal)?;
    terminal.ask.until(&say!(ask_trip), None, |id| client.call(ShowTrip { trip: id.parse()? }))
}

/// `Vehicle (B1, T1)`: a small club's vehicles are named in the question.
pub fn vehicle_question(client: &Client, question: Message) -> Result<String> {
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

pub fn ask_vehicle(
    terminal: &Terminal,
    client: &Client,
    to_book: bool,
) -> Result<Option<Manifest>> {
    terminal.ask.until(&vehicle_question(client, msg!(ask_vehicle))?, None, |number| {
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

/// Part of a question, so it goes with the prompts.
pub fn show_seat_map(manifest: &Manifest) {
    report::line(&seat_map::draw(manifest, report::screen()));
}

/// Reads `2B`, or `2B on B1` for a vehicle other than `usual`.
pub fn seat_and_vehicle(answer: &str, usual: Option<String>) -> (&str, Option<String>) {
    match answer.split_once(&format!(" {} ", say!(typed_before_a_vehicle))) {
        Some((seat, vehicle)) => (seat, Some(vehicle.to_owned())),
        None => (answer, usual),
    }
}

/// An empty answer leaves a thing as it is, so `-` stands for none.
pub fn unless_cleared(answer: &str) -> &str {
    if answer == "-" { "" } else { answer }
}
