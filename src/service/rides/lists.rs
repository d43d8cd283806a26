//! Reading trips and reservations.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

use super::find::{find_past_or_present_vehicle, find_trip};
use super::trip_view::TripView;
use super::views::BookingView;
use crate::club::TripId;
use crate::club::booking::Booking;
use crate::club::member::Member;
use crate::club::time::Timestamp;
use crate::club::trip::Trip;
use crate::error::Result;
use crate::service::cash::Takings;
use crate::service::narrator::Narrator;
use crate::service::{ListCase, Rows, Sink, UseCase, Who, Work};
use crate::store::Tx;

/// Which trips a list covers.
#[derive(Clone, Copy)]
struct Span {
    /// They depart after this.
    start: Timestamp,
    /// Those that are back by then are left out.
    back_by: Option<Timestamp>,
}

impl Span {
    fn new(tx: &Tx, under_way: bool, history: bool) -> Result<Self> {
        Ok(match (under_way, history) {
            (_, true) => Self { start: Timestamp::MIN, back_by: None },
            (true, false) => Self { start: tx.before_those_under_way()?, back_by: Some(tx.now) },
            (false, false) => Self { start: tx.now, back_by: None },
        })
    }

    fn leaves_out(self, trip: &Trip) -> bool {
        self.back_by.is_some_and(|now| trip.is_over(now))
    }
}

#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ShowTrip {
    #[serde(skip)]
    pub trip: TripId,
}

impl UseCase for ShowTrip {
    type Reply = TripView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|request, tx, caller| {
            let trip = TripView::of(tx, caller, &find_trip(tx, request.trip)?)?;
            let takings = trip.can_take_cash.then(|| Takings::of(tx, trip.id)).transpose()?;
            Ok(TripView { takings, ..trip })
        })
    }
}

/// Earliest first, with the undated ones last.
#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ListTrips {
    /// Past and cancelled trips too.
    pub history: bool,
    /// Those under way too.
    pub under_way: bool,
}

impl ListCase for ListTrips {
    type Item = TripView;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(|request, tx, caller, sink| {
        let span = Span::new(tx, request.under_way, request.history)?;
        tx.each_trip_after(span.start, None, &mut |trip| {
            let is_hidden = trip.cancelled && !request.history;
            if trip.taken_over_by.is_some() || is_hidden || span.leaves_out(&trip) {
                return Ok(ControlFlow::Continue(()));
            }
            sink(TripView::of(tx, caller, &trip)?)
        })
    });
}

/// Trip by trip: the seated, then those waiting, then what was cancelled.
#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ListBookings {
    /// Only yours, your dependants', and those that you booked.
    pub mine: bool,
    /// Past and cancelled ones too, with who did what and when.
    pub history: bool,
    /// Those on trips under way too.
    pub under_way: bool,
    #[param(value_type = Option<i64>)]
    pub trip: Option<TripId>,
    /// It stands for all of its trips here.
    pub vehicle: Option<String>,
}

impl ListCase for ListBookings {
    type Item = BookingView;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(bookings);
}

fn bookings(
    request: &ListBookings,
    tx: &Tx,
    caller: &Member,
    sink: Sink<BookingView>,
) -> Result<()> {
    let vehicle = request
        .vehicle
        .as_ref()
        .map(|number| find_past_or_present_vehicle(tx, number))
        .transpose()?;
    let vehicle = vehicle.map(|vehicle| vehicle.id);
    let history = request.history;
    let span = Span::new(tx, request.under_way && request.trip.is_none(), history)?;
    let narrator = Narrator::new(tx);
    let mut show = |trip: &Trip, booking: Booking| {
        let waits_for = |vehicle| booking.place.is_none() && trip.vehicle(vehicle).is_some();
        let is_wanted = vehicle.is_none_or(|vehicle| booking.is_in(vehicle) || waits_for(vehicle));
        let is_anothers = request.mine && !booking.belongs_to(caller.id);
        if !is_wanted || is_anothers || span.leaves_out(trip) {
            return Ok(ControlFlow::Continue(()));
        }
        let view = BookingView::of(tx, caller, trip, booking)?;
        sink(if history { view.with_history(tx, &narrator)? } else { view })
    };
    let mut show_trip = |trip: Trip| {
        if span.leaves_out(&trip) {
            return Ok(ControlFlow::Continue(()));
        }
        for booking in in_reading_order(&trip, tx.bookings_of_trip(trip.id, history)?) {
            if show(&trip, booking)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    };
    let after = span.start;
    match request.trip {
        Some(id) => show_trip(find_trip(tx, id)?).map(drop),
        None if request.mine => {
            let mut last: Option<Trip> = None;
            tx.each_booking_of(caller.id, after, history, &mut |booking| {
                let same = last.take().filter(|trip| trip.id == booking.trip);
                show(last.insert(same.map_or_else(|| tx.trip(booking.trip), Ok)?), booking)
            })
        }
        // A cancelled booking may name a vehicle that has since left its trip.
        None => tx.each_trip_after(after, vehicle.filter(|_| !history), &mut show_trip),
    }
}

fn in_reading_order(trip: &Trip, mut bookings: Vec<Booking>) -> Vec<Booking> {
    bookings.sort_by_cached_key(|booking| {
        let vehicle = trip.vehicles.iter().position(|vehicle| booking.is_in(vehicle.id));
        (booking.status, vehicle, booking.place.map(|place| place.seat), booking.place_in_line)
    });
    bookings
}
