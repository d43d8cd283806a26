use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::door::{Leg, Presence};
use super::fares::Fare;
use super::member::Member;
use super::money::Minor;
use super::seat::{Place, Seat};
use super::time::Timestamp;
use super::trip::Trip;
use super::{BookingId, MemberId, TripId, VehicleId};
use crate::catalogue::{Arg, Message};
use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum BookingStatus {
    Booked,
    Waiting,
    Cancelled,
}

impl BookingStatus {
    pub const ALL: [Self; 3] = [Self::Booked, Self::Waiting, Self::Cancelled];

    pub fn name(self) -> &'static str {
        match self {
            Self::Booked => "booked",
            Self::Waiting => "waiting",
            Self::Cancelled => "cancelled",
        }
    }
}

#[derive(Clone, Debug)]
pub enum Passenger {
    Member(Member),
    Guest(String),
    /// A guest who pays a child's fare.
    Child(String),
}

impl Passenger {
    pub fn is_guest(&self) -> bool {
        !matches!(self, Self::Member(_))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Member(Member { name, .. }) | Self::Guest(name) | Self::Child(name) => name,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Booking {
    pub id: BookingId,
    pub trip: TripId,
    pub status: BookingStatus,
    /// A cancelled booking remembers the place that it held.
    pub place: Option<Place>,
    pub vehicle_number: Option<String>,
    /// The passenger, unless a guest.
    pub member: Option<MemberId>,
    pub member_handle: Option<String>,
    pub passenger: String,
    /// Whether another member has the passenger's name.
    pub namesake: bool,
    /// The passenger's.
    pub guardians: Vec<MemberId>,
    pub booked_by: MemberId,
    pub booker_handle: String,
    pub booked_at: Timestamp,
    /// The first booking of the same request.
    pub party: BookingId,
    /// The waiting list runs from low to high.
    pub queue_order: i64,
    /// From 1, while waiting.
    pub place_in_line: Option<u32>,
    /// The name of one of its trip's stops. `None` is the departure.
    pub stop: Option<String>,
    /// For the organisers.
    pub note: Option<String>,
    pub fare: Option<Fare>,
    pub boarded: Presence,
    /// At the count before the journey home.
    pub returned: Presence,
}

/// Where a booking is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Whereabouts {
    Seat(Place),
    /// With its place on the waiting list, where that is known.
    InLine(Option<u32>),
}

impl Whereabouts {
    /// `vehicle` is the number of the one that a seat is in.
    pub fn title(self, vehicle: &str) -> Message {
        match self {
            Self::Seat(Place { seat, .. }) => msg!(whereabouts_seat, seat, vehicle),
            Self::InLine(Some(place)) => msg!(whereabouts_in_line, place = place.to_string()),
            Self::InLine(None) => msg!(whereabouts_waiting),
        }
    }
}

/// Each party stands where its first member does.
pub fn parties(bookings: &[Booking]) -> Vec<Vec<&Booking>> {
    let mut parties: Vec<Vec<&Booking>> = Vec::new();
    let mut indices = HashMap::new();
    for booking in bookings {
        let index = *indices.entry(booking.party).or_insert(parties.len());
        match parties.get_mut(index) {
            Some(party) => party.push(booking),
            None => parties.push(vec![booking]),
        }
    }
    parties
}

impl Booking {
    pub fn seat_in(&self, vehicle: VehicleId) -> Option<Seat> {
        self.place.filter(|place| place.vehicle == vehicle).map(|place| place.seat)
    }

    pub fn is_in(&self, vehicle: VehicleId) -> bool {
        self.seat_in(vehicle).is_some()
    }

    pub fn belongs_to(&self, member: MemberId) -> bool {
        self.booked_by == member || self.member == Some(member) || self.guardians.contains(&member)
    }

    /// What it costs its payer as it stands.
    pub fn due(&self) -> Minor {
        self.fare.map_or(0, |fare| fare.due(self.status == BookingStatus::Booked))
    }

    /// Whether it would stay due if this member gave it up now. An organiser who booked it for
    /// someone else does not give it up, but takes it away.
    pub fn is_forfeited_by(&self, member: MemberId, trip: &Trip, now: Timestamp) -> bool {
        let is_theirs = self.fare.is_some_and(|fare| fare.payer == member)
            || self.member == Some(member)
            || self.guardians.contains(&member);
        is_theirs && self.due() > 0 && now > trip.free_until()
    }

    pub fn presence(&self, leg: Leg) -> Presence {
        match leg {
            Leg::Out => self.boarded,
            Leg::Home => self.returned,
        }
    }

    /// Its passenger, their guardians and whoever booked it, each once.
    pub fn concerns_besides(&self, actor: Option<MemberId>) -> impl Iterator<Item = MemberId> {
        let family = self.member.iter().chain(&self.guardians).copied();
        let others = family.filter(|member| *member != self.booked_by);
        others.chain([self.booked_by]).filter(move |member| Some(*member) != actor)
    }

    /// The same booking, once it has this place on `trip`.
    #[must_use]
    pub fn seated(self, trip: &Trip, place: Place) -> Self {
        Self {
            status: BookingStatus::Booked,
            place: Some(place),
            vehicle_number: trip.vehicle(place.vehicle).map(|vehicle| vehicle.number.clone()),
            place_in_line: None,
            ..self
        }
    }

    /// The same booking, once it has this place in line.
    #[must_use]
    pub fn waiting_at(self, place: u32) -> Self {
        Self {
            status: BookingStatus::Waiting,
            place: None,
            vehicle_number: None,
            place_in_line: Some(place),
            ..self
        }
    }

    pub fn is_managed_by(&self, member: &Member, trip: &Trip) -> bool {
        self.belongs_to(member.id)
            || trip.is_organised_by(member)
            || self.place.is_some_and(|place| trip.lets_manage(member, place.vehicle))
    }

    pub fn must_be_managed_by(
        &self,
        member: &Member,
        trip: &Trip,
        task: BookingTask,
    ) -> Result<()> {
        if self.is_managed_by(member, trip) {
            return Ok(());
        }
        let (task, passenger) = (Arg::variant(task), &self.passenger);
        Err(Error::forbidden(msg!(booking_not_yours, task, passenger, trip = trip.id))
            .hint(msg!(booking_who_may)))
    }

    pub fn whereabouts(&self) -> Whereabouts {
        self.place.map_or(Whereabouts::InLine(self.place_in_line), Whereabouts::Seat)
    }

    /// `seat 2B on B1`, or `place 3 on the waiting list`.
    pub fn place_title(&self) -> Message {
        self.whereabouts().title(self.vehicle_number.as_deref().unwrap_or_default())
    }
}

/// What takes the right to manage a booking.
#[derive(Clone, Copy, Debug)]
pub enum BookingTask {
    Cancel,
    Move,
    Replace,
    Amend,
}

/// What the history says was done to a booking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Booked,
    Queued,
    /// From the waiting list.
    Seated,
    Moved,
    /// Back to the waiting list.
    Unseated,
    /// From an undated trip.
    Transferred,
    Cancelled,
    /// Its stop or its note changed.
    Amended,
    /// Its trip was reopened.
    Restored,
    /// Counted at the door.
    Checked,
}
