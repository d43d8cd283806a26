//! The list at a vehicle's door. It is small, since a phone keeps it and asks for it often.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::checking_in::{may_tick, not_their_door};
use super::find::find_trip;
use super::phones::Phones;
use super::trip_view::TripView;
use crate::club::booking::{Booking, BookingStatus};
use crate::club::member::Member;
use crate::club::{BookingId, TripId};
use crate::error::Result;
use crate::service::cash::{Balance, balances_on};
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct DoorList {
    pub trip: TripView,
    /// The numbers of those whose door the caller may keep.
    pub vehicles: Vec<String>,
    /// By vehicle, stop and seat. One who has lost their seat is listed if they were ticked.
    pub passengers: Vec<DoorLine>,
    /// Of its payers, if the caller `can_take_cash`.
    pub balances: Vec<Balance>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct DoorLine {
    pub booking: BookingId,
    pub status: BookingStatus,
    pub vehicle: Option<String>,
    pub seat: Option<String>,
    pub passenger: String,
    pub member: Option<String>,
    pub namesake: bool,
    /// Unless they get on at the departure.
    pub stop: Option<String>,
    pub note: Option<String>,
    pub boarded: Option<bool>,
    pub returned: Option<bool>,
    pub phone: Option<String>,
    /// Whose phone that is, unless their own.
    pub phone_of: Option<String>,
    /// Only if the caller `can_take_cash`.
    pub payer: Option<String>,
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct ShowDoor {
    #[serde(skip)]
    pub trip: TripId,
}

impl UseCase for ShowDoor {
    type Reply = DoorList;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(door_list)
    }
}

fn door_list(request: &ShowDoor, tx: &Tx, caller: &Member) -> Result<DoorList> {
    let trip = find_trip(tx, request.trip)?;
    let own = trip.vehicles.iter().filter(|vehicle| trip.lets_manage(caller, vehicle.id));
    let vehicles = Vec::from_iter(own.map(|vehicle| vehicle.number.clone()));
    if vehicles.is_empty() && !trip.is_organised_by(caller) {
        return Err(not_their_door(&trip));
    }
    let mut bookings = tx.bookings_of_trip(trip.id, true)?;
    bookings.retain(|it| {
        let was_ticked = it.boarded.or(it.returned).is_some();
        (it.status == BookingStatus::Booked || was_ticked) && may_tick(caller, &trip, it)
    });
    bookings.sort_by_cached_key(|it| {
        let vehicle = trip.vehicles.iter().position(|vehicle| it.is_in(vehicle.id));
        (it.status, vehicle, trip.boarding_time(it.stop.as_deref()), it.place.map(|it| it.seat))
    });
    let (view, phones) = (TripView::of(tx, caller, &trip)?, Phones::for_viewer(tx, caller, &trip)?);
    let line = |booking| DoorLine::of(tx, &phones, view.can_take_cash, booking);
    Ok(DoorList {
        vehicles,
        passengers: bookings.into_iter().map(line).collect::<Result<_>>()?,
        balances: if view.can_take_cash { balances_on(tx, trip.id, None)? } else { Vec::new() },
        trip: view,
    })
}

impl DoorLine {
    fn of(tx: &Tx, phones: &Phones, with_money: bool, booking: Booking) -> Result<Self> {
        let (holder, phone) = phones.nearest_to(tx, &booking)?.unzip();
        let other = holder.filter(|holder| booking.member != Some(*holder));
        let payer = booking.fare.filter(|_| with_money).map(|fare| tx.member(fare.payer));
        Ok(Self {
            booking: booking.id,
            status: booking.status,
            vehicle: booking.vehicle_number,
            seat: booking.place.map(|place| place.seat.to_string()),
            passenger: booking.passenger,
            member: booking.member_handle,
            namesake: booking.namesake,
            stop: booking.stop,
            note: booking.note,
            boarded: booking.boarded,
            returned: booking.returned,
            phone,
            phone_of: other.map(|other| tx.member(other)).transpose()?.map(|other| other.name),
            payer: payer.transpose()?.map(|payer| payer.handle),
        })
    }
}
