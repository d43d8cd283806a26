//! Vehicles, bookings and seats as front ends see them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::find::next_trip;
use super::seen::place_token;
use super::titles::departure;
use crate::catalogue::Message;
use crate::club::booking::{Action, Booking, BookingStatus};
use crate::club::member::Member;
use crate::club::money::Amount;
use crate::club::time::LocalTime;
use crate::club::trip::{self, Trip};
use crate::club::vehicle::{Vehicle, VehicleKind};
use crate::club::{BookingId, TripId};
use crate::error::Result;
use crate::journal::Event;
use crate::service::narrator::Narrator;
use crate::store::Tx;

/// Who gives out the seats that were held until booking closed.
const THE_PROGRAM: &str = "circolo";

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = Vehicle)]
pub struct VehicleView {
    pub number: String,
    pub kind: VehicleKind,
    pub rows: u32,
    /// The seats of its fullest row.
    pub columns: u32,
    pub owner: String,
    pub seats: usize,
    /// The last column to the left of the aisle, unless it has a `layout`.
    pub aisle_after: Option<u32>,
    /// The trip that its number stands for.
    pub next_trip: Option<TripId>,
    /// Whether the caller may put it on trips or remove it.
    pub can_manage: bool,
    /// Its floor, like `xo_oo/oo_oo*5/ooooo`, unless it is a plain grid.
    pub layout: Option<String>,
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
    /// Its trip is under way.
    pub under_way: bool,
    /// Only on a booking just made: the one that was cancelled to make way for it.
    pub replaced: Option<Box<Replaced>>,
    /// Another member has the passenger's name, so show their ID beside it.
    pub namesake: bool,
    /// Only in a manifest, for those who may see it.
    pub phone: Option<String>,
    /// Its trip's.
    pub title: Option<String>,
    /// Where the passenger gets on, unless at the departure.
    pub stop: Option<String>,
    /// When the passenger gets on.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub stop_at: Option<LocalTime>,
    /// Only for those who manage the booking.
    pub note: Option<String>,
    /// Its price, which never changes. It and the next three are only for its own people and the
    /// trip's organisers.
    pub fare: Option<Amount>,
    /// What of it is charged: nothing while it waits, or if it was waived or given up in time.
    pub charged: Option<Amount>,
    pub currency: Option<String>,
    pub payer: Option<String>,
    /// `false` is absent, and `null` not counted.
    pub boarded: Option<bool>,
    /// The same, before the journey home.
    pub returned: Option<bool>,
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
    /// Only organisers give it out.
    pub kept: bool,
    /// How far from the left it stands, from 1. The gaps of a `layout` count.
    pub position: u32,
    /// The first booking of the same request.
    pub party: Option<BookingId>,
    /// Where the passenger gets on, unless at the departure.
    pub stop: Option<String>,
    /// Only for those who manage the booking.
    pub note: Option<String>,
    /// `false` is absent, and `null` not counted.
    pub boarded: Option<bool>,
}

impl VehicleView {
    pub(super) fn of(tx: &Tx, caller: &Member, vehicle: &Vehicle) -> Result<Self> {
        Ok(Self {
            number: vehicle.number.clone(),
            kind: vehicle.kind,
            rows: vehicle.layout.rows,
            columns: vehicle.layout.columns,
            layout: vehicle.layout.text(),
            owner: tx.member(vehicle.owner)?.handle,
            seats: vehicle.layout.capacity(),
            aisle_after: vehicle.layout.aisle_after(),
            next_trip: next_trip(tx, vehicle)?.map(|trip| trip.id),
            can_manage: vehicle.is_managed_by(caller),
        })
    }
}

impl BookingView {
    pub(super) fn of(tx: &Tx, caller: &Member, trip: &Trip, booking: Booking) -> Result<Self> {
        let may_change_trip = !trip.has_left(tx.now) || trip.is_organised_by(caller);
        let is_theirs = booking.is_managed_by(caller, trip);
        let stop_at = trip.boarding_time(booking.stop.as_deref());
        // A fare can tell that a member is a child.
        let fare = booking.fare.filter(|fare| {
            fare.payer == caller.id || booking.belongs_to(caller.id) || trip.is_organised_by(caller)
        });
        let currency = fare.map(|_| tx.currency()).transpose()?;
        Ok(Self {
            fare: fare.zip(currency).map(|(fare, currency)| currency.amount(fare.amount)),
            charged: currency.map(|currency| currency.amount(booking.due())),
            currency: currency.map(|currency| currency.code().to_owned()),
            payer: fare.map(|fare| tx.member(fare.payer)).transpose()?.map(|payer| payer.handle),
            boarded: booking.boarded,
            returned: booking.returned,
            can_manage: booking.status != BookingStatus::Cancelled && may_change_trip && is_theirs,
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
            title: trip.particulars.title.clone(),
            stop: booking.stop,
            stop_at: stop_at.map(|at| tx.local(at)).transpose()?,
            note: booking.note.filter(|_| is_theirs),
        })
    }

    pub(super) fn with_history(mut self, tx: &Tx, narrator: &Narrator) -> Result<Self> {
        let mut lines = Vec::new();
        for entry in tx.history_of(self.id)? {
            let Event::Booking(event) = &entry.event else { continue };
            lines.push(HistoryLine {
                at: tx.local(entry.at)?,
                by: narrator.actor(&entry)?.map_or(THE_PROGRAM.to_owned(), |it| it.handle.clone()),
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
        trip::title(self.trip, self.at, [&self.title, &self.from, &self.to])
    }
}
