//! What the choices of the Rides menu share.

use crate::catalogue::Message;
use crate::error::{Code, Result};
use crate::flows::asking::which_trip;
use crate::service::rides::{ListTrips, ListVehicles, Manifest, ShowSeatMap, ShowTrip, TripView};
use crate::terminal::{Client, Terminal, report};
use crate::text::ride_tables;
use crate::text::seat_map;

pub fn list_trips(terminal: &Terminal) -> Result<()> {
    let request = ListTrips { under_way: true, history: false };
    terminal.out.list(&ride_tables::trips(), |sink| terminal.client()?.list(&request, sink))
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

/// A no, or a trip that has changed, ends the asking: another answer would not mend it.
pub fn final_answer<T>(outcome: Result<T>) -> Result<Result<T>> {
    match outcome {
        Err(error) if !matches!(error.code, Code::Declined | Code::Stale) => Err(error),
        outcome => Ok(outcome),
    }
}

/// Part of a question, so it goes with the prompts.
pub fn show_seat_map(manifest: &Manifest) {
    report::line(&seat_map::draw(manifest, report::screen()));
}
