//! Replacing one of a trip's vehicles.

use serde::Serialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::desk::Desk;
use super::find::vehicle_on;
use super::trips::{TripChange, joining_vehicle, organised_trip, welcome};
use crate::club::TripId;
use crate::club::booking::Booking;
use crate::club::seat::Seat;
use crate::error::{Error, Result};
use crate::service::Caller;
use crate::store::Access;
use crate::words::counted;

pub enum SwapConsent {
    /// Changes nothing, and shows what would happen.
    Preview,
    /// Goes ahead only if the outcome is still the `plan` of that preview.
    AsPreviewed(String),
    Whatever,
}

#[derive(Serialize, ToSchema)]
pub struct Swap {
    #[serde(flatten)]
    pub outcome: TripChange,
    /// Stands for who moves where.
    pub plan: String,
    /// False for a preview.
    pub done: bool,
}

impl Caller<'_> {
    pub fn swap_vehicle(
        &self,
        id: TripId,
        old: &str,
        new: &str,
        consent: &SwapConsent,
    ) -> Result<Swap> {
        let done = !matches!(consent, SwapConsent::Preview);
        self.transact(if done { Access::Write } else { Access::Rehearse }, |tx, actor| {
            let outcome = swap(Desk::new(tx, actor), id, old, new)?;
            let changes = outcome
                .changes
                .iter()
                .fold(Sha256::new(), |digest, change| digest.chain_update(&change.text));
            let plan = hex::encode(&changes.finalize()[..8]);
            if matches!(consent, SwapConsent::AsPreviewed(agreed) if *agreed != plan) {
                return Err(Error::conflict(
                    "The trip's bookings changed after the swap was shown, so it was not made.",
                )
                .hint("Start the swap again to see who would move now."));
            }
            Ok(Swap { outcome, plan, done })
        })
    }
}

fn swap(mut desk: Desk, id: TripId, old: &str, new: &str) -> Result<TripChange> {
    let tx = desk.tx;
    let trip = organised_trip(tx, desk.actor, id, "swap its vehicles")?;
    let (old, new) = (vehicle_on(tx, &trip, old)?, joining_vehicle(&desk, &trip, new)?);
    tx.replace_trip_vehicle(id, old.id, new.id)?;
    tx.revise_trip(&trip)?;
    let trip = tx.trip(id)?;
    // Those who had booked the new vehicle itself keep their seats in it.
    let mut notes = welcome(&mut desk, &trip, &new)?;

    let bookings = tx.bookings_of_trip(id, false)?;
    let in_old = |booking| Some((booking, Booking::seat_in(booking, old.id)?));
    let (riders, seats): (Vec<&Booking>, Vec<Seat>) = bookings.iter().filter_map(in_old).unzip();
    let places = tx.seat_plan(&trip)?.transfer(&seats, new.id);
    let (mut kept, mut unseated) = (0, Vec::new());
    for ((booking, seat), place) in riders.into_iter().zip(seats).zip(places) {
        match place {
            Some(place) if place.vehicle == new.id && place.seat == seat => {
                desk.change_vehicle(&trip, booking, place)?;
                kept += 1;
            }
            Some(place) => desk.reseat(&trip, booking, place)?,
            None => unseated.push(booking),
        }
    }
    desk.unseat(&trip, &unseated)?;
    desk.seat_those_waiting(&trip)?;
    if kept > 0 {
        notes.push(format!(
            "The same seat on {} goes to {}.",
            new.number,
            counted(kept, "passenger")
        ));
    }
    TripChange::of(desk, id, notes)
}
