//! Rides as front ends see them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::find::next_trip;
use super::seen::place_token;
use super::titles::departure;
use crate::catalogue::Message;
use crate::club::booking::{Action, Booking, BookingStatus};
use crate::club::member::Member;
use crate::club::seat::Layout;
use crate::club::time::LocalTime;
use crate::club::trip::{self, Trip};
use crate::club::vehicle::{Vehicle, VehicleKind};
use crate::club::{BookingId, TripId};
use crate::error::Result;
use crate::journal::Event;
use crate::service::narrator::Narrator;
use crate::store::Tx;
use crate::store::bookings::Load;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = Vehicle)]
pub struct VehicleView {
    pub number: String,
    pub kind: VehicleKind,
    pub rows: u32,
    pub columns: u32,
    pub owner: String,
    pub seats: usize,
    /// The last column to the left of the aisle.
    pub aisle_after: Option<u32>,
    /// The trip that its number stands for.
    pub next_trip: Option<TripId>,
    /// Whether the caller may put it on trips or remove it.
    pub can_manage: bool,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = Trip)]
pub struct TripView {
    pub id: TripId,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub at: Option<LocalTime>,
    pub from: Option<String>,
    pub to: Option<String>,
    pub vehicles: Vec<String>,
    pub free: usize,
    pub waiting: usize,
    pub seats: usize,
    pub left: bool,
    pub cancelled: bool,
    /// Whether the caller is one of its organisers.
    pub can_manage: bool,
    /// Rises when its time, places or vehicles change.
    pub revision: i64,
    /// It left less than 12 hours ago.
    pub under_way: bool,
    /// Whether the caller may book a seat or a place in line.
    pub can_book: bool,
    /// Whether the caller may edit, extend or cancel it, or swap a vehicle.
    pub can_change: bool,
    /// An admin added or approved it, so its organisers see the passengers' phones.
    pub approved: bool,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = Booking)]
pub struct BookingView {
    pub id: BookingId,
    pub trip: TripId,
    pub vehicle: Option<String>,
    pub seat: Option<String>,
    pub passenger: String,
    pub booked_by: String,
    pub status: BookingStatus,
    /// The passenger's ID, unless a guest.
    pub member: Option<String>,
    /// In the waiting list, from 1.
    pub place: Option<u32>,
    /// The first booking of the same request.
    pub party: BookingId,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub at: Option<LocalTime>,
    pub from: Option<String>,
    pub to: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    pub booked_at: LocalTime,
    /// Whether the caller may cancel, move or replace it.
    pub can_manage: bool,
    /// Only on a booking just made.
    pub warning: Option<Message>,
    /// Only in a list with history.
    pub history: Option<Vec<HistoryLine>>,
    pub trip_revision: i64,
    /// Its trip left less than 12 hours ago.
    pub under_way: bool,
    /// Only on a booking just made: the one that was cancelled to make way for it.
    pub replaced: Option<Box<Replaced>>,
    /// Another member has the passenger's name, so show their ID beside it.
    pub namesake: bool,
    /// Only in a manifest, for those who may see it.
    pub phone: Option<String>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Replaced {
    pub id: BookingId,
    pub passenger: String,
    /// The passenger's ID, unless a guest.
    pub member: Option<String>,
    pub booked_by: String,
    /// Says that it is cancelled.
    pub text: Message,
}

impl Replaced {
    pub(super) fn of(booking: Booking, text: Message) -> Self {
        Self {
            id: booking.id,
            passenger: booking.passenger,
            member: booking.member_handle,
            booked_by: booking.booker_handle,
            text,
        }
    }
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct HistoryLine {
    #[schema(value_type = String, format = DateTime)]
    pub at: LocalTime,
    pub by: String,
    pub action: Action,
    pub detail: Message,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = Seat)]
pub struct SeatView {
    #[schema(value_type = String)]
    pub vehicle: Arc<str>,
    pub seat: String,
    pub passenger: Option<String>,
    pub row: u32,
    pub column: u32,
    pub booking: Option<BookingId>,
    /// Whether the caller or a dependant of theirs rides here, or the caller booked it.
    pub mine: bool,
    pub trip: TripId,
    /// The passenger's ID, unless a guest.
    pub member: Option<String>,
    /// Whether the caller may cancel, move or replace its booking.
    pub can_manage: bool,
    /// Another member has the passenger's name, so show their ID beside it.
    pub namesake: bool,
    /// For that passenger, their guardians, the admins, and the organisers of an approved trip.
    pub phone: Option<String>,
}

impl VehicleView {
    pub(super) fn of(tx: &Tx, caller: &Member, vehicle: &Vehicle) -> Result<Self> {
        let Layout { rows, columns } = vehicle.layout;
        Ok(Self {
            number: vehicle.number.clone(),
            kind: vehicle.kind,
            rows,
            columns,
            owner: tx.member(vehicle.owner)?.handle,
            seats: vehicle.layout.capacity(),
            aisle_after: vehicle.layout.aisle_after(),
            next_trip: next_trip(tx, vehicle)?.map(|trip| trip.id),
            can_manage: vehicle.is_managed_by(caller),
        })
    }
}

impl TripView {
    pub(super) fn of(tx: &Tx, caller: &Member, trip: &Trip) -> Result<Self> {
        Self::loaded(tx, caller, trip, &tx.load_of(trip.id)?)
    }

