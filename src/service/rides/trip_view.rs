//! A trip as front ends see it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::particulars::ParticularsView;
use super::rules::{BookingWindow, members_only_until};
use super::titles::departure;
use crate::catalogue::Message;
use crate::club::TripId;
use crate::club::member::Member;
use crate::club::time::LocalTime;
use crate::club::trip::{self, Trip};
use crate::club::vehicle::Vehicle;
use crate::error::Result;
use crate::service::cash::Takings;
use crate::store::Tx;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = Trip)]
pub struct TripView {
    pub id: TripId,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub at: Option<LocalTime>,
    pub from: Option<String>,
    pub to: Option<String>,
    pub vehicles: Vec<String>,
    /// Kept and held seats are not free.
    pub free: usize,
    pub waiting: usize,
    pub seats: usize,
    pub left: bool,
    pub cancelled: bool,
    /// Whether the caller is one of its organisers.
    pub can_manage: bool,
    /// Rises when its time, places, particulars or vehicles change.
    pub revision: i64,
    /// It has left and is not yet back; with no `back`, for 12 hours.
    pub under_way: bool,
    /// Whether the caller may book a seat or a place in line.
    pub can_book: bool,
    /// Whether the caller may edit, extend or cancel it, or swap a vehicle.
    pub can_change: bool,
    /// An admin added or approved it, so its organisers see the passengers' phones.
    pub approved: bool,
    #[serde(flatten)]
    pub particulars: ParticularsView,
    /// How many have a seat.
    pub booked: usize,
    /// The seats that are held for the party first in line.
    pub held: usize,
    /// Whether `hold_for_queue` is in force now.
    pub holding: bool,
    pub booking: BookingWindow,
    /// Whether `guests_from` lets the caller book a guest now.
    pub can_book_guests: bool,
    /// Why it was cancelled.
    pub reason: Option<String>,
    /// The cars that wait for an organiser's yes.
    pub offers: Vec<Offer>,
    /// It has fares or entries, and the caller keeps its part of the cash book.
    pub can_take_cash: bool,
    /// Only where one trip is asked for, by someone who `can_take_cash`.
    pub takings: Option<Takings>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Offer {
    pub vehicle: String,
    pub seats: usize,
    pub owner: String,
    pub owner_name: String,
}

/// How full a trip is.
pub(super) struct Room {
    pub booked: usize,
    pub waiting: usize,
    pub free: usize,
    pub held: usize,
}

impl Room {
    /// `empty` leaves out the kept seats.
    pub fn new(booked: usize, waiting: usize, empty: usize, is_held: bool) -> Self {
        let held = if is_held { empty } else { 0 };
        Self { booked, waiting, free: empty - held, held }
    }

    pub fn of(tx: &Tx, trip: &Trip) -> Result<Self> {
        let load = tx.load_of(trip.id)?;
        let empty = if trip.cancelled { 0 } else { tx.free_seats(trip, &load)? };
        Ok(Self::new(load.booked, load.waiting, empty, tx.are_seats_held(trip)?))
    }
}

impl TripView {
    pub(super) fn of(tx: &Tx, caller: &Member, trip: &Trip) -> Result<Self> {
        Self::with_room(tx, caller, trip, Room::of(tx, trip)?)
    }

    pub(super) fn with_room(tx: &Tx, caller: &Member, trip: &Trip, room: Room) -> Result<Self> {
        let (booking, is_organiser) =
            (BookingWindow::of(trip, tx.now), trip.is_organised_by(caller));
        Ok(Self {
            id: trip.id,
            at: departure(tx, trip)?,
            from: trip.from.clone(),
            to: trip.to.clone(),
            vehicles: trip.vehicles.iter().map(|vehicle| vehicle.number.clone()).collect(),
            free: room.free,
            waiting: room.waiting,
            seats: trip.capacity(),
            left: trip.has_left(tx.now),
            cancelled: trip.cancelled,
            can_manage: is_organiser,
            revision: trip.revision,
            can_book: trip.is_changeable_by(caller, tx.now)
                && (is_organiser || booking == BookingWindow::Open),
            can_change: !trip.cancelled && is_organiser,
            under_way: trip.is_under_way(tx.now),
            approved: trip.approved,
            particulars: ParticularsView::of(tx, trip)?,
            booked: room.booked,
            held: room.held,
            holding: trip.is_holding(tx.now),
            booking,
            can_book_guests: members_only_until(trip, caller, tx.now).is_none(),
            reason: trip.reason.clone(),
            offers: Offer::all_for(tx, trip)?,
            can_take_cash: trip.lets_take_cash(caller)
                && (trip.fares().is_some() || tx.has_entries(trip.id)?),
            takings: None,
        })
    }

    pub fn title(&self) -> Message {
        trip::title(self.id, self.at, [&self.particulars.title, &self.from, &self.to])
    }
}

impl Offer {
    fn all_for(tx: &Tx, trip: &Trip) -> Result<Vec<Self>> {
        if trip.cancelled || trip.has_left(tx.now) {
            return Ok(Vec::new());
        }
        let offer = |car: Vehicle| {
            let Member { handle: owner, name: owner_name, .. } = tx.member(car.owner)?;
            Ok(Self { seats: car.layout.capacity(), vehicle: car.number, owner, owner_name })
        };
        tx.offers_for(trip.id)?.into_iter().map(offer).collect()
    }
}
