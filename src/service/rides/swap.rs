//! Replacing one of a trip's vehicles.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::desk::Desk;
use super::fields::null_as_default;
use super::find::vehicle_on;
use super::joining::{Joining, joining_vehicle};
use super::titles::journey;
use super::trips::{TripChange, organised_trip};
use super::views::TripView;
use crate::catalogue::Message;
use crate::club::TripId;
use crate::club::booking::{Booking, parties};
use crate::club::member::Member;
use crate::club::seat::{Place, Seat};
use crate::club::trip::{Trip, TripTask};
use crate::club::vehicle::Vehicle;
use crate::error::{Error, Result};
use crate::journal::Event;
use crate::service::consent::digest;
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;
use crate::store::bookings::Load;

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = SwapRequest)]
pub struct SwapVehicle {
    #[serde(skip)]
    pub trip: TripId,
    pub old: String,
    pub new: String,
    /// From the preview: the swap is made if it still comes to the same. Without it or `at_once`,
    /// nothing is changed.
    pub plan: Option<String>,
    /// Seat each passenger alone, where a party would move or wait as one.
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<bool>)]
    pub split: bool,
    /// Make the swap without a preview.
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<bool>)]
    pub at_once: bool,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Swap {
    #[serde(flatten)]
    pub outcome: TripChange,
    /// Stands for who moves where.
    pub plan: String,
    /// False for a preview.
    pub done: bool,
    /// In a preview: whether fewer might lose a seat with `split`.
    pub splitting_may_help: bool,
}

/// All that a swap would do, worked out by reading alone.
struct Plan {
    old: Vehicle,
    new: Vehicle,
    joining: Joining,
    riders: Riders,
    from_the_line: Vec<(Booking, Place)>,
    free: usize,
}

/// What becomes of the old vehicle's passengers.
#[derive(Default)]
struct Riders {
    moved: Vec<(Booking, Place)>,
    unseated: Vec<Booking>,
    /// About the parties that cannot ride together.
    notes: Vec<Message>,
}

impl UseCase for SwapVehicle {
    type Reply = Swap;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        if self.plan.is_some() || self.at_once { Work::Write(swap) } else { Work::Read(preview) }
    }
}

fn preview(request: &SwapVehicle, tx: &Tx, actor: &Member) -> Result<Swap> {
    let plan = Plan::of(tx, actor, request)?;
    let (digest, notes) = (plan.digest(), plan.notes(tx)?);
    let trip = TripView::loaded(tx, actor, &plan.joining.trip, &plan.load(tx)?)?;
    let splitting_may_help = plan.splitting_may_help(request);
    let mut desk = Desk::for_preview(tx, actor);
    plan.move_passengers(&mut desk)?;
    Ok(Swap {
        outcome: TripChange::new(trip, notes, desk.finish()?),
        plan: digest,
        done: false,
        splitting_may_help,
    })
}

fn swap(request: &SwapVehicle, tx: &Tx, actor: &Member) -> Result<Swap> {
    let (id, previewed) = (request.trip, request.plan.as_deref());
    let mut plan = Plan::of(tx, actor, request)?;
    let (digest, notes) = (plan.digest(), plan.notes(tx)?);
    if previewed.is_some_and(|previewed| previewed != digest) {
        return Err(Error::conflict(msg!(swap_outdated)).hint(msg!(swap_start_again)));
    }
    let warnings = if previewed.is_some() { Vec::new() } else { plan.joining.surprises() };
    tx.replace_trip_vehicle(id, plan.old.id, plan.new.id)?;
    tx.revise_trip(&plan.joining.trip)?;
    plan.joining.trip = tx.trip(id)?;
    let (journey, old, new) = (journey(tx, &plan.joining.trip)?, plan.old.id, plan.new.id);
    tx.record(actor.id, Event::VehicleSwapped { trip: id, journey, old, new })?;
    let mut desk = Desk::new(tx, actor);
    plan.joining.take_over(&mut desk)?;
    plan.move_passengers(&mut desk)?;
    let outcome = TripChange { warnings, ..TripChange::of(desk, id, notes)? };
    Ok(Swap { outcome, plan: digest, done: true, splitting_may_help: false })
}

