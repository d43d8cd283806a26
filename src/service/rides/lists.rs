//! Reading rides: trips, reservations and seat maps.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::find::{Ride, find_past_or_present_vehicle, find_trip};
use super::views::{BookingView, SeatView, TripView, VehicleView};
use crate::club::TripId;
use crate::club::booking::Booking;
use crate::club::member::Member;
use crate::club::seat::Seat;
use crate::club::time::Timestamp;
use crate::club::trip::{Trip, UNDER_WAY_FOR};
use crate::club::vehicle::Vehicle;
use crate::error::Result;
use crate::service::narrator::Narrator;
use crate::service::{Caller, Sink};
use crate::store::Tx;

/// Which trips a list covers.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Period {
    #[default]
    Ahead,
    /// Those under way, and those ahead.
    UnderWay,
    /// Past and cancelled ones too; for bookings, with who did what to each.
    All,
}

impl Period {
    /// For a front end's two switches.
    pub fn of(under_way: bool, history: bool) -> Self {
        match (under_way, history) {
            (_, true) => Self::All,
            (true, false) => Self::UnderWay,
            (false, false) => Self::Ahead,
        }
    }

    /// Its trips depart after this.
    fn start(self, now: Timestamp) -> Timestamp {
        match self {
            Self::Ahead => now,
            Self::UnderWay => now - UNDER_WAY_FOR,
            Self::All => Timestamp::MIN,
        }
    }
}

#[derive(Default)]
pub struct ReservationFilter {
    /// A vehicle alone stands for all of its trips here.
    pub ride: Ride,
    pub mine: bool,
    pub period: Period,
}

/// A trip's seats and its waiting list.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Manifest {
    pub club: Option<String>,
    pub trip: TripView,
    pub vehicles: Vec<VehicleSeats>,
    pub waiting: Vec<BookingView>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct VehicleSeats {
    pub vehicle: VehicleView,
    /// Row by row.
    pub seats: Vec<SeatView>,
}

impl Manifest {
    pub fn seats(&self) -> impl Iterator<Item = &SeatView> {
        self.vehicles.iter().flat_map(|vehicle| &vehicle.seats)
    }
}

impl Caller<'_> {
    pub fn trip(&self, id: TripId) -> Result<TripView> {
        self.read(|tx, caller| TripView::of(tx, caller, &find_trip(tx, id)?))
    }

    /// Earliest first, with the undated ones last.
    pub fn trips(&self, period: Period, sink: Sink<TripView>) -> Result<()> {
        self.read(|tx, caller| {
            tx.each_trip_after(period.start(tx.now), None, &mut |trip| {
                if trip.taken_over_by.is_some() || (trip.cancelled && period != Period::All) {
                    return Ok(ControlFlow::Continue(()));
                }
                sink(TripView::of(tx, caller, &trip)?)
            })
        })
    }

    /// Only the vehicle named, if one is.
    pub fn manifest(&self, ride: &Ride) -> Result<Manifest> {
        self.read(|tx, caller| manifest(tx, caller, ride.find_to_show(tx)?))
    }

    /// Like `manifest`, but a vehicle with no trip ahead is refused with advice.
    pub fn manifest_to_book(&self, ride: &Ride) -> Result<Manifest> {
        self.read(|tx, caller| manifest(tx, caller, ride.find(tx)?))
    }

    /// Trip by trip: the seated, then those waiting, then what was cancelled.
    pub fn reservations(&self, filter: &ReservationFilter, sink: Sink<BookingView>) -> Result<()> {
        self.read(|tx, caller| {
            let vehicle = filter
                .ride
                .vehicle
                .as_ref()
                .map(|number| find_past_or_present_vehicle(tx, number))
                .transpose()?;
            let vehicle = vehicle.map(|vehicle| vehicle.id);
            let history = filter.period == Period::All;
            let narrator = Narrator::new(tx);
            let mut show = |trip: &Trip, booking: Booking| {
                let waits_for =
                    |vehicle| booking.place.is_none() && trip.vehicle(vehicle).is_some();
                let is_wanted =
                    vehicle.is_none_or(|vehicle| booking.is_in(vehicle) || waits_for(vehicle));
                if !is_wanted || (filter.mine && !booking.belongs_to(caller.id)) {
                    return Ok(ControlFlow::Continue(()));
                }
                let view = BookingView::of(tx, caller, trip, booking)?;
                sink(if history { view.with_history(tx, &narrator)? } else { view })
            };
            let mut show_trip = |trip: Trip| {
                for booking in in_reading_order(&trip, tx.bookings_of_trip(trip.id, history)?) {
                    if show(&trip, booking)?.is_break() {
                        return Ok(ControlFlow::Break(()));
                    }
                }
                Ok(ControlFlow::Continue(()))
            };
            let after = filter.period.start(tx.now);
            match filter.ride.trip {
                Some(id) => show_trip(find_trip(tx, id)?).map(drop),
                None if filter.mine => {
                    let mut last: Option<Trip> = None;
                    tx.each_booking_of(caller.id, after, history, &mut |booking| {
                        let same = last.take().filter(|trip| trip.id == booking.trip);
                        show(last.insert(same.map_or_else(|| tx.trip(booking.trip), Ok)?), booking)
                    })
                }
                // A cancelled booking may name a vehicle that has since left its trip.
                None => tx.each_trip_after(after, vehicle.filter(|_| !history), &mut show_trip),
            }
        })
    }
}

