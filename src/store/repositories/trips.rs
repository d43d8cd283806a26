use std::ops::ControlFlow;

use rusqlite::params;

use super::members::member_ids;
use super::vehicles::vehicle;
use crate::club::time::Timestamp;
use crate::club::trip::{NEVER, Trip, UNDER_WAY_FOR};
use crate::club::{MemberId, TripId, VehicleId};
use crate::error::Result;
use crate::store::{Row, Sink, Tx};

impl Tx<'_> {
    fn read_trip(&self, row: &Row) -> Result<Trip> {
        let id = row.get("id")?;
        Ok(Trip {
            id,
            departs: row.get("departs")?,
            from: row.get("origin")?,
            to: row.get("destination")?,
            organisers: member_ids(row.get_ref("organisers")?)
                .unwrap_or(vec![row.get("added_by")?]),
            approved: row.get("approved")?,
            revision: row.get("revision")?,
            changed_at: row.get("changed_at")?,
            cancelled: row.get::<_, Option<Timestamp>>("cancelled_at")?.is_some(),
            taken_over_by: row.get("taken_over_by")?,
            vehicles: self.all(sql!("vehicles/of_trip"), [id], vehicle)?,
        })
    }

    /// The trip has no vehicles yet. An admin's is approved.
    pub fn add_trip(
        &self,
        departs: Timestamp,
        from: Option<&str>,
        to: Option<&str>,
        by: MemberId,
    ) -> Result<Trip> {
        self.trip(TripId(
            self.insert(sql!("trips/insert"), params![departs, from, to, by, self.now])?,
        ))
    }

    pub fn trip(&self, id: TripId) -> Result<Trip> {
        self.one(sql!("trips/by_id"), [id], |row| self.read_trip(row))
    }

    pub fn trip_by_id(&self, id: TripId) -> Result<Option<Trip>> {
        self.first(sql!("trips/by_id"), [id], |row| self.read_trip(row))
    }

    /// Earliest first, cancelled ones too; those of one vehicle, if it is given.
    pub fn each_trip_after(
        &self,
        time: Timestamp,
        vehicle: Option<VehicleId>,
        sink: Sink<Trip>,
    ) -> Result<()> {
        let read = |row: &Row| self.read_trip(row);
        match vehicle {
            Some(vehicle) => {
                self.each(sql!("trips/of_vehicle_after"), params![vehicle, time], read, sink)
            }
            None => self.each(sql!("trips/after"), [time], read, sink),
        }
    }

    /// Latest first.
    pub fn each_trip_under_way(&self, vehicle: VehicleId, sink: Sink<Trip>) -> Result<()> {
        let values = params![vehicle, self.now - UNDER_WAY_FOR, self.now];
        self.each(sql!("trips/of_vehicle_under_way"), values, |row| self.read_trip(row), sink)
    }

    pub fn each_trip_latest_first(&self, vehicle: VehicleId, sink: Sink<Trip>) -> Result<()> {
        self.each(sql!("trips/of_vehicle_latest_first"), [vehicle], |row| self.read_trip(row), sink)
    }

    /// Saves all but the vehicles, as a new revision.
    pub fn revise_trip(&self, trip: &Trip) -> Result<()> {
        let cancelled_at = trip.cancelled.then_some(self.now);
        let values = params![
            trip.id,
            trip.departs,
            trip.from,
            trip.to,
            cancelled_at,
            trip.taken_over_by,
            self.now
        ];
        self.run(sql!("trips/update"), values).map(drop)
    }

    /// Passengers and calendars need not know, so it is no new revision.
    pub fn set_organisers(&self, id: TripId, organisers: &[MemberId]) -> Result<()> {
        let list = serde_json::to_string(organisers).unwrap_or_default();
        self.run(sql!("trips/set_organisers"), params![id, list]).map(drop)
    }

    pub fn set_approved(&self, id: TripId, approved: bool) -> Result<()> {
        self.run(sql!("trips/set_approved"), params![id, approved]).map(drop)
    }

    /// Earliest first, those whose time `is_wanted`.
    pub fn dated_trips_after(
        &self,
        time: Timestamp,
        is_wanted: impl Fn(Timestamp) -> bool,
    ) -> Result<Vec<TripId>> {
        let mut ids = Vec::new();
        let read = |row: &Row| Ok((row.get("id")?, row.get("departs")?));
        self.each(sql!("trips/times_between"), [time, NEVER], read, &mut |(id, departs)| {
            ids.extend(is_wanted(departs).then_some::<TripId>(id));
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(ids)
    }

    /// As a new revision.
    pub fn retime_trip(&self, id: TripId, departs: Timestamp) -> Result<()> {
        self.run(sql!("trips/retime"), params![id, departs, self.now]).map(drop)
    }

    /// Whether a removed vehicle, a removed member or a guest of theirs is on it.
    pub fn carries_the_removed(&self, id: TripId) -> Result<bool> {
        self.one(sql!("trips/carries_the_removed"), [id], |row| Ok(row.get(0)?))
    }

    /// `None` for a trip from format 1.
    pub fn calendar_key(&self, id: TripId) -> Result<Option<String>> {
        self.one(sql!("trips/calendar_key"), [id], |row| Ok(row.get(0)?))
    }

    pub fn highest_trip_revision(&self) -> Result<i64> {
        self.one(sql!("trips/highest_revision"), [], |row| Ok(row.get(0)?))
    }

    pub fn add_trip_vehicle(&self, trip: TripId, vehicle: VehicleId) -> Result<()> {
        self.run(sql!("trips/add_vehicle"), params![trip, vehicle]).map(drop)
    }

    pub fn replace_trip_vehicle(&self, trip: TripId, old: VehicleId, new: VehicleId) -> Result<()> {
        self.run(sql!("trips/replace_vehicle"), params![trip, old, new]).map(drop)
    }

    pub fn remove_trip_vehicle(&self, trip: TripId, vehicle: VehicleId) -> Result<()> {
        self.run(sql!("trips/remove_vehicle"), params![trip, vehicle]).map(drop)
    }
}
