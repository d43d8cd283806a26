//! Format 1 let a trip that had left be moved into the future, with members and vehicles that had
//! been removed meanwhile. This does to such a trip what removing them would have done.

use std::collections::VecDeque;

use rusqlite::{Params, params};

use super::{RECORD, journey, zone};
use crate::club::booking::Whereabouts;
use crate::club::seat::Place;
use crate::club::{BookingId, MemberId, TripId, VehicleId};
use crate::error::Result;
use crate::journal::{BookingEvent, Cause, Deed, Event, Journey};
use crate::store::Tx;
use crate::store::bookings::place;
use crate::zones::Zone;

struct Repair<'a> {
    tx: &'a Tx<'a>,
    trip: TripId,
    journey: Journey,
    /// Each line of a booking's history names someone, so the first admin stands for the club.
    actor: Option<MemberId>,
}

/// A booking that is not cancelled.
struct Held {
    id: BookingId,
    place: Option<Place>,
    /// The passenger, or for a guest the member who booked, if they were removed.
    leaver: Option<MemberId>,
}

pub(super) fn trips_brought_back(tx: &Tx) -> Result<()> {
    let zone = zone(tx)?.unwrap_or_else(Zone::utc);
    let actor = tx.one(sql!("migrations/002/trip_times/first_admin"), [], |row| Ok(row.get(0)?))?;
    for trip in
        tx.all(sql!("migrations/002/trip_times/trips_to_repair"), [tx.now], |row| Ok(row.get(0)?))?
    {
        let repair = Repair { tx, trip, journey: journey(tx, trip, &zone)?, actor };
        repair.cancel_removed_members()?;
        repair.drop_removed_vehicles()?;
        repair.seat_those_waiting()?;
    }
    Ok(())
}

impl Repair<'_> {
    fn cancel_removed_members(&self) -> Result<()> {
        for booking in self.bookings()? {
            if let Some(leaver) = booking.leaver {
                self.cancel(&booking, Cause::MemberLeft(leaver))?;
            }
        }
        Ok(())
    }

    fn drop_removed_vehicles(&self) -> Result<()> {
        let trip = self.trip;
        let vehicles: Vec<(VehicleId, bool)> =
            self.tx.all(sql!("migrations/002/trip_times/vehicles_of_trip"), [trip], |row| {
                Ok((row.get("id")?, row.get("removed")?))
            })?;
        if !vehicles.is_empty() && vehicles.iter().all(|(_, is_removed)| *is_removed) {
            return self.cancel_trip();
        }
        for &(vehicle, _) in vehicles.iter().rev().filter(|(_, is_removed)| *is_removed) {
            // Each goes to the front of the line, so the first to have booked goes last.
            for booking in self.bookings()?.iter().rev() {
                if let Some(from) = booking.place.filter(|place| place.vehicle == vehicle) {
                    self.run(sql!("migrations/002/trip_times/unseat"), params![booking.id, trip])?;
                    self.record(booking.id, Deed::Stranded { from })?;
                }
            }
            self.run(sql!("migrations/002/trip_times/drop_vehicle"), params![trip, vehicle])?;
            let journey = self.journey.clone();
            self.revise(false, &Event::UpgradeDroppedVehicle { trip, journey, vehicle })?;
        }
        Ok(())
    }

    fn cancel_trip(&self) -> Result<()> {
        for booking in self.bookings()? {
            self.cancel(&booking, Cause::NoVehicleLeft)?;
        }
        self.revise(
            true,
            &Event::UpgradeCancelledTrip { trip: self.trip, journey: self.journey.clone() },
        )
    }

    /// A party that does not fit keeps its place.
    fn seat_those_waiting(&self) -> Result<()> {
        let free = self.tx.all(sql!("migrations/002/trip_times/free_seats"), [self.trip], place)?;
        let mut free = VecDeque::from_iter(free.into_iter().flatten());
        let waiting: Vec<(BookingId, BookingId)> = self.tx.all(
            sql!("migrations/002/trip_times/waiting_by_party"),
            [self.trip],
            |row| Ok((row.get("id")?, row.get("party")?)),
        )?;
        for party in waiting.chunk_by(|one, other| one.1 == other.1) {
            if party.len() > free.len() {
                continue;
            }
            for ((id, _), place) in party.iter().zip(free.drain(..party.len())) {
                self.run(
                    sql!("migrations/002/trip_times/seat"),
                    params![id, place.vehicle, place.seat.row, place.seat.column],
                )?;
                self.record(*id, Deed::Seated { seat: place, split: false })?;
            }
        }
        Ok(())
    }

    fn bookings(&self) -> Result<Vec<Held>> {
        self.tx.all(sql!("migrations/002/trip_times/bookings_of_trip"), [self.trip], |row| {
            Ok(Held { id: row.get("id")?, place: place(row)?, leaver: row.get("leaver")? })
        })
    }

    fn cancel(&self, booking: &Held, cause: Cause) -> Result<()> {
        self.run(sql!("migrations/002/trip_times/cancel"), [booking.id])?;
        let from = booking.place.map_or(Whereabouts::InLine(None), Whereabouts::Seat);
        self.record(booking.id, Deed::Cancelled { from, cause: Some(cause) })
    }

    /// Adds to the history, and tells the passenger and whoever booked.
    fn record(&self, booking: BookingId, deed: Deed) -> Result<()> {
        let (trip, journey) = (self.trip, Some(self.journey.clone()));
        let event = Event::Booking(BookingEvent { deed, booking, trip, journey, upgrade: true });
        let event = self.tx.record_with(RECORD, self.actor, &event)?;
        self.run(sql!("migrations/002/trip_times/tell_of_booking"), params![booking, event])
    }

    /// Tells whoever added the trip, and the admins.
    fn revise(&self, is_cancelled: bool, event: &Event) -> Result<()> {
        let (trip, now) = (self.trip, self.tx.now);
        self.run(sql!("migrations/002/trip_times/revise_trip"), params![trip, now, is_cancelled])?;
        let event = self.tx.record_with(RECORD, None, event)?;
        self.run(sql!("migrations/002/trip_times/tell_organisers"), params![trip, event])
    }

    fn run(&self, sql: &str, values: impl Params) -> Result<()> {
        self.tx.run(sql, values).map(drop)
    }
}
