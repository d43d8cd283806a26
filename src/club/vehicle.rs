use std::str::FromStr;

use super::layout::Layout;
use super::member::Member;
use super::names::folded;
use super::seat::{Place, Seat};
use super::{MemberId, VehicleId};
use crate::catalogue::{Arg, Message};
use crate::error::{Error, Result};
use crate::words::choose;

/// One beside the driver, and three behind.
pub const USUAL_CAR: &str = "__o/ooo";

named! {
    VehicleKind {
        Taxi = "taxi",
        Bus = "bus",
        Car = "car",
    }
}

impl VehicleKind {
    /// `bus B1`.
    pub fn title(self, number: &str) -> Message {
        msg!(vehicle_title, kind = Arg::variant(self), number)
    }

    /// A size that is not given is the usual one.
    pub fn layout(self, rows: Option<u32>, columns: Option<u32>) -> Result<Layout> {
        let (usual_rows, usual_columns) = match self {
            Self::Taxi => (1, 1),
            Self::Bus => (5, 4),
            Self::Car if rows.or(columns).is_none() => return USUAL_CAR.parse(),
            Self::Car => (2, 2),
        };
        Layout::new(rows.unwrap_or(usual_rows), columns.unwrap_or(usual_columns))
    }
}

impl FromStr for VehicleKind {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let all = Vec::from_iter(Self::ALL.iter().map(|kind| (kind.name(), *kind)));
        choose(typed, &all, |typed| msg!(no_such_vehicle_kind, typed))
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
    /// Its owner only lends it to a trip, and does not organise that trip.
    pub fn is_a_car(&self) -> bool {
        self.kind == VehicleKind::Car
    }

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
        let in_its_row = Vec::from_iter(self.layout.seats().filter(|other| other.row == seat.row));
        let seats = match self.layout.floor() {
            Some(_) if !in_its_row.is_empty() => in_its_row,
            _ => self.layout.seats().collect(),
        };
        let (first, last) = (*seats.first().unwrap_or(&seat), *seats.last().unwrap_or(&seat));
        let hint = match seats.len() {
            seats if seats == self.layout.capacity() => msg!(seats_run_to, seats, first, last),
            seats => msg!(seats_of_a_row, seats, row = seat.row, first, last),
        };
        Err(Error::invalid(msg!(seat_not_in_vehicle, seat, vehicle = self)).hint(hint))
    }
}

/// What only a vehicle's owner or an admin may do.
#[derive(Clone, Copy, Debug)]
pub enum VehicleTask {
    PutOnTrip,
    Offer,
    Remove,
    Transfer,
}

impl From<Vehicle> for Arg {
    fn from(vehicle: Vehicle) -> Self {
        vehicle.kind.title(&vehicle.number).into()
    }
}
