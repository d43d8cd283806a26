//! Adding, listing and removing vehicles.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::desk::Desk;
use super::find::{Doubt, find_vehicle};
use super::offers::tell_of_car;
use super::titles::{journey, trip_title};
use super::views::VehicleView;
use crate::catalogue::{Arg, Message};
use crate::club::member::Member;
use crate::club::models::read_layout;
use crate::club::names::{Field, label};
use crate::club::trip::{NEVER, Trip};
use crate::club::vehicle::{Vehicle, VehicleKind, VehicleTask};
use crate::club::{MemberId, TripId};
use crate::error::{Code, Error, Result, quoted};
use crate::journal::Event;
use crate::service::consent::Consent;
use crate::service::{ListCase, Rows, UseCase, Who, Work, collect};
use crate::store::Tx;

/// It comes with an undated trip, so that it can be booked at once.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewVehicle)]
pub struct AddVehicle {
    pub kind: VehicleKind,
    pub number: String,
    /// A bus has 5 and a taxi 1, unless given.
    pub rows: Option<u32>,
    /// A bus has 4 and a taxi 1, unless given.
    pub columns: Option<u32>,
    /// In place of those two: a floor like `xo_oo/oo_oo*5/ooooo`, or the name of a model. With none
    /// of the three, a car has 4 seats.
    pub layout: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct VehicleRemoval {
    #[serde(flatten)]
    pub vehicle: VehicleView,
    /// The dated trips that had no other vehicle.
    pub cancelled_trips: Vec<TripId>,
    /// What would have been asked first, of someone who could answer.
    pub warnings: Vec<Message>,
}

impl UseCase for AddVehicle {
    type Reply = VehicleView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(add)
    }
}

fn add(request: &AddVehicle, tx: &Tx, actor: &Member) -> Result<VehicleView> {
    let number = label(Field::VehicleNumber, &request.number)?;
    let layout = match (&request.layout, request.rows.or(request.columns)) {
        (None, _) => request.kind.layout(request.rows, request.columns)?,
        (Some(typed), None) => read_layout(typed)?,
        (Some(_), Some(_)) => {
            return Err(
                Error::new(Code::Usage, msg!(layout_and_size)).hint(msg!(give_layout_or_size))
            );
        }
    };
    let vehicle = tx.add_vehicle(&number, request.kind, layout, actor.id)?.ok_or_else(|| {
        Error::new(Code::AlreadyExists, msg!(vehicle_number_taken, typed = quoted(&number)))
            .hint(msg!(vehicle_choose_another_number))
    })?;
    let trip = tx.add_trip(NEVER, None, None, actor.id)?.id;
    tx.add_trip_vehicle(trip, vehicle.id)?;
    tx.record(actor.id, Event::VehicleAdded { vehicle: vehicle.id, trip })?;
    VehicleView::of(tx, actor, &vehicle)
}

#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ListVehicles {}

impl ListCase for ListVehicles {
    type Item = VehicleView;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(|_, tx, caller, sink| {
        tx.each_vehicle(&mut |vehicle| sink(VehicleView::of(tx, caller, &vehicle)?))
    });
}

#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ShowVehicle {
    #[serde(skip)]
    pub number: String,
    /// 403 unless you may put it on a trip.
    pub for_trip: bool,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct VehicleDetails {
    #[serde(flatten)]
    pub vehicle: VehicleView,
    /// Present if its number could mean a trip under way as well as its next.
    pub doubt: Option<Doubt>,
}

impl UseCase for ShowVehicle {
    type Reply = VehicleDetails;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|request, tx, caller| {
            let vehicle = find_vehicle(tx, &request.number)?;
            if request.for_trip {
                vehicle.must_be_managed_by(caller, VehicleTask::PutOnTrip)?;
            }
            let doubt = Doubt::about(tx, &vehicle)?;
            Ok(VehicleDetails { vehicle: VehicleView::of(tx, caller, &vehicle)?, doubt })
        })
    }
}

/// It leaves the trips ahead, and a trip that has no other vehicle is cancelled.
#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct RemoveVehicle {
    #[serde(skip)]
    pub number: String,
    /// Empty, it asks before a trip is cancelled or loses seats; that question's `answers[0]`
    /// agrees to it.
    #[param(value_type = Option<String>)]
    pub agreed: Consent,
}

impl UseCase for RemoveVehicle {
    type Reply = VehicleRemoval;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(remove)
    }
}