impl Plan {
    fn of(tx: &Tx, actor: &Member, request: &SwapVehicle) -> Result<Self> {
        let id = request.trip;
        let mut trip = organised_trip(tx, actor, id, TripTask::Swap)?;
        let old = vehicle_on(tx, &trip, &request.old)?;
        let new = joining_vehicle(tx, actor, &trip, &request.new)?;
        for vehicle in trip.vehicles.iter_mut().filter(|vehicle| vehicle.id == old.id) {
            *vehicle = new.clone();
        }
        let joining = Joining::plan(tx, trip, vec![new.clone()])?;
        // Those who had booked the new vehicle itself keep their seats in it.
        let mut seats = joining.seat_plan(tx)?;

        let aboard = tx.bookings_in(id, old.id)?;
        let mut riders = Riders::default();
        let groups = riders.group(&aboard, &joining.trip, request.split);
        let held = |group: &Vec<&Booking>| -> Vec<Seat> {
            group.iter().filter_map(|booking| booking.seat_in(old.id)).collect()
        };
        let places = seats.reseat(&Vec::from_iter(groups.iter().map(held)), new.id);
        for (group, places) in groups.into_iter().zip(places) {
            riders.add(group, places);
        }
        let from_the_line = joining.seat_line(tx, &mut seats)?;
        Ok(Self { old, new, joining, riders, from_the_line, free: seats.room() })
    }

    /// Whether some lose their seats while others stay free, or go to those who were waiting.
    fn splitting_may_help(&self, request: &SwapVehicle) -> bool {
        let has_room = self.free > 0 || !self.from_the_line.is_empty();
        !request.split && !self.riders.unseated.is_empty() && has_room
    }

    fn keeps_seat(&self, (booking, place): &(Booking, Place)) -> bool {
        place.vehicle == self.new.id && booking.seat_in(self.old.id) == Some(place.seat)
    }

    /// It leaves out those who keep their seats, so that one more of them does not undo a yes.
    fn digest(&self) -> String {
        let moved = self.riders.moved.iter().filter(|moved| !self.keeps_seat(moved));
        let seated =
            moved.chain(&self.from_the_line).map(|(booking, place)| (booking, Some(place)));
        let unseated = self.riders.unseated.iter().map(|booking| (booking, None));
        let trip = &self.joining.trip;
        let terms = (trip.id, trip.revision, self.old.id, self.new.id, self.joining.surprises());
        let moves =
            seated.chain(unseated).map(|(booking, place)| (booking.id, booking.place, place));
        digest([digest([terms]), digest(moves)])
    }

    fn notes(&self, tx: &Tx) -> Result<Vec<Message>> {
        let mut notes = self.joining.notes(tx)?;
        let kept = self.riders.moved.iter().filter(|moved| self.keeps_seat(moved)).count();
        if kept > 0 {
            notes.push(msg!(swap_same_seats, number = &self.new.number, count = kept));
        }
        notes.extend(self.riders.notes.iter().cloned());
        Ok(notes)
    }

    fn load(&self, tx: &Tx) -> Result<Load> {
        let trip = &self.joining.trip;
        let line = tx.load_of(trip.id)?.waiting + self.joining.brought_in_line();
        Ok(Load {
            booked: trip.capacity() - self.free,
            waiting: line + self.riders.unseated.len() - self.from_the_line.len(),
        })
    }

    fn move_passengers(self, desk: &mut Desk) -> Result<()> {
        let trip = &self.joining.trip;
        desk.reseat(trip, self.riders.moved)?;
        desk.unseat(trip, self.riders.unseated)?;
        desk.seat(trip, self.from_the_line)
    }
}

impl Riders {
    /// Those who move as one. A party larger than the whole trip would wait for ever, so it does not.
    fn group<'a>(
        &mut self,
        aboard: &'a [Booking],
        trip: &Trip,
        split: bool,
    ) -> Vec<Vec<&'a Booking>> {
        if split {
            return aboard.iter().map(|booking| vec![booking]).collect();
        }
        let mut groups = Vec::new();
        for party in parties(aboard) {
            if party.len() > trip.capacity() {
                let (first, count) = (&party[0].passenger, party.len());
                self.notes.push(msg!(swap_party_too_large, first, count));
                groups.extend(party.into_iter().map(|booking| vec![booking]));
            } else {
                groups.push(party);
            }
        }
        groups
    }

    fn add(&mut self, group: Vec<&Booking>, places: Option<Vec<Place>>) {
        if let [first, _, ..] = &group[..] {
            let (first, count) = (&first.passenger, group.len());
            match &places {
                None => self.notes.push(msg!(swap_party_waits, first, count)),
                Some(places) if places.iter().any(|place| place.vehicle != places[0].vehicle) => {
                    self.notes.push(msg!(swap_party_split, first, count));
                }
                Some(_) => {}
            }
        }
        let group = group.into_iter().cloned();
        match places {
            Some(places) => self.moved.extend(group.zip(places)),
            None => self.unseated.extend(group),
        }
    }
}
