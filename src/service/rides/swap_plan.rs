//! All that a swap or a drop would do, worked out by reading alone.

use super::desk::Desk;
use super::joining::Joining;
use super::offers::tell_of_car;
use super::titles::journey;
use super::trip_view::Room;
use crate::catalogue::Message;
use crate::club::booking::{Booking, parties};
use crate::club::seat::{Place, Seat};
use crate::club::trip::Trip;
use crate::club::vehicle::Vehicle;
use crate::error::Result;
use crate::journal::Event;
use crate::service::consent::digest;
use crate::store::Tx;

pub(super) struct Plan {
    old: Vehicle,
    new: Option<Vehicle>,
    split: bool,
    pub joining: Joining,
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

impl Plan {
    pub fn of(
        tx: &Tx,
        mut trip: Trip,
        old: Vehicle,
        new: Option<Vehicle>,
        split: bool,
    ) -> Result<Self> {
        let mut aboard = tx.bookings_in(trip.id, old.id)?;
        let successor = |it: Vehicle| if it.id == old.id { new.clone() } else { Some(it) };
        trip.vehicles = trip.vehicles.into_iter().filter_map(successor).collect();
        let joining = Joining::plan(tx, trip, Vec::from_iter(new.clone()))?;
        // Those who had booked the new vehicle itself keep their seats in it.
        let mut seats = joining.seat_plan(tx)?;

        let mut riders = Riders::default();
        if let Some(new) = &new {
            let taken = tx.taken_seats(joining.present_trip_of(new.id), new.id)?;
            riders.moved = from_kept_seats(&mut aboard, &old, new, &taken);
        }
        let groups = riders.group(&aboard, &joining.trip, split);
        let held = |group: &Vec<&Booking>| -> Vec<Seat> {
            group.iter().filter_map(|booking| booking.seat_in(old.id)).collect()
        };
        let held = Vec::from_iter(groups.iter().map(held));
        let places = seats.reseat(&held, new.as_ref().map(|new| new.id));
        for (group, places) in groups.into_iter().zip(places) {
            riders.add(group, places);
        }
        let from_the_line = joining.seat_line(tx, &mut seats, &riders.unseated)?;
        Ok(Self { old, new, split, joining, riders, from_the_line, free: seats.room() })
    }

    /// Whether some lose their seats while others stay free, or go to those who were waiting.
    pub fn splitting_may_help(&self) -> bool {
        let has_room = self.free > 0 || !self.from_the_line.is_empty();
        !self.split && !self.riders.unseated.is_empty() && has_room
    }

    fn keeps_seat(&self, (booking, place): &(Booking, Place)) -> bool {
        self.new.as_ref().is_some_and(|new| new.id == place.vehicle)
            && booking.seat_in(self.old.id) == Some(place.seat)
    }

    /// It leaves out those who keep their seats, so that one more of them does not undo a yes.
    pub fn digest(&self) -> String {
        let moved = self.riders.moved.iter().filter(|moved| !self.keeps_seat(moved));
        let seated =
            moved.chain(&self.from_the_line).map(|(booking, place)| (booking, Some(place)));
        let unseated = self.riders.unseated.iter().map(|booking| (booking, None));
        let (trip, new) = (&self.joining.trip, self.new.as_ref().map(|new| new.id));
        let terms = (trip.id, trip.revision, self.old.id, new, self.joining.surprises());
        let moves =
            seated.chain(unseated).map(|(booking, place)| (booking.id, booking.place, place));
        digest([digest([terms]), digest(moves)])
    }

    pub fn notes(&self, tx: &Tx) -> Result<Vec<Message>> {
        let mut notes = self.joining.notes(tx)?;
        let kept = self.riders.moved.iter().filter(|moved| self.keeps_seat(moved)).count();
        if let Some(new) = self.new.as_ref().filter(|_| kept > 0) {
            notes.push(msg!(swap_same_seats, number = &new.number, count = kept));
        }
        notes.extend(self.riders.notes.iter().cloned());
        Ok(notes)
    }

    /// As it would be afterwards.
    pub fn room(&self, tx: &Tx) -> Result<Room> {
        let (trip, Riders { unseated, .. }) = (&self.joining.trip, &self.riders);
        let (load, seated) = (tx.load_of(trip.id)?, self.from_the_line.len());
        let booked = load.booked + self.joining.brought_seated() + seated - unseated.len();
        let waiting = load.waiting + self.joining.brought_in_line() + unseated.len() - seated;
        Ok(Room::new(booked, waiting, self.free, waiting > 0 && trip.is_holding(tx.now)))
    }

    pub fn carry_out(mut self, desk: &mut Desk) -> Result<()> {
        let (tx, id, old) = (desk.tx, self.joining.trip.id, self.old.id);
        let (before, journey) = (tx.trip(id)?, journey(tx, &self.joining.trip)?);
        let event = match &self.new {
            Some(new) => {
                tx.replace_trip_vehicle(id, old, new.id)?;
                tx.remove_offer(id, new.id)?;
                Event::VehicleSwapped { trip: id, journey, old, new: new.id }
            }
            None => {
                tx.remove_trip_vehicle(id, old)?;
                Event::VehicleLeftTrip { trip: id, journey, vehicle: old }
            }
        };
        tx.revise_trip(&self.joining.trip)?;
        self.joining.trip = tx.trip(id)?;
        let event = tx.record(desk.actor.id, event)?;
        for vehicle in self.new.iter().chain([&self.old]) {
            tell_of_car(tx, desk.actor, &before, vehicle, event)?;
        }
        self.joining.take_over(desk)?;
        self.move_passengers(desk)
    }

    pub fn move_passengers(self, desk: &mut Desk) -> Result<()> {
        let trip = &self.joining.trip;
        desk.reseat(trip, self.riders.moved, self.new.map(|new| new.id))?;
        desk.unseat(trip, self.riders.unseated)?;
        desk.seat(trip, self.from_the_line)
    }
}

/// Those who were given a kept seat get one again while there are any: the same one, if they can.
fn from_kept_seats(
    aboard: &mut Vec<Booking>,
    old: &Vehicle,
    new: &Vehicle,
    taken: &[Seat],
) -> Vec<(Booking, Place)> {
    let mut spare = Vec::from_iter(new.layout.kept().iter().filter(|seat| !taken.contains(seat)));
    let mut moved = Vec::new();
    for must_be_the_same in [true, false] {
        aboard.retain(|booking| {
            let held = booking.seat_in(old.id).filter(|seat| old.layout.is_kept(*seat));
            let found = held
                .and_then(|held| spare.iter().position(|seat| !must_be_the_same || **seat == held));
            let place = found.map(|index| Place { vehicle: new.id, seat: *spare.remove(index) });
            moved.extend(place.map(|place| (booking.clone(), place)));
            place.is_none()
        });
    }
    moved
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
            if party.len() > trip.open_capacity() {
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
