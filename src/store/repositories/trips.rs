use std::ops::ControlFlow;

use rusqlite::params;

use super::members::member_ids;
use super::vehicles::vehicle;
use crate::club::fares::Fares;
use crate::club::particulars::Particulars;
use crate::club::time::Timestamp;
use crate::club::trip::{NEVER, Trip, UNDER_WAY_FOR};
use crate::club::{MemberId, TripId, VehicleId};
use crate::error::{Error, Result};
use crate::store::{Row, Sink, Tx, errors};

fn particulars(row: &Row) -> Result<Particulars> {
    let stops = row.get::<_, Option<String>>("stops")?.map(|stops| serde_json::from_str(&stops));
    Ok(Particulars {
        title: row.get("title")?,
        about: row.get("about")?,
        stops: stops.unwrap_or(Ok(Vec::new())).map_err(|_| errors::damaged(msg!(damage_stops)))?,
        back: row.get("back")?,
        opens: row.get("opens")?,
        closes: row.get("closes")?,
        most_seats: row.get("most_seats")?,
        guests_from: row.get("guests_from")?,
        hold_for_queue: row.get("hold_for_queue")?,
        fares: Fares {
            member: row.get("member_fare")?,
            guest: row.get("guest_fare")?,
            child: row.get("child_fare")?,
        },
        free_until: row.get("free_until")?,
    })
}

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
            particulars: particulars(row)?,
            holding: row.get("holding")?,
            reason: row.get("cancel_reason")?,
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

    /// For an ID from a request, which may be no trip's.
    pub fn requested_trip(&self, id: TripId) -> Result<Trip> {
        self.first(sql!("trips/by_id"), [id], |row| self.read_trip(row))?
            .ok_or_else(|| Error::not_found(msg!(trip_unknown, id)).hint(msg!(trips_are_listed)))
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

    /// Every trip that is under way departed after this.
    pub fn before_those_under_way(&self) -> Result<Timestamp> {
        let read = |row: &Row| Ok(row.get::<_, Option<Timestamp>>(0)?);
        let earliest = self.one(sql!("trips/earliest_still_away"), [self.now], read)?;
        Ok(earliest.map_or(self.now, |departs| departs - 1).min(self.now - UNDER_WAY_FOR))
    }

    /// The trips that are known to be away at the same time, by its return or by theirs.
    pub fn overlapping_trips(&self, trip: &Trip) -> Result<Vec<Trip>> {
        let values = params![trip.id, trip.departs, trip.particulars.back.unwrap_or(trip.departs)];
        let mut trips = self.all(sql!("trips/overlapping"), values, |row| self.read_trip(row))?;
        trips.sort_by_key(|other| (other.departs, other.id));
        Ok(trips)
    }

    /// Earliest first.
    pub fn each_cancelled_trip_after(&self, time: Timestamp, sink: Sink<Trip>) -> Result<()> {
        self.each(sql!("trips/cancelled_after"), [time], |row| self.read_trip(row), sink)
    }

    /// Latest first.
    pub fn each_trip_under_way(&self, vehicle: VehicleId, sink: Sink<Trip>) -> Result<()> {
        let values = params![vehicle, self.before_those_under_way()?, self.now, UNDER_WAY_FOR];
        self.each(sql!("trips/of_vehicle_under_way"), values, |row| self.read_trip(row), sink)
    }

    pub fn each_trip_latest_first(&self, vehicle: VehicleId, sink: Sink<Trip>) -> Result<()> {
        self.each(sql!("trips/of_vehicle_latest_first"), [vehicle], |row| self.read_trip(row), sink)
    }

    /// Saves all but the vehicles and the particulars, as a new revision.
    pub fn revise_trip(&self, trip: &Trip) -> Result<()> {
        let values = params![
            trip.id,
            trip.departs,
            trip.from,
            trip.to,
            trip.cancelled,
            trip.taken_over_by,
            self.now,
            trip.reason
        ];
        self.run(sql!("trips/update"), values).map(drop)
    }

    /// It makes no new revision by itself.
    pub fn set_particulars(&self, id: TripId, new: &Particulars, holding: bool) -> Result<()> {
        let stops = serde_json::to_string(&new.stops).ok().filter(|_| !new.stops.is_empty());
        let Particulars { title, about, back, opens, closes, .. } = new;
        let Particulars { most_seats, guests_from, hold_for_queue: holds, .. } = new;
        let values = params![
            id,
            title,
            about,
            stops,
            back,
            opens,
            closes,
            most_seats,
            guests_from,
            holds,
            holding,
            new.fares.member,
            new.fares.guest,
            new.fares.child,
            new.free_until
        ];
        self.run(sql!("trips/set_particulars"), values).map(drop)
    }

    /// Those that still hold seats for the queue, though booking has closed.
    pub fn holds_to_end(&self) -> Result<Vec<TripId>> {
        self.all(sql!("trips/holds_to_end"), [self.now], |row| Ok(row.get(0)?))
    }

    pub fn end_hold(&self, id: TripId) -> Result<()> {
        self.run(sql!("trips/end_hold"), [id]).map(drop)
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
