//! Format 1 let a trip that had left be moved into the future, with members and vehicles that had
//! been removed meanwhile. This does to such a trip what removing them would have done.

use std::collections::VecDeque;

use rusqlite::{Params, params};

use super::{title, zone};
use crate::club::{BookingId, TripId, VehicleId};
use crate::error::Result;
use crate::store::Tx;
use crate::words::capitalised;
use crate::zones::Zone;

const BY_THE_UPGRADE: &str = "when the club's file was upgraded";

struct Repair<'a> {
    tx: &'a Tx<'a>,
    trip: TripId,
    title: String,
}

/// A booking that is not cancelled.
struct Held {
    id: BookingId,
    passenger: String,
    whereabouts: String,
    vehicle: Option<VehicleId>,
    /// The passenger, or for a guest the member who booked, if they were removed.
    leaver: Option<String>,
}

pub(super) fn trips_brought_back(tx: &Tx) -> Result<()> {
    let zone = zone(tx)?.unwrap_or_else(Zone::utc);
    for trip in
        tx.all(sql!("migrations/002/trip_times/trips_to_repair"), [tx.now], |row| Ok(row.get(0)?))?
    {
        let repair = Repair { tx, trip, title: title(tx, trip, &zone)? };
        repair.cancel_removed_members()?;
        repair.drop_removed_vehicles()?;
        repair.seat_those_waiting()?;
    }
    Ok(())
}

impl Repair<'_> {
    fn cancel_removed_members(&self) -> Result<()> {
        for booking in self.bookings()? {
            if let Some(leaver) = &booking.leaver {
                self.cancel(&booking, &format!("{leaver} has left the club"))?;
            }
        }
        Ok(())
    }

    fn drop_removed_vehicles(&self) -> Result<()> {
        let vehicles: Vec<(VehicleId, String, bool)> = self.tx.all(
            sql!("migrations/002/trip_times/vehicles_of_trip"),
            [self.trip],
            |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)),
        )?;
        if !vehicles.is_empty() && vehicles.iter().all(|(.., is_removed)| *is_removed) {
            return self.cancel_trip();
        }
        for (vehicle, number, _) in vehicles.iter().rev().filter(|(.., is_removed)| *is_removed) {
            // Each goes to the front of the line, so the first to have booked goes last.
            for booking in self.bookings()?.iter().rev().filter(|it| it.vehicle == Some(*vehicle)) {
                self.run(sql!("migrations/002/trip_times/unseat"), params![booking.id, self.trip])?;
                let (held, why) = (&booking.whereabouts, format!("because {number} was removed"));
                let news =
                    format!("{} loses {held} and waits for another, {why}.", booking.passenger);
                self.record(booking.id, "unseated", &format!("from {held}, {why}"), &news)?;
            }
            self.run(sql!("migrations/002/trip_times/drop_vehicle"), params![self.trip, vehicle])?;
            self.revise(false, &format!("no longer has {number}, which was removed"))?;
        }
        Ok(())
    }

    fn cancel_trip(&self) -> Result<()> {
        for booking in self.bookings()? {
            self.cancel(&booking, "the trip has no vehicle left")?;
        }
        self.revise(true, "is cancelled, because its vehicles were removed")
    }

    /// A party that does not fit keeps its place.
    fn seat_those_waiting(&self) -> Result<()> {
        let mut free: VecDeque<(VehicleId, u32, u32, String)> = self
            .tx
            .all(sql!("migrations/002/trip_times/free_seats"), [self.trip], |row| {
                Ok((row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?))
            })?
            .into();
        let waiting: Vec<(BookingId, BookingId, String)> = self.tx.all(
            sql!("migrations/002/trip_times/waiting_by_party"),
            [self.trip],
            |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)),
        )?;
        for party in waiting.chunk_by(|one, other| one.1 == other.1) {
            if party.len() > free.len() {
                continue;
            }
            for ((id, _, passenger), place) in party.iter().zip(free.drain(..party.len())) {
                let (vehicle, row, column, seat) = place;
                self.run(
                    sql!("migrations/002/trip_times/seat"),
                    params![id, vehicle, row, column],
                )?;
                let news = format!("{passenger} leaves the waiting list and gets {seat}.");
                self.record(*id, "seated", &seat, &news)?;
            }
        }
        Ok(())
    }

    fn bookings(&self) -> Result<Vec<Held>> {
        self.tx.all(sql!("migrations/002/trip_times/bookings_of_trip"), [self.trip], |row| {
            Ok(Held {
                id: row.get(0)?,
                passenger: row.get(1)?,
                whereabouts: row.get(2)?,
                vehicle: row.get(3)?,
                leaver: row.get(4)?,
            })
        })
    }

    fn cancel(&self, booking: &Held, why: &str) -> Result<()> {
        let Held { id, passenger, whereabouts, .. } = booking;
        self.run(sql!("migrations/002/trip_times/cancel"), [id])?;
        let news =
            format!("The booking of {passenger} for {whereabouts} is cancelled, because {why}.");
        self.record(*id, "cancelled", &format!("{whereabouts}, because {why}"), &news)
    }

    /// Adds to the history, and tells the passenger and whoever booked.
    fn record(&self, booking: BookingId, action: &str, detail: &str, news: &str) -> Result<()> {
        let (now, detail) = (self.tx.now, format!("{detail} ({BY_THE_UPGRADE})"));
        self.run(
            sql!("migrations/002/trip_times/add_event"),
            params![booking, now, action, detail],
        )?;
        let notice = format!("{news} This is {}, changed {BY_THE_UPGRADE}.", self.title);
        self.run(sql!("migrations/002/trip_times/tell_of_booking"), params![booking, now, notice])
    }

    /// Tells whoever added the trip, and the admins.
    fn revise(&self, is_cancelled: bool, news: &str) -> Result<()> {
        let (trip, now) = (self.trip, self.tx.now);
        self.run(sql!("migrations/002/trip_times/revise_trip"), params![trip, now, is_cancelled])?;
        let notice =
            format!("{} {news}. It was changed {BY_THE_UPGRADE}.", capitalised(&self.title));
        self.run(sql!("migrations/002/trip_times/tell_organisers"), params![trip, now, notice])
    }

    fn run(&self, sql: &str, values: impl Params) -> Result<()> {
        self.tx.run(sql, values).map(drop)
    }
}
