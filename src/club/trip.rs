use super::fares::Fares;
use super::member::Member;
use super::particulars::Particulars;
use super::seat::Place;
use super::time::{LocalTime, Timestamp};
use super::vehicle::{Vehicle, number_key};
use super::{MemberId, TripId, VehicleId};
use crate::catalogue::{Arg, Message};
use crate::error::{Error, Result};

/// When an undated trip departs: the year 10000, after any time that can be typed.
pub const NEVER: Timestamp = 253_402_300_800;
/// How long after its departure a trip with no time of return is taken to be on the road.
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
    pub particulars: Particulars,
    /// It holds seats for the queue, and has not yet let them go at the close of booking.
    pub holding: bool,
    /// Those named as such, who start as whoever added it. `is_organised_by` knows of more.
    pub organisers: Vec<MemberId>,
    /// An admin added it or vouched for it.
    pub approved: bool,
    pub revision: i64,
    pub changed_at: Timestamp,
    pub cancelled: bool,
    /// Why it was cancelled.
    pub reason: Option<String>,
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
        !self.cancelled && self.has_left(now) && !self.is_over(now)
    }

    pub fn is_over(&self, now: Timestamp) -> bool {
        self.particulars.back.unwrap_or(self.departs + UNDER_WAY_FOR) <= now
    }

    /// When booking next opens or closes, guests are let on, it leaves, or it is over.
    pub fn next_turning_point(&self, now: Timestamp) -> Option<Timestamp> {
        let Particulars { opens, closes, guests_from, back, .. } = self.particulars;
        let over = back.or(self.at().map(|at| at + UNDER_WAY_FOR));
        [opens, closes, guests_from, self.at(), over]
            .into_iter()
            .flatten()
            .filter(|at| *at > now)
            .min()
    }

    pub fn is_holding(&self, now: Timestamp) -> bool {
        self.holding && now < self.particulars.closes.unwrap_or(self.departs)
    }

    /// Seats are not held for a party that would not fit even if all were free.
    pub fn holds_seats_for(&self, party: usize, now: Timestamp) -> bool {
        self.is_holding(now) && party <= self.open_capacity()
    }

    /// When a passenger gets on: at that stop, or else at the departure.
    pub fn boarding_time(&self, stop: Option<&str>) -> Option<Timestamp> {
        stop.and_then(|name| self.particulars.stop_named(name)).map(|stop| stop.at).or(self.at())
    }

    /// Without the kept seats.
    pub fn open_capacity(&self) -> usize {
        self.capacity() - self.vehicles.iter().map(|it| it.layout.kept().len()).sum::<usize>()
    }

    pub fn keeps(&self, place: Place) -> bool {
        self.vehicle(place.vehicle).is_some_and(|vehicle| vehicle.layout.is_kept(place.seat))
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
        member.admin || self.organisers_besides_admins().any(|id| id == member.id)
    }

    /// Those who are named, then the owners of its buses and taxis. One may come twice.
    pub fn organisers_besides_admins(&self) -> impl Iterator<Item = MemberId> {
        let owners = self.vehicles.iter().filter(|it| !it.is_a_car()).map(|it| it.owner);
        self.organisers.iter().copied().chain(owners)
    }

    /// Its organisers manage every vehicle's seats, and a car's owner that car's.
    pub fn lets_manage(&self, member: &Member, vehicle: VehicleId) -> bool {
        self.is_organised_by(member)
            || self.vehicle(vehicle).is_some_and(|vehicle| vehicle.owner == member.id)
    }

    /// Anyone can add a trip and book anyone on it, so organising it is not enough.
    pub fn shows_phones_to(&self, member: &Member) -> bool {
        self.approved && self.is_organised_by(member)
    }

    /// Anyone can add a trip, so it charges nobody unless an admin vouches for it.
    pub fn fares(&self) -> Option<Fares> {
        Some(self.particulars.fares).filter(|fares| self.approved && fares.are_set())
    }

    /// Until then, a seat that is given up costs nothing.
    pub fn free_until(&self) -> Timestamp {
        self.particulars.free_until.unwrap_or(self.departs)
    }

    pub fn lets_take_cash(&self, member: &Member) -> bool {
        member.admin || (self.approved && self.is_organised_by(member))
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
    Drop,
    Copy,
    Reopen,
    Admit,
    NameOrganisers,
    Announce,
    SeeMail,
    ChangeAfterLeaving,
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

/// `trip 3 (Sat 2027-05-01 08:30, Rome to Tivoli)`, with its own `name` before the route.
pub fn title(id: TripId, at: Option<LocalTime>, [name, from, to]: [&Option<String>; 3]) -> Message {
    let route = match (name, route(from.as_deref(), to.as_deref())) {
        (Some(name), Some(route)) => Some(msg!(trip_name_and_route, name, route)),
        (name, route) => name.as_ref().map(Message::verbatim).or(route),
    };
    match (at, route) {
        (Some(at), Some(route)) => msg!(trip_title_dated_with_route, id, at, route),
        (Some(at), None) => msg!(trip_title_dated, id, at),
        (None, Some(route)) => msg!(trip_title_undated_with_route, id, route),
        (None, None) => msg!(trip_title_undated, id),
    }
}
