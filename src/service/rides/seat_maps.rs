//! Reading a trip's seats and its waiting list.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::find::{Ride, find_trip};
use super::offers::cars_to_offer;
use super::phones::Phones;
use super::pricing::fare_of_member;
use super::trip_view::TripView;
use super::views::{BookingView, SeatView, VehicleView};
use crate::club::booking::Booking;
use crate::club::member::Member;
use crate::club::money::Amount;
use crate::club::seat::Seat;
use crate::club::trip::Trip;
use crate::club::vehicle::Vehicle;
use crate::club::{EventId, TripId};
use crate::error::Result;
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;

/// A trip's seats and its waiting list.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Manifest {
    pub club: Option<String>,
    pub trip: TripView,
    pub vehicles: Vec<VehicleSeats>,
    pub waiting: Vec<BookingView>,
    /// The caller's, whom they may want to book.
    pub dependants: Vec<Dependant>,
    /// Of a cancelled trip: those who were seated or waiting, if the caller managed their bookings.
    pub called_off: Vec<BookingView>,
    /// The seconds until booking opens, by the club's clock.
    pub opens_in: Option<i64>,
    /// The caller's own cars that are neither on it nor on offer, unless they organise it.
    pub cars_to_offer: Vec<String>,
    /// What a seat for the caller would cost.
    pub own_fare: Option<Amount>,
    /// The last event of the journal that it holds. Live events up to that one are no news.
    #[schema(value_type = i64)]
    pub as_of: EventId,
    /// The seconds until the time alone changes it, as when booking closes.
    pub changes_in: Option<i64>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Dependant {
    pub id: String,
    pub name: String,
    /// What a seat for them would cost.
    pub fare: Option<Amount>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct VehicleSeats {
    pub vehicle: VehicleView,
    /// Row by row.
    pub seats: Vec<SeatView>,
    /// Whether the caller may give out its kept seats, and take it off the trip.
    pub can_manage: bool,
}

impl Manifest {
    pub fn seats(&self) -> impl Iterator<Item = &SeatView> {
        self.vehicles.iter().flat_map(|vehicle| &vehicle.seats)
    }
}

#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ShowManifest {
    #[serde(skip)]
    pub trip: TripId,
}

impl UseCase for ShowManifest {
    type Reply = Manifest;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|request, tx, caller| manifest(tx, caller, (find_trip(tx, request.trip)?, None)))
    }
}

#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ShowSeats {
    #[serde(skip)]
    pub trip: TripId,
}

impl UseCase for ShowSeats {
    type Reply = Vec<SeatView>;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|request, tx, caller| {
            let manifest = manifest(tx, caller, (find_trip(tx, request.trip)?, None))?;
            Ok(manifest.vehicles.into_iter().flat_map(|vehicle| vehicle.seats).collect())
        })
    }
}

#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ShowSeatMap {
    /// Only this vehicle's seats. With no `trip`, it stands for its next, or else its latest.
    pub vehicle: Option<String>,
    #[param(value_type = Option<i64>)]
    pub trip: Option<TripId>,
    /// 409 for a vehicle with no trip ahead, instead of its latest.
    pub to_book: bool,
}

impl UseCase for ShowSeatMap {
    type Reply = Manifest;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|request, tx, caller| {
            let ride = Ride { vehicle: request.vehicle.as_deref(), trip: request.trip };
            let found = if request.to_book { ride.find(tx) } else { ride.find_to_show(tx) };
            manifest(tx, caller, found?)
        })
    }
}

