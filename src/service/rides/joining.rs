//! Vehicles that join a trip, and the passengers that they bring from their undated trips.
//! All is worked out before anything is written, so that it can be shown, or refused, first.

use std::collections::HashMap;

use super::desk::Desk;
use super::find::find_vehicle;
use super::overlaps::{self, clash};
use super::titles::journey;
use crate::catalogue::Message;
use crate::club::booking::Booking;
use crate::club::member::Member;
use crate::club::seat::Place;
use crate::club::seating::SeatPlan;
use crate::club::trip::{MOST_WAITING, NEVER, Trip};
use crate::club::vehicle::{Vehicle, VehicleTask};
use crate::club::{TripId, VehicleId};
use crate::error::{Error, Result};
use crate::journal::Event;
use crate::service::collect;
use crate::store::Tx;

pub(super) struct Joining {
    /// With the vehicles that it is to have.
    pub trip: Trip,
    newcomers: Vec<Vehicle>,
    takeovers: Vec<Takeover>,
}

/// A vehicle's leaving an undated trip.
struct Takeover {
    vehicle: Vehicle,
    undated: Trip,
    seated: usize,
    /// The undated trip ends, and its waiting list goes, with the last of its vehicles.
    is_last: bool,
    line: Vec<Booking>,
}

pub(super) fn joining_vehicle(
    tx: &Tx,
    actor: &Member,
    trip: &Trip,
    number: &str,
) -> Result<Vehicle> {
    let vehicle = find_vehicle(tx, number)?;
    if !tx.is_offered(trip.id, vehicle.id)? {
        vehicle.must_be_managed_by(actor, VehicleTask::PutOnTrip).map_err(|refusal| {
            if vehicle.is_a_car() { refusal.hint(msg!(car_must_be_offered)) } else { refusal }
        })?;
    }
    if trip.vehicle(vehicle.id).is_some() {
        return Err(Error::conflict(msg!(joining_twice, vehicle)).hint(msg!(joining_name_once)));
    }
    Ok(vehicle)
}

impl Joining {
    /// `trip` already lists the newcomers among its vehicles.
    pub fn plan(tx: &Tx, trip: Trip, newcomers: Vec<Vehicle>) -> Result<Self> {
        let mut takeovers = Vec::new();
        let mut gone: HashMap<TripId, usize> = HashMap::new();
        // A trip that has left takes nobody over: they would lose a ride that is still to come.
        for vehicle in newcomers.iter().filter(|_| !trip.has_left(tx.now)) {
            let undated =
                collect(usize::MAX, |sink| tx.each_trip_after(NEVER - 1, Some(vehicle.id), sink))?;
            for undated in
                undated.into_iter().filter(|other| other.id != trip.id && !other.cancelled)
            {
                let gone = gone.entry(undated.id).or_default();
                *gone += 1;
                let is_last = *gone == undated.vehicles.len();
                takeovers.push(Takeover {
                    vehicle: vehicle.clone(),
                    seated: tx.count_in_vehicle(undated.id, vehicle.id)?,
                    line: if is_last { tx.waiting_list(undated.id)? } else { Vec::new() },
                    is_last,
                    undated,
                });
            }
        }
        Ok(Self { trip, newcomers, takeovers })
    }

    /// What to say first.
    pub fn surprises(&self) -> Vec<Message> {
        let surprise = |Takeover { vehicle, undated, seated, line, .. }: &Takeover| {
            msg!(joining_brings, vehicle, undated = undated.id, seated, waiting = line.len())
        };
        self.takeovers.iter().filter(|it| it.brings_anyone()).map(surprise).collect()
    }

