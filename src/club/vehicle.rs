use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::member::Member;
use super::names::folded;
use super::seat::{Layout, Place, Seat};
use super::{MemberId, VehicleId};
use crate::catalogue::{Arg, Message};
use crate::error::{Error, Result};
use crate::words::choose;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum VehicleKind {
    Taxi,
    Bus,
}

impl VehicleKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Taxi => "taxi",
            Self::Bus => "bus",
        }
    }

    /// `bus B1`.
    pub fn title(self, number: &str) -> Message {
        msg!(vehicle_title, kind = Arg::variant(self), number)
    }

    pub fn usual_layout(self) -> Layout {
        match self {
            Self::Taxi => Layout { rows: 1, columns: 1 },
            Self::Bus => Layout { rows: 5, columns: 4 },
        }
    }
}

impl FromStr for VehicleKind {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        choose(typed, &[Self::Taxi, Self::Bus].map(|kind| (kind.name(), kind)), |typed| {
            msg!(no_such_vehicle_kind, typed)
        })
    }
}

#[derive(Clone, Debug)]
pub struct Vehicle {
    pub id: VehicleId,
    pub number: String,
    pub kind: VehicleKind,
    pub layout: Layout,
    pub owner: MemberId,
    pub removed: bool,
}

/// The same for numbers that differ only in case or spaces.
pub fn number_key(number: &str) -> String {
    folded(number).chars().filter(|letter| !letter.is_whitespace()).collect()
}

impl Vehicle {
    pub fn is_managed_by(&self, member: &Member) -> bool {
        member.admin || member.id == self.owner
    }

    pub fn must_be_managed_by(&self, member: &Member, task: VehicleTask) -> Result<()> {
        if self.is_managed_by(member) {
            return Ok(());
        }
        Err(Error::forbidden(msg!(vehicle_not_yours, vehicle = self, task = Arg::variant(task)))
            .hint(msg!(vehicle_ask_its_owner)))
    }

    /// Reads a seat that this vehicle has.
    pub fn place(&self, typed: &str) -> Result<Place> {
        let seat: Seat = typed.parse()?;
        if self.layout.has(seat) {
            return Ok(Place { vehicle: self.id, seat });
        }
        let last = Seat { row: self.layout.rows, column: self.layout.columns };
        Err(Error::invalid(msg!(seat_not_in_vehicle, seat, vehicle = self)).hint(msg!(
            seats_run_to,
            seats = self.layout.capacity(),
            last
        )))
    }
}

/// What only a vehicle's owner or an admin may do.
#[derive(Clone, Copy, Debug)]
pub enum VehicleTask {
    PutOnTrip,
    Remove,
    Transfer,
}

impl From<Vehicle> for Arg {
    fn from(vehicle: Vehicle) -> Self {
        vehicle.kind.title(&vehicle.number).into()
    }
}
