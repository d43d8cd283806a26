//! Refusing a request that was made of something which has changed since.

use std::fmt::Display;

use super::titles::trip_title;
use crate::catalogue::{Arg, Message};
use crate::club::TripId;
use crate::club::booking::Booking;
use crate::club::trip::Trip;
use crate::club::vehicle::number_key;
use crate::error::{Code, Error, Result};
use crate::store::Tx;

/// A booking as it was shown. What is absent is not compared.
pub(super) struct Seen<'a> {
    pub trip: Option<TripId>,
    /// The trip's.
    pub revision: Option<i64>,
    /// `waiting`, or like `2B on B1`.
    pub place: Option<&'a str>,
}

/// What the API takes for a seat and its vehicle's number. It is the same in every language.
pub(super) fn place_token(place: Option<(impl Display, &String)>) -> String {
    place.map_or_else(|| "waiting".to_owned(), |(seat, vehicle)| format!("{seat} on {vehicle}"))
}

pub(super) fn stale(news: Message) -> Error {
    Error::new(Code::Stale, news).hint(msg!(stale_look_again))
}

pub(super) fn must_be_at(tx: &Tx, trip: &Trip, revision: Option<i64>) -> Result<()> {
    if revision.is_none_or(|revision| revision == trip.revision) {
        return Ok(());
    }
    let numbers = Arg::all(trip.vehicles.iter().map(|vehicle| &vehicle.number));
    Err(stale(msg!(stale_trip_and_vehicles, trip = trip_title(tx, trip)?, numbers)))
}

impl Seen<'_> {
    pub(super) fn must_match(&self, tx: &Tx, trip: &Trip, booking: &Booking) -> Result<()> {
        let place =
            place_token(booking.place.map(|place| place.seat).zip(booking.vehicle_number.as_ref()));
        if self.trip.is_some_and(|seen| seen != trip.id)
            || self.place.is_some_and(|seen| number_key(seen) != number_key(&place))
        {
            let (place, trip) = (booking.place_title(), trip_title(tx, trip)?);
            return Err(stale(msg!(stale_booking, passenger = &booking.passenger, place, trip)));
        }
        must_be_at(tx, trip, self.revision)
    }
}
