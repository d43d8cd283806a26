use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::member::Member;
use super::names::folded;
use super::seat::{Layout, Seat};
use super::seating::Place;
use super::{MemberId, VehicleId};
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

    /// `to` finishes the sentence "Only its owner or an admin may …".
    pub fn must_be_managed_by(&self, member: &Member, to: &str) -> Result<()> {
        if self.is_managed_by(member) {
            return Ok(());
        }
        Err(Error::forbidden(format!("Only the owner of {self} or an admin may {to}."))
            .hint("Ask one of them, or add a vehicle of your own."))
    }

    /// Reads a seat that this vehicle has.
    pub fn place(&self, typed: &str) -> Result<Place> {
        let seat: Seat = typed.parse()?;
        if self.layout.has(seat) {
            return Ok(Place { vehicle: self.id, seat });
        }
        let last = Seat { row: self.layout.rows, column: self.layout.columns };
        let hint = match self.layout.capacity() {
            1 => "Its one seat is 1A.".to_owned(),
            _ => format!("Its seats run from 1A to {last}."),
        };
        Err(Error::invalid(format!("There is no seat {seat} on {self}.")).hint(hint))
    }
}

impl fmt::Display for Vehicle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.kind.name(), self.number)
    }
}
