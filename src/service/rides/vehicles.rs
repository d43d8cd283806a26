use serde::Deserialize;
use utoipa::ToSchema;

use super::find::find_vehicle;
use super::views::{VehicleView, trip_title};
use crate::club::booking::Booking;
use crate::club::names::free_text;
use crate::club::seat::Layout;
use crate::club::trip::NEVER;
use crate::club::vehicle::VehicleKind;
use crate::error::{Code, Error, Result, quoted};
use crate::service::{Caller, Sink, collect};
use crate::words::counted;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewVehicle {
    pub kind: VehicleKind,
    pub number: String,
    /// A bus has 5 and a taxi 1, unless given.
    pub rows: Option<u32>,
    /// A bus has 4 and a taxi 1, unless given.
    pub columns: Option<u32>,
}

impl Caller<'_> {
    /// It comes with an undated trip, so that it can be booked at once.
    pub fn add_vehicle(&self, new: &NewVehicle) -> Result<VehicleView> {
        self.write(|tx, actor| {
            let number = free_text("A vehicle's number", &new.number)?;
            let usual = new.kind.usual_layout();
            let layout =
                Layout::new(new.rows.unwrap_or(usual.rows), new.columns.unwrap_or(usual.columns))?;
            let vehicle =
                tx.add_vehicle(&number, new.kind, layout, actor.id)?.ok_or_else(|| {
                    Error::new(
                        Code::AlreadyExists,
                        format!("The vehicle number {} is taken.", quoted(&number)),
                    )
                    .hint("Choose another. Case and spaces make no difference.")
                })?;
            tx.add_trip_vehicle(tx.add_trip(NEVER, None, None, actor.id)?.id, vehicle.id)?;
            VehicleView::of(tx, actor, &vehicle)
        })
    }

    /// For asking again before the other questions of a new trip.
    pub fn check_vehicle_can_join(&self, number: &str) -> Result<()> {
        self.read(|tx, actor| {
            find_vehicle(tx, number)?.must_be_managed_by(actor, "put it on a trip")
        })
    }

    pub fn vehicles(&self, sink: Sink<VehicleView>) -> Result<()> {
        self.read(|tx, caller| {
            tx.each_vehicle(&mut |vehicle| sink(VehicleView::of(tx, caller, &vehicle)?))
        })
    }

    /// It leaves the trips ahead, and a trip that has no other vehicle is cancelled.
    pub fn remove_vehicle(&self, number: &str) -> Result<VehicleView> {
        self.write(|tx, actor| {
            let vehicle = find_vehicle(tx, number)?;
            vehicle.must_be_managed_by(actor, "remove it")?;
            let trips =
                collect(usize::MAX, |sink| tx.each_trip_after(tx.now, Some(vehicle.id), sink))?;
            for mut trip in trips.into_iter().filter(|trip| !trip.cancelled) {
                let is_alone = trip.vehicles.len() == 1;
                let needs_it = |booking: &&Booking| is_alone || booking.is_in(vehicle.id);
                let bookings = tx.bookings_of_trip(trip.id, false)?.iter().filter(needs_it).count();
                if bookings > 0 {
                    let (bookings, trip) = (counted(bookings, "booking"), trip_title(tx, &trip)?);
                    return Err(Error::conflict(format!(
                        "The {vehicle} still has {bookings} on {trip}."
                    ))
                    .hint(
                        "Cancel them, or move them to another vehicle with `circolo trip swap`.",
                    ));
                }
                trip.cancelled = is_alone;
                if !is_alone {
                    tx.remove_trip_vehicle(trip.id, vehicle.id)?;
                }
                tx.revise_trip(&trip)?;
            }
            tx.mark_vehicle_removed(vehicle.id)?;
            VehicleView::of(tx, actor, &vehicle)
        })
    }
}
