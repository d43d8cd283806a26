//! An organiser's changes that ask first.

use super::asking::asking_first;
use crate::error::Result;
use crate::service::rides::{
    AddTrip, CancelTrip, CopyTrip, EditTrip, ExtendTrip, ListCalledOff, OfferCar, RemoveVehicle,
    ReopenTrip, TripChange, TripView,
};
use crate::terminal::{Client, Terminal, report};
use crate::text::rides::Done;
use crate::text::{Format, ride_tables, rides};

pub fn agreed_trip(terminal: &Terminal, client: &Client, new: &AddTrip) -> Result<TripChange> {
    asking_first(terminal, |agreed| client.call(AddTrip { agreed, ..new.clone() }))
        .inspect(|added| report::warnings(&added.warnings))
}

pub fn agreed_extension(
    terminal: &Terminal,
    client: &Client,
    extension: &ExtendTrip,
) -> Result<TripChange> {
    asking_first(terminal, |agreed| client.call(ExtendTrip { agreed, ..extension.clone() }))
        .inspect(|extended| report::warnings(&extended.warnings))
}

pub fn edit_trip(terminal: &Terminal, client: &Client, edit: EditTrip) -> Result<()> {
    print_change(terminal, Done::Changed, &client.call(edit)?)
}

pub fn reopen_trip(terminal: &Terminal, client: &Client, request: ReopenTrip) -> Result<()> {
    print_change(terminal, Done::Reopened, &client.call(request)?)
}

fn print_change(terminal: &Terminal, done: Done, change: &TripChange) -> Result<()> {
    report::warnings(&change.warnings);
    terminal.out.one(change, |_| rides::trip_change(done, change))
}

pub fn copy_trip(terminal: &Terminal, client: &Client, request: &CopyTrip) -> Result<()> {
    let copies =
        asking_first(terminal, |agreed| client.call(CopyTrip { agreed, ..request.clone() }))?;
    copies.iter().for_each(|copy| report::warnings(&copy.warnings));
    let (trips, columns) = (Vec::from_iter(copies.iter().map(|it| &it.trip)), ride_tables::trips());
    terminal.out.whole(&columns, trips.iter().copied(), |screen| columns.draw(&trips, screen))
}

pub fn offer_car(terminal: &Terminal, client: &Client, offer: OfferCar) -> Result<()> {
    let (number, withdrawn) = (offer.vehicle.clone(), offer.withdraw);
    let trip = client.call(offer)?;
    terminal.out.one(&trip, |_| rides::offer(&number, withdrawn, &trip))
}

/// People, but not scripts, are reminded of the cancelled trips that a list leaves out.
pub fn recall_called_off(terminal: &Terminal, client: &Client) -> Result<()> {
    if terminal.out.format == Format::Table {
        for trip in client.first(usize::MAX, &ListCalledOff {})? {
            report::notice(&rides::called_off(&trip));
        }
    }
    Ok(())
}

/// Cancels the trip as it is in `trip`, with no more bookings than the question named.
pub fn cancel_trip(
    terminal: &Terminal,
    client: &Client,
    trip: &TripView,
    reason: Option<String>,
) -> Result<()> {
    let mut request = CancelTrip { trip: trip.id, reason, ..CancelTrip::default() };
    if !terminal.ask.is_answered_yes() {
        let bookings = trip.booked + trip.waiting;
        if trip.can_manage && bookings > 0 {
            terminal.ask.confirm(&say!(ask_cancel_trip, trip = trip.title(), bookings))?;
        }
        (request.revision, request.bookings) = (Some(trip.revision), Some(bookings));
    }
    let change = client.call(request)?;
    terminal.out.one(&change, |_| rides::trip_cancelled(&change))
}

pub fn remove_vehicle(terminal: &Terminal, client: &Client, number: &str) -> Result<()> {
    let removal = asking_first(terminal, |agreed| {
        client.call(RemoveVehicle { number: number.to_owned(), agreed })
    })?;
    report::warnings(&removal.warnings);
    terminal.out.one(&removal, |_| rides::vehicle_removed(&removal))
}