fn remove(request: &RemoveVehicle, tx: &Tx, actor: &Member) -> Result<VehicleRemoval> {
    let vehicle = find_vehicle(tx, &request.number)?;
    vehicle.must_be_managed_by(actor, VehicleTask::Remove)?;
    let mut trips = collect(usize::MAX, |sink| tx.each_trip_after(tx.now, Some(vehicle.id), sink))?;
    trips.retain(|trip| !trip.cancelled);
    trips.iter().try_for_each(|trip| must_not_need(tx, trip, &vehicle))?;
    let (alone, shared): (Vec<_>, Vec<_>) = trips.iter().partition(|trip| trip.vehicles.len() == 1);
    let dated = Vec::from_iter(alone.iter().copied().filter(|trip| trip.at().is_some()));
    if let Some(trip) = dated.iter().find(|trip| !trip.is_organised_by(actor)) {
        return Err(Error::forbidden(msg!(car_is_the_last, vehicle, trip = trip_title(tx, trip)?))
            .hint(msg!(car_ask_for_a_swap)));
    }
    let cancels =
        named(tx, &dated)?.map(|trips| msg!(vehicle_removal_cancels, vehicle = &vehicle, trips));
    let leaves = named(tx, &shared)?
        .map(|trips| msg!(vehicle_removal_takes_seats, vehicle = &vehicle, trips));
    let warnings = request.agreed.covers(cancels.into_iter().chain(leaves).collect())?;

    tx.record(actor.id, Event::VehicleRemoved { vehicle: vehicle.id })?;
    for trip in alone {
        tx.revise_trip(&Trip { cancelled: true, ..trip.clone() })?;
        let journey = journey(tx, trip)?;
        tx.record(actor.id, Event::TripCancelled { trip: trip.id, journey, reason: None })?;
    }
    let mut desk = Desk::new(tx, actor);
    for trip in shared {
        tx.remove_trip_vehicle(trip.id, vehicle.id)?;
        tx.revise_trip(trip)?;
        let journey = journey(tx, trip)?;
        let event = Event::VehicleLeftTrip { trip: trip.id, journey, vehicle: vehicle.id };
        tell_of_car(tx, actor, trip, &vehicle, tx.record(actor.id, event)?)?;
        // The party that seats were held for may be larger than the whole trip now.
        desk.seat_those_waiting(&tx.trip(trip.id)?)?;
    }
    desk.finish()?;
    tx.remove_offers_of(vehicle.id)?;
    tx.mark_vehicle_removed(vehicle.id)?;
    Ok(VehicleRemoval {
        vehicle: VehicleView::of(tx, actor, &vehicle)?,
        cancelled_trips: dated.iter().map(|trip| trip.id).collect(),
        warnings,
    })
}

/// Gives the numbers of the vehicles that changed hands.
pub(in crate::service) fn hand_over_vehicles(
    tx: &Tx,
    actor: MemberId,
    from: MemberId,
    heir: MemberId,
) -> Result<Vec<String>> {
    let numbers = tx.hand_over_vehicles(from, heir)?;
    for number in &numbers {
        let vehicle = find_vehicle(tx, number)?.id;
        tx.remove_offers_of(vehicle)?;
        tx.record(actor, Event::VehicleHandedOver { vehicle, from, member: heir })?;
    }
    Ok(numbers)
}

/// Those waiting need a trip's last vehicle too.
fn must_not_need(tx: &Tx, trip: &Trip, vehicle: &Vehicle) -> Result<()> {
    let waiting = if trip.vehicles.len() == 1 { tx.load_of(trip.id)?.waiting } else { 0 };
    match tx.count_in_vehicle(trip.id, vehicle.id)? + waiting {
        0 => Ok(()),
        count => Err(Error::conflict(msg!(
            vehicle_still_booked,
            vehicle,
            count,
            trip = trip_title(tx, trip)?
        ))
        .hint(msg!(vehicle_free_it_first))),
    }
}

/// The first few by name and the rest by number, unless there is none.
fn named(tx: &Tx, trips: &[&Trip]) -> Result<Option<Arg>> {
    const MOST_NAMED: usize = 3;
    let titles = trips.iter().take(MOST_NAMED).map(|trip| trip_title(tx, trip));
    let mut names = titles.collect::<Result<Vec<_>>>()?;
    if trips.len() > MOST_NAMED {
        names.push(msg!(vehicle_more_trips, count = trips.len() - MOST_NAMED));
    }
    Ok((!names.is_empty()).then(|| Arg::all(names)))
}
