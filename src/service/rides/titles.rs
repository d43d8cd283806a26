//! A trip as the club's clocks show it.

use crate::catalogue::Message;
use crate::club::time::LocalTime;
use crate::club::trip::Trip;
use crate::error::Result;
use crate::journal::Journey;
use crate::store::Tx;

pub(super) fn departure(tx: &Tx, trip: &Trip) -> Result<Option<LocalTime>> {
    trip.at().map(|at| tx.local(at)).transpose()
}

pub(super) fn journey(tx: &Tx, trip: &Trip) -> Result<Journey> {
    Ok(Journey::new(trip, departure(tx, trip)?))
}

pub(super) fn trip_title(tx: &Tx, trip: &Trip) -> Result<Message> {
    Ok(journey(tx, trip)?.title(trip.id))
}
