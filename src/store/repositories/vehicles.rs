use rusqlite::params;

use crate::club::names::sort_key;
use crate::club::seat::Layout;
use crate::club::vehicle::{Vehicle, VehicleKind, number_key};
use crate::club::{MemberId, VehicleId};
use crate::error::Result;
use crate::store::{Row, Sink, Tx, errors};

pub(super) fn vehicle(row: &Row) -> Result<Vehicle> {
    Ok(Vehicle {
        id: row.get("id")?,
        number: row.get("number")?,
        kind: row.get("kind")?,
        layout: Layout::new(row.get("seat_rows")?, row.get("seat_columns")?)
            .map_err(|_| errors::damaged(msg!(damage_vehicle_size)))?,
        owner: row.get("owner")?,
        removed: row.get("removed")?,
    })
}

/// Ignores spaces, as looking a vehicle up by its number does.
pub(in crate::store) fn number_sort_key(number: &str) -> String {
    sort_key(&number_key(number))
}

impl Tx<'_> {
    /// `None` if the number is taken.
    pub fn add_vehicle(
        &self,
        number: &str,
        kind: VehicleKind,
        layout: Layout,
        owner: MemberId,
    ) -> Result<Option<Vehicle>> {
        let (key, Layout { rows, columns }) = (number_key(number), layout);
        let values =
            params![number, key, kind, rows, columns, owner, self.now, number_sort_key(number)];
        let id = self.try_insert(sql!("vehicles/insert"), values)?;
        Ok(id.map(|id| Vehicle {
            id: VehicleId(id),
            number: number.to_owned(),
            kind,
            layout,
            owner,
            removed: false,
        }))
    }

    /// The vehicle that has this number, or else the last one that had it.
    pub fn vehicle_by_number(&self, number: &str) -> Result<Option<Vehicle>> {
        self.first(sql!("vehicles/by_key"), [number_key(number)], vehicle)
    }

    pub fn each_vehicle(&self, sink: Sink<Vehicle>) -> Result<()> {
        self.each(sql!("vehicles/list"), [], vehicle, sink)
    }

    pub fn mark_vehicle_removed(&self, id: VehicleId) -> Result<()> {
        self.run(sql!("vehicles/remove"), params![id, self.now]).map(drop)
    }

    /// Gives the numbers of the vehicles that changed hands.
    pub fn hand_over_vehicles(&self, from: MemberId, to: MemberId) -> Result<Vec<String>> {
        self.all(sql!("vehicles/hand_over"), [from, to], |row| Ok(row.get(0)?))
    }

    pub fn set_vehicle_owner(&self, id: VehicleId, owner: MemberId) -> Result<()> {
        self.run(sql!("vehicles/set_owner"), params![id, owner]).map(drop)
    }
}
