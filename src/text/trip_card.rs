//! All that a trip says: its times, its rules and its description.

use super::Screen;
use super::cash::{prices, takings};
use super::rides::{called_off, room};
use crate::catalogue::{Arg, Message};
use crate::club::time::LocalTime;
use crate::service::rides::{BookingWindow, TripView};

pub fn draw(trip: &TripView, screen: Screen) -> String {
    let vehicles = Arg::all(&trip.vehicles);
    let heading = match trip.cancelled {
        true => called_off(trip),
        false => say!(card_heading, trip = trip.title(), vehicles, room = room(trip)),
    };
    let offers = trip.offers.iter().map(|offer| {
        msg!(card_offer, name = &offer.owner_name, number = &offer.vehicle, seats = offer.seats)
    });
    let rules =
        Message::lines(rules(trip).into_iter().chain(offers).chain(takings(trip))).for_terminal();
    let about = trip.particulars.about.iter().flat_map(|about| about.lines());
    let about = Vec::from_iter(about.map(|line| screen.wrap(line))).join("\n");
    let parts = [heading, timetable(trip), rules, about];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n\n")
}

/// Nothing, if the heading says it all.
fn timetable(trip: &TripView) -> String {
    let line = |at: LocalTime, place: &str| format!("  {}", say!(card_call, at, place));
    let particulars = &trip.particulars;
    let stops = particulars.stops.iter().map(|stop| line(stop.at, &stop.name));
    let later = Vec::from_iter(stops.chain(particulars.back.map(|at| line(at, &say!(the_return)))));
    let from = trip.from.clone().unwrap_or_else(|| say!(the_departure));
    let first = trip.at.filter(|_| !later.is_empty()).map(|at| line(at, &from));
    Vec::from_iter(first.into_iter().chain(later)).join("\n")
}

/// Those that still matter.
pub fn rules(trip: &TripView) -> Vec<Message> {
    let (particulars, is_closed) = (&trip.particulars, trip.booking == BookingWindow::Closed);
    if trip.cancelled || trip.left {
        return Vec::new();
    }
    let opens = particulars.opens.filter(|_| trip.booking == BookingWindow::NotYetOpen);
    let sentences = [
        opens.map(|at| msg!(rule_opens, at)),
        particulars.closes.map(|at| msg!(rule_closes, at, is_closed)),
        particulars.most_seats.filter(|_| !is_closed).map(|most| msg!(rule_most_seats, most)),
        particulars.guests_from.filter(|_| !is_closed).map(|at| msg!(rule_guests_from, at)),
        trip.holding.then_some(msg!(rule_holding)),
    ];
    prices(trip).into_iter().chain(sentences.into_iter().flatten()).collect()
}
