//! Choosing seats on a trip: for one passenger, a party, or a waiting list.

mod cabin;
mod swap;

use std::cmp::Reverse;

use super::VehicleId;
use super::booking::{Booking, parties};
use super::seat::{Place, Seat};
use super::time::Timestamp;
use super::trip::Trip;
use super::vehicle::Vehicle;
use cabin::{Cabin, Effort, spread_on_benches};

/// Which of a trip's seats are free.
pub struct SeatPlan {
    cabins: Vec<Cabin>,
    effort: Effort,
}

impl SeatPlan {
    /// From each vehicle, in the order in which they fill, with its taken seats.
    pub fn new<'a>(vehicles: impl IntoIterator<Item = (&'a Vehicle, Vec<Seat>)>) -> Self {
        let cabin = |(vehicle, taken): (&Vehicle, Vec<Seat>)| {
            Cabin::new(vehicle.id, vehicle.layout.clone(), &taken)
        };
        Self { cabins: vehicles.into_iter().map(cabin).collect(), effort: Effort::full() }
    }

    pub fn room(&self) -> usize {
        self.cabins.iter().map(|cabin| cabin.free().len()).sum()
    }

    /// Row by row.
    pub fn free_in(&self, vehicle: VehicleId) -> &[Seat] {
        self.index_of(vehicle).map_or(&[], |index| self.cabins[index].free())
    }

    /// Takes places for a whole party or for none of it: in `preferred` if it holds them all, else
    /// in the one vehicle that has them closest together, else in as few as it can.
    pub fn seat_party(&mut self, size: usize, preferred: Option<VehicleId>) -> Option<Vec<Place>> {
        if self.room() < size {
            return None;
        }
        let mut places = Vec::new();
        if let Some(index) = preferred.and_then(|vehicle| self.index_of(vehicle)) {
            let cabin = &self.cabins[index];
            if cabin.free().len() >= size || self.roomiest()?.free().len() < size {
                places = self.seat_in(index, size);
            }
        }
        self.seat_the_rest(places, size)
    }

    /// Like `seat_party`, with the first passenger at the free place `anchor`.
    pub fn seat_party_at(&mut self, size: usize, anchor: Place) -> Option<Vec<Place>> {
        let (index, room) = (self.index_of(anchor.vehicle)?, self.room());
        let cabin = &mut self.cabins[index];
        if room < size || !cabin.is_free(anchor.seat) {
            return None;
        }
        let places = cabin.take(&cabin.huddle_round(&[anchor.seat], size).seats);
        self.seat_the_rest(places, size)
    }

    /// Lets a kept seat that nobody has be taken like any other.
    pub fn release(&mut self, kept: Place) {
        if let Some(index) = self.index_of(kept.vehicle) {
            self.cabins[index].give_back(&[kept.seat]);
        }
    }

    /// Takes places for those in line. A party that does not fit is passed over, unless `trip`
    /// holds seats for it.
    pub fn seat_line(
        &mut self,
        line: &[Booking],
        trip: &Trip,
        now: Timestamp,
    ) -> Vec<(Booking, Place)> {
        let mut seated = Vec::new();
        for party in parties(line) {
            match self.seat_party(party.len(), None) {
                Some(places) => seated.extend(party.into_iter().cloned().zip(places)),
                None if trip.holds_seats_for(party.len(), now) => break,
                None => {}
            }
        }
        seated
    }

    fn index_of(&self, vehicle: VehicleId) -> Option<usize> {
        self.cabins.iter().position(|cabin| cabin.vehicle == vehicle)
    }

    fn roomiest(&self) -> Option<&Cabin> {
        self.cabins.iter().min_by_key(|cabin| Reverse(cabin.free().len()))
    }

    /// Seats as many as the vehicle holds, up to `size`.
    fn seat_in(&mut self, index: usize, size: usize) -> Vec<Place> {
        let cabin = &mut self.cabins[index];
        let huddle = cabin.best_huddle(size.min(cabin.free().len()), &mut self.effort);
        huddle.map_or_else(Vec::new, |huddle| cabin.take(&huddle.seats))
    }

    /// There must be room for them.
    fn seat_the_rest(&mut self, mut places: Vec<Place>, size: usize) -> Option<Vec<Place>> {
        while places.len() < size {
            let rest = size - places.len();
            let more = match self.seat_together(rest) {
                Some(together) => together,
                None => self.seat_in(self.index_of(self.roomiest()?.vehicle)?, rest),
            };
            if more.is_empty() {
                return None;
            }
            places.extend(more);
        }
        Some(places)
    }

    /// Two abreast is close enough, so that the vehicles still fill in their order.
    fn seat_together(&mut self, size: usize) -> Option<Vec<Place>> {
        let close_enough = spread_on_benches(size, 2);
        let (mut best, mut least) = (None, u32::MAX);
        for (index, cabin) in self.cabins.iter().enumerate() {
            let Some(huddle) = cabin.best_huddle(size, &mut self.effort) else { continue };
            if huddle.spread < least {
                (least, best) = (huddle.spread, Some((index, huddle.seats)));
            }
            if least <= close_enough || self.effort.is_spent() {
                break;
            }
        }
        best.map(|(index, seats)| self.cabins[index].take(&seats))
    }
}