fn manifest(tx: &Tx, caller: &Member, (trip, named): (Trip, Option<Vehicle>)) -> Result<Manifest> {
    let shown = named.as_ref().map_or(trip.vehicles.as_slice(), std::slice::from_ref);
    let vehicles = shown
        .iter()
        .map(|vehicle| vehicle_seats(tx, caller, trip.id, vehicle))
        .collect::<Result<_>>()?;
    Ok(Manifest {
        club: tx.setting("name")?,
        trip: TripView::of(tx, caller, &trip)?,
        vehicles,
        waiting: tx
            .waiting_list(trip.id)?
            .into_iter()
            .map(|booking| BookingView::of(tx, caller, &trip, booking))
            .collect::<Result<_>>()?,
    })
}

fn in_reading_order(trip: &Trip, mut bookings: Vec<Booking>) -> Vec<Booking> {
    bookings.sort_by_cached_key(|booking| {
        let vehicle = trip.vehicles.iter().position(|vehicle| booking.is_in(vehicle.id));
        (booking.status, vehicle, booking.place.map(|place| place.seat), booking.place_in_line)
    });
    bookings
}

fn vehicle_seats(
    tx: &Tx,
    caller: &Member,
    trip: TripId,
    vehicle: &Vehicle,
) -> Result<VehicleSeats> {
    let bookings = tx.bookings_in(trip, vehicle.id)?;
    let mut holders = vec![None; vehicle.layout.capacity()];
    for booking in &bookings {
        if let Some(seat) = booking.seat_in(vehicle.id).filter(|seat| vehicle.layout.has(*seat)) {
            holders[vehicle.layout.index_of(seat)] = Some(booking);
        }
    }
    let seat_view = |(seat, holder): (Seat, Option<&Booking>)| SeatView {
        vehicle: vehicle.number.clone(),
        seat: seat.to_string(),
        passenger: holder.map(|booking| booking.passenger.clone()),
        row: seat.row,
        column: seat.column,
        booking: holder.map(|booking| booking.id),
        mine: holder.is_some_and(|booking| booking.belongs_to(caller.id)),
        trip,
        member: holder.and_then(|booking| booking.member_handle.clone()),
    };
    Ok(VehicleSeats {
        vehicle: VehicleView::of(tx, caller, vehicle)?,
        seats: vehicle.layout.seats().zip(holders).map(seat_view).collect(),
    })
}
