use rusqlite::params;

use crate::club::layout::Layout;
use crate::club::names::sort_key;
use crate::club::vehicle::{Vehicle, VehicleKind, number_key};
use crate::club::{MemberId, VehicleId};
use crate::error::Result;
use crate::store::{Row, Sink, Tx, errors};

pub(super) fn vehicle(row: &Row) -> Result<Vehicle> {
    Ok(Vehicle {
        id: row.get("id")?,
        number: row.get("number")?,
        kind: row.get("kind")?,
        layout: layout(row)?.ok_or_else(|| errors::damaged(msg!(damage_vehicle_size)))?,
        owner: row.get("owner")?,
        removed: row.get("removed")?,
    })
}

/// `None` if the row holds none that a vehicle can have.
pub(in crate::store) fn layout(row: &Row) -> Result<Option<Layout>> {
    let size = (row.get("seat_rows")?, row.get("seat_columns")?);
    let layout = match row.get::<_, Option<String>>("floor")? {
        Some(rows) => serde_json::from_str(&rows).ok().and_then(|rows| Layout::of_floor(rows).ok()),
        None => Layout::new(size.0, size.1).ok(),
    };
    Ok(layout.filter(|layout| (layout.rows, layout.columns) == size))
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
        let (key, Layout { rows, columns, .. }) = (number_key(number), &layout);
        let floor = layout.floor().map(|rows| serde_json::to_string(rows).unwrap_or_default());
        let values = params![
            number,
            key,
            kind,
            rows,
            columns,
            owner,
            self.now,
            number_sort_key(number),
            floor
        ];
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

    pub fn owner_of(&self, vehicle: VehicleId) -> Result<MemberId> {
        self.one(sql!("vehicles/owner"), [vehicle], |row| Ok(row.get(0)?))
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
