use super::member::Member;
use super::time::{LocalTime, Timestamp};
use super::vehicle::{Vehicle, number_key};
use super::{MemberId, TripId, VehicleId};
use crate::catalogue::{Arg, Message};
use crate::error::{Error, Result};

/// When an undated trip departs: the year 10000, after any time that can be typed.
pub const NEVER: Timestamp = 253_402_300_800;
/// How long after its departure a trip is taken to be on the road.
pub const UNDER_WAY_FOR: Timestamp = 12 * 60 * 60;
pub const MOST_VEHICLES: usize = 50;
pub const MOST_ORGANISERS: usize = 20;
pub const MOST_WAITING: usize = 1000;
pub const LARGEST_PARTY: usize = 100;

#[derive(Clone, Debug)]
pub struct Trip {
    pub id: TripId,
    pub departs: Timestamp,
    pub from: Option<String>,
    pub to: Option<String>,
    /// Those named as such, who start as whoever added it. `is_organised_by` knows of more.
    pub organisers: Vec<MemberId>,
    /// An admin added it or vouched for it.
    pub approved: bool,
    pub revision: i64,
    pub changed_at: Timestamp,
    pub cancelled: bool,
    /// Set on an undated trip once its bookings have passed to another.
    pub taken_over_by: Option<TripId>,
    /// In the order in which they fill.
    pub vehicles: Vec<Vehicle>,
}

impl Trip {
    pub fn at(&self) -> Option<Timestamp> {
        (self.departs != NEVER).then_some(self.departs)
    }

    pub fn has_left(&self, now: Timestamp) -> bool {
        self.departs <= now
    }

    pub fn is_under_way(&self, now: Timestamp) -> bool {
        !self.cancelled && self.has_left(now) && now - self.departs < UNDER_WAY_FOR
    }

    pub fn capacity(&self) -> usize {
        self.vehicles.iter().map(|vehicle| vehicle.layout.capacity()).sum()
    }

    pub fn vehicle(&self, id: VehicleId) -> Option<&Vehicle> {
        self.vehicles.iter().find(|vehicle| vehicle.id == id)
    }

    pub fn vehicle_numbered(&self, number: &str) -> Option<&Vehicle> {
        let key = number_key(number);
        self.vehicles.iter().find(|vehicle| number_key(&vehicle.number) == key)
    }

    pub fn is_organised_by(&self, member: &Member) -> bool {
        member.admin
            || self.organisers.contains(&member.id)
            || self.vehicles.iter().any(|vehicle| vehicle.owner == member.id)
    }

    /// Anyone can add a trip and book anyone on it, so organising it is not enough.
    pub fn shows_phones_to(&self, member: &Member) -> bool {
        self.approved && self.is_organised_by(member)
    }

    pub fn must_be_organised_by(&self, member: &Member, task: TripTask) -> Result<()> {
        if self.is_organised_by(member) {
            return Ok(());
        }
        Err(Error::forbidden(msg!(trip_not_yours, id = self.id, task = Arg::variant(task)))
            .hint(msg!(trip_ask_an_organiser)))
    }

    pub fn is_changeable_by(&self, member: &Member, now: Timestamp) -> bool {
        self.must_be_changeable_by(member, now).is_ok()
    }

    pub fn must_be_changeable_by(&self, member: &Member, now: Timestamp) -> Result<()> {
        if self.cancelled {
            return Err(Error::conflict(msg!(trip_is_cancelled, id = self.id))
                .hint(msg!(trips_ahead_are_listed)));
        }
        if self.has_left(now) {
            self.must_be_organised_by(member, TripTask::ChangeAfterLeaving)?;
        }
        Ok(())
    }
}

/// What only a trip's organisers may do.
#[derive(Clone, Copy, Debug)]
pub enum TripTask {
    Edit,
    Extend,
    Cancel,
    Swap,
    NameOrganisers,
    ChangeAfterLeaving,
}

pub fn no_such_trip(id: TripId) -> Error {
    Error::not_found(msg!(trip_unknown, id)).hint(msg!(trips_are_listed))
}

/// `Rome to Tivoli`, `to Tivoli` or `from Rome`.
pub fn route(from: Option<&str>, to: Option<&str>) -> Option<Message> {
    match (from, to) {
        (Some(from), Some(to)) => Some(msg!(trip_route_between, from, to)),
        (Some(from), None) => Some(msg!(trip_route_from, from)),
        (None, Some(to)) => Some(msg!(trip_route_to, to)),
        (None, None) => None,
    }
}

/// `trip 3 (Sat 2027-05-01 08:30, Rome to Tivoli)`.
pub fn title(id: TripId, at: Option<LocalTime>, from: Option<&str>, to: Option<&str>) -> Message {
    match (at, route(from, to)) {
        (Some(at), Some(route)) => msg!(trip_title_dated_with_route, id, at, route),
        (Some(at), None) => msg!(trip_title_dated, id, at),
        (None, Some(route)) => msg!(trip_title_undated_with_route, id, route),
        (None, None) => msg!(trip_title_undated, id),
    }
}
