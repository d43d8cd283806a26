//! Refusing a request that was made of something which has changed since.

use super::views::trip_title;
use crate::club::TripId;
use crate::club::booking::Booking;
use crate::club::trip::Trip;
use crate::club::vehicle::number_key;
use crate::error::{Code, Error, Result};
use crate::store::Tx;
use crate::words::joined;

/// A booking as it was shown. What is absent is not compared.
#[derive(Clone, Default)]
pub struct Seen {
    pub trip: Option<TripId>,
    /// The trip's.
    pub revision: Option<i64>,
    /// `waiting`, or like `2B on B1`.
    pub place: Option<String>,
}

pub(super) const WAITING: &str = "waiting";

pub(super) fn stale(news: String) -> Error {
    Error::new(Code::Stale, news).hint("Nothing was changed. Look again, then decide.")
}

pub(super) fn must_be_at(tx: &Tx, trip: &Trip, revision: Option<i64>) -> Result<()> {
    if revision.is_none_or(|revision| revision == trip.revision) {
        return Ok(());
    }
    Err(stale(format!(
        "The trip has changed meanwhile: it is now {}, with {}.",
        trip_title(tx, trip)?,
        joined(trip.vehicles.iter().map(|vehicle| &vehicle.number), "and")
    )))
}

impl Seen {
    pub(super) fn must_match(&self, tx: &Tx, trip: &Trip, booking: &Booking) -> Result<()> {
        let place = booking.seat_name().unwrap_or_else(|| WAITING.to_owned());
        if self.trip.is_some_and(|seen| seen != trip.id)
            || self.place.as_ref().is_some_and(|seen| number_key(seen) != number_key(&place))
        {
            return Err(stale(format!(
                "The booking has changed meanwhile: {} now has {}, on {}.",
                booking.passenger,
                booking.whereabouts(),
                trip_title(tx, trip)?
            )));
        }
        must_be_at(tx, trip, self.revision)
    }
}