    pub(super) fn loaded(tx: &Tx, caller: &Member, trip: &Trip, load: &Load) -> Result<Self> {
        Ok(Self {
            id: trip.id,
            at: departure(tx, trip)?,
            from: trip.from.clone(),
            to: trip.to.clone(),
            vehicles: trip.vehicles.iter().map(|vehicle| vehicle.number.clone()).collect(),
            free: if trip.cancelled { 0 } else { trip.capacity().saturating_sub(load.booked) },
            waiting: load.waiting,
            seats: trip.capacity(),
            left: trip.has_left(tx.now),
            cancelled: trip.cancelled,
            can_manage: trip.is_organised_by(caller),
            revision: trip.revision,
            can_book: trip.is_changeable_by(caller, tx.now),
            can_change: !trip.cancelled && trip.is_organised_by(caller),
            under_way: trip.is_under_way(tx.now),
            approved: trip.approved,
        })
    }

    pub fn title(&self) -> Message {
        trip::title(self.id, self.at, self.from.as_deref(), self.to.as_deref())
    }
}

impl BookingView {
    pub(super) fn of(tx: &Tx, caller: &Member, trip: &Trip, booking: Booking) -> Result<Self> {
        let may_change_trip = !trip.has_left(tx.now) || trip.is_organised_by(caller);
        Ok(Self {
            can_manage: booking.status != BookingStatus::Cancelled
                && may_change_trip
                && booking.is_managed_by(caller, trip),
            id: booking.id,
            trip: trip.id,
            vehicle: booking.vehicle_number,
            seat: booking.place.map(|place| place.seat.to_string()),
            passenger: booking.passenger,
            booked_by: booking.booker_handle,
            status: booking.status,
            member: booking.member_handle,
            place: booking.place_in_line,
            party: booking.party,
            at: departure(tx, trip)?,
            from: trip.from.clone(),
            to: trip.to.clone(),
            booked_at: tx.local(booking.booked_at)?,
            warning: None,
            history: None,
            trip_revision: trip.revision,
            under_way: trip.is_under_way(tx.now),
            replaced: None,
            namesake: booking.namesake,
            phone: None,
        })
    }

    pub(super) fn with_history(mut self, tx: &Tx, narrator: &Narrator) -> Result<Self> {
        let mut lines = Vec::new();
        for entry in tx.history_of(self.id)? {
            let Event::Booking(event) = &entry.event else { continue };
            lines.push(HistoryLine {
                at: tx.local(entry.at)?,
                by: narrator.actor(&entry)?.map(|actor| actor.handle.clone()).unwrap_or_default(),
                action: event.deed.action(),
                detail: narrator.detail(event)?,
            });
        }
        self.history = Some(lines);
        Ok(self)
    }

    pub(super) fn place_token(&self) -> String {
        place_token(self.seat.as_ref().zip(self.vehicle.as_ref()))
    }

    pub fn trip_title(&self) -> Message {
        trip::title(self.trip, self.at, self.from.as_deref(), self.to.as_deref())
    }
}