    /// What to say of it in the reply.
    pub fn notes(&self, tx: &Tx) -> Result<Vec<Message>> {
        let mut notes = Vec::new();
        for vehicle in &self.newcomers {
            notes.extend(clash(tx, &self.trip, vehicle)?);
        }
        let note = |Takeover { vehicle, seated, line, .. }: &Takeover| {
            msg!(joining_takes_over, vehicle, trip = self.trip.id, seated, waiting = line.len())
        };
        notes.extend(self.takeovers.iter().filter(|it| it.brings_anyone()).map(note));
        let rides_free =
            self.trip.fares().is_some() && self.takeovers.iter().any(Takeover::brings_anyone);
        notes.extend(rides_free.then_some(msg!(those_taken_over_ride_free)));
        Ok(notes)
    }

    /// Of newcomers that are due on another trip meanwhile.
    pub fn overlaps(&self, tx: &Tx) -> Result<Vec<Message>> {
        overlaps::of_vehicles(tx, &self.trip, &self.newcomers)
    }

    /// The free seats, once those who had booked the newcomers are aboard.
    pub fn seat_plan(&self, tx: &Tx) -> Result<SeatPlan> {
        tx.seat_plan_from(&self.trip.vehicles, |vehicle| self.present_trip_of(vehicle))
    }

    /// The trip that the vehicle's passengers are on so far.
    pub fn present_trip_of(&self, vehicle: VehicleId) -> TripId {
        let takeover = self.takeovers.iter().find(|takeover| takeover.vehicle.id == vehicle);
        takeover.map_or(self.trip.id, |takeover| takeover.undated.id)
    }

    /// How many come aboard in the seats that they had booked.
    pub fn brought_seated(&self) -> usize {
        self.takeovers.iter().map(|takeover| takeover.seated).sum()
    }

    /// How many join its waiting list, before any of them is seated.
    pub fn brought_in_line(&self) -> usize {
        self.takeovers.iter().map(|takeover| takeover.line.len()).sum()
    }

    /// Merges the waiting lists, and gives the seats of `plan` to those in them. The `unseated` do
    /// not fit, but go to the front, where seats may be held for them.
    pub fn seat_line(
        &self,
        tx: &Tx,
        plan: &mut SeatPlan,
        unseated: &[Booking],
    ) -> Result<Vec<(Booking, Place)>> {
        if self.trip.has_left(tx.now) {
            return Ok(Vec::new());
        }
        let mut line = tx.waiting_list(self.trip.id)?;
        // A swap may have taken the line past the limit, and then it must only not grow.
        let most = line.len().max(MOST_WAITING);
        let brought = self.takeovers.iter().flat_map(|takeover| &takeover.line);
        line.extend(
            brought.map(|booking| Booking { queue_order: booking.id.0, ..booking.clone() }),
        );
        line.sort_by_key(|booking| booking.queue_order);
        let front = if self.trip.is_holding(tx.now) { unseated } else { &[] };
        let seated = plan.seat_line(&[front, &line].concat(), &self.trip, tx.now);
        if line.len() - seated.len() > most {
            let count = line.len() - seated.len();
            return Err(Error::over_limit(msg!(joining_line_too_long, most = MOST_WAITING, count))
                .hint(msg!(joining_keep_apart)));
        }
        Ok(seated)
    }

    pub fn take_over(&self, desk: &mut Desk) -> Result<()> {
        let tx = desk.tx;
        for Takeover { vehicle, undated, is_last, line, .. } in &self.takeovers {
            desk.transfer(tx.bookings_in(undated.id, vehicle.id)?, &self.trip)?;
            desk.transfer(line.clone(), &self.trip)?;
            tx.remove_trip_vehicle(undated.id, vehicle.id)?;
            let (trip, journey) = (undated.id, journey(tx, undated)?);
            tx.record(
                desk.actor.id,
                Event::VehicleLeftTrip { trip, journey, vehicle: vehicle.id },
            )?;
            if *is_last {
                tx.remove_offers_for(undated.id)?;
            }
            let taken_over_by = is_last.then_some(self.trip.id);
            tx.revise_trip(&Trip { taken_over_by, ..undated.clone() })?;
        }
        Ok(())
    }
}

impl Takeover {
    fn brings_anyone(&self) -> bool {
        self.seated > 0 || !self.line.is_empty()
    }
}