fn manifest(tx: &Tx, caller: &Member, (trip, named): (Trip, Option<Vehicle>)) -> Result<Manifest> {
    let shown = named.as_ref().map_or(trip.vehicles.as_slice(), std::slice::from_ref);
    let phones = Phones::for_viewer(tx, caller, &trip)?;
    let vehicles = shown
        .iter()
        .map(|vehicle| vehicle_seats(tx, caller, &trip, vehicle, &phones))
        .collect::<Result<_>>()?;
    let with_phone = |booking: Booking| {
        let phone = phones.of(&booking);
        Ok(BookingView { phone, ..BookingView::of(tx, caller, &trip, booking)? })
    };
    let mut called_off = if trip.cancelled { tx.called_off_bookings(trip.id)? } else { Vec::new() };
    called_off.retain(|booking| booking.is_managed_by(caller, &trip));
    called_off.sort_by_cached_key(|booking| {
        let vehicle = trip.vehicles.iter().position(|vehicle| booking.is_in(vehicle.id));
        (booking.place_in_line, vehicle, booking.place.map(|place| place.seat))
    });
    let fare = |member| -> Result<Option<Amount>> {
        fare_of_member(tx, &trip, member)?.map(|fare| Ok(tx.currency()?.amount(fare))).transpose()
    };
    let dependant = |it: Member| Ok(Dependant { fare: fare(it.id)?, id: it.handle, name: it.name });
    Ok(Manifest {
        club: tx.setting("name")?,
        trip: TripView::of(tx, caller, &trip)?,
        vehicles,
        waiting: tx.waiting_list(trip.id)?.into_iter().map(with_phone).collect::<Result<_>>()?,
        dependants: tx
            .dependants_of(caller.id)?
            .into_iter()
            .map(dependant)
            .collect::<Result<_>>()?,
        own_fare: fare(caller.id)?,
        called_off: called_off.into_iter().map(with_phone).collect::<Result<_>>()?,
        opens_in: trip.particulars.opens.map(|opens| opens - tx.now).filter(|left| *left > 0),
        cars_to_offer: cars_to_offer(tx, caller, &trip)?,
        as_of: tx.last_event()?,
        changes_in: trip.next_turning_point(tx.now).map(|at| at - tx.now),
    })
}

fn vehicle_seats(
    tx: &Tx,
    caller: &Member,
    trip: &Trip,
    vehicle: &Vehicle,
    phones: &Phones,
) -> Result<VehicleSeats> {
    let bookings = tx.bookings_in(trip.id, vehicle.id)?;
    let mut holders = vec![None; vehicle.layout.capacity()];
    for booking in &bookings {
        if let Some(index) = booking.seat_in(vehicle.id).and_then(|it| vehicle.layout.index_of(it))
        {
            holders[index] = Some(booking);
        }
    }
    let is_changeable = trip.is_changeable_by(caller, tx.now);
    // Shared, since a manifest may have 130,000 seats.
    let number = Arc::from(vehicle.number.as_str());
    let seat_view = |(seat, holder): (Seat, Option<&Booking>)| SeatView {
        vehicle: Arc::clone(&number),
        seat: seat.to_string(),
        passenger: holder.map(|booking| booking.passenger.clone()),
        row: seat.row,
        column: seat.column,
        booking: holder.map(|booking| booking.id),
        mine: holder.is_some_and(|booking| booking.belongs_to(caller.id)),
        trip: trip.id,
        can_manage: is_changeable && holder.is_some_and(|it| it.is_managed_by(caller, trip)),
        member: holder.and_then(|booking| booking.member_handle.clone()),
        namesake: holder.is_some_and(|booking| booking.namesake),
        phone: holder.and_then(|booking| phones.of(booking)),
        boarded: holder.and_then(|booking| booking.boarded),
        kept: vehicle.layout.is_kept(seat),
        position: vehicle.layout.position(seat),
        party: holder.map(|booking| booking.party),
        stop: holder.and_then(|booking| booking.stop.clone()),
        note: holder.and_then(|it| it.note.clone().filter(|_| it.is_managed_by(caller, trip))),
    };
    Ok(VehicleSeats {
        vehicle: VehicleView::of(tx, caller, vehicle)?,
        seats: vehicle.layout.seats().zip(holders).map(seat_view).collect(),
        can_manage: is_changeable && trip.lets_manage(caller, vehicle.id),
    })
}
