//! Cars that their owners would lend to a trip.

use rusqlite::params;

use super::vehicles::vehicle;
use crate::club::vehicle::Vehicle;
use crate::club::{MemberId, TripId, VehicleId};
use crate::error::Result;
use crate::store::Tx;

impl Tx<'_> {
    pub fn add_offer(&self, trip: TripId, car: VehicleId) -> Result<()> {
        self.run(sql!("offers/insert"), params![trip, car, self.now]).map(drop)
    }

    pub fn offers_for(&self, trip: TripId) -> Result<Vec<Vehicle>> {
        self.all(sql!("offers/of_trip"), [trip], vehicle)
    }

    pub fn is_offered(&self, trip: TripId, car: VehicleId) -> Result<bool> {
        Ok(self.offers_for(trip)?.iter().any(|offered| offered.id == car))
    }

    /// The first few of a member's that are neither on the trip nor on offer for it.
    pub fn cars_to_offer(&self, owner: MemberId, trip: TripId) -> Result<Vec<String>> {
        self.all(sql!("offers/possible"), params![owner, trip], |row| Ok(row.get(0)?))
    }

    pub fn remove_offer(&self, trip: TripId, car: VehicleId) -> Result<()> {
        self.run(sql!("offers/delete"), params![trip, car]).map(drop)
    }

    pub fn remove_offers_of(&self, car: VehicleId) -> Result<()> {
        self.run(sql!("offers/delete_of_vehicle"), [car]).map(drop)
    }

    pub fn remove_offers_for(&self, trip: TripId) -> Result<()> {
        self.run(sql!("offers/delete_of_trip"), [trip]).map(drop)
    }
}
