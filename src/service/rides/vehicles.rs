use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::consent::Consent;
use super::find::find_vehicle;
use super::titles::{journey, trip_title};
use super::views::VehicleView;
use crate::catalogue::{Arg, Message};
use crate::club::names::{Field, label};
use crate::club::seat::Layout;
use crate::club::trip::{NEVER, Trip};
use crate::club::vehicle::{Vehicle, VehicleKind, VehicleTask};
use crate::club::{MemberId, TripId};
use crate::error::{Code, Error, Result, quoted};
use crate::journal::Event;
use crate::service::{Caller, Sink, collect};
use crate::store::Tx;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewVehicle {
    pub kind: VehicleKind,
    pub number: String,
    /// A bus has 5 and a taxi 1, unless given.
    pub rows: Option<u32>,
    /// A bus has 4 and a taxi 1, unless given.
    pub columns: Option<u32>,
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

impl Caller<'_> {
    /// It comes with an undated trip, so that it can be booked at once.
    pub fn add_vehicle(&self, new: &NewVehicle) -> Result<VehicleView> {
        self.write(|tx, actor| {
            let number = label(Field::VehicleNumber, &new.number)?;
            let usual = new.kind.usual_layout();
            let layout =
                Layout::new(new.rows.unwrap_or(usual.rows), new.columns.unwrap_or(usual.columns))?;
            let vehicle =
                tx.add_vehicle(&number, new.kind, layout, actor.id)?.ok_or_else(|| {
                    Error::new(
                        Code::AlreadyExists,
                        msg!(vehicle_number_taken, typed = quoted(&number)),
                    )
                    .hint(msg!(vehicle_choose_another_number))
                })?;
            let trip = tx.add_trip(NEVER, None, None, actor.id)?.id;
            tx.add_trip_vehicle(trip, vehicle.id)?;
            tx.record(actor.id, Event::VehicleAdded { vehicle: vehicle.id, trip })?;
            VehicleView::of(tx, actor, &vehicle)
        })
    }

    /// For asking again before the other questions of a new trip.
    pub fn check_vehicle_can_join(&self, number: &str) -> Result<()> {
        self.read(|tx, actor| {
            find_vehicle(tx, number)?.must_be_managed_by(actor, VehicleTask::PutOnTrip)
        })
    }

    pub fn vehicles(&self, sink: Sink<VehicleView>) -> Result<()> {
        self.read(|tx, caller| {
            tx.each_vehicle(&mut |vehicle| sink(VehicleView::of(tx, caller, &vehicle)?))
        })
    }

    /// It leaves the trips ahead, and a trip that has no other vehicle is cancelled.
    pub fn remove_vehicle(&self, number: &str, agreed: &Consent) -> Result<VehicleRemoval> {
        self.write(|tx, actor| {
            let vehicle = find_vehicle(tx, number)?;
            vehicle.must_be_managed_by(actor, VehicleTask::Remove)?;
            let mut trips =
                collect(usize::MAX, |sink| tx.each_trip_after(tx.now, Some(vehicle.id), sink))?;
            trips.retain(|trip| !trip.cancelled);
            trips.iter().try_for_each(|trip| must_not_need(tx, trip, &vehicle))?;
            let (alone, shared): (Vec<_>, Vec<_>) =
                trips.iter().partition(|trip| trip.vehicles.len() == 1);
            let dated = Vec::from_iter(alone.iter().copied().filter(|trip| trip.at().is_some()));
            let cancels = named(tx, &dated)?
                .map(|trips| msg!(vehicle_removal_cancels, vehicle = &vehicle, trips));
            let leaves = named(tx, &shared)?
                .map(|trips| msg!(vehicle_removal_takes_seats, vehicle = &vehicle, trips));
            let warnings = agreed.covers(cancels.into_iter().chain(leaves).collect())?;

            tx.record(actor.id, Event::VehicleRemoved { vehicle: vehicle.id })?;
            for trip in alone {
                tx.revise_trip(&Trip { cancelled: true, ..trip.clone() })?;
                let journey = journey(tx, trip)?;
                tx.record(actor.id, Event::TripCancelled { trip: trip.id, journey })?;
            }
            for trip in shared {
                tx.remove_trip_vehicle(trip.id, vehicle.id)?;
                tx.revise_trip(trip)?;
                let (trip, journey, vehicle) = (trip.id, journey(tx, trip)?, vehicle.id);
                tx.record(actor.id, Event::VehicleLeftTrip { trip, journey, vehicle })?;
            }
            tx.mark_vehicle_removed(vehicle.id)?;
            Ok(VehicleRemoval {
                vehicle: VehicleView::of(tx, actor, &vehicle)?,
                cancelled_trips: dated.iter().map(|trip| trip.id).collect(),
                warnings,
            })
        })
    }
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
