//! Members' cars: offering one to a trip, and telling those concerned what became of it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::fields::null_as_default;
use super::find::{find_trip, find_vehicle};
use super::titles::{journey, trip_title};
use super::trip_view::TripView;
use crate::club::member::Member;
use crate::club::trip::{MOST_VEHICLES, Trip};
use crate::club::vehicle::{Vehicle, VehicleTask};
use crate::club::{EventId, MemberId, TripId};
use crate::error::{Error, Result};
use crate::journal::Event;
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;

/// An organiser accepts it by adding the car to the trip.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewOffer)]
pub struct OfferCar {
    #[serde(skip)]
    pub trip: TripId,
    pub vehicle: String,
    /// Its owner takes the offer back, or an organiser turns it down.
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<bool>)]
    pub withdraw: bool,
}

impl UseCase for OfferCar {
    type Reply = TripView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(|request, tx, actor| {
            let (trip, car) = (find_trip(tx, request.trip)?, find_vehicle(tx, &request.vehicle)?);
            if !(request.withdraw && trip.is_organised_by(actor)) {
                car.must_be_managed_by(actor, VehicleTask::Offer)?;
            }
            if trip.vehicle(car.id).is_some() {
                return Err(Error::conflict(msg!(joining_twice, vehicle = car))
                    .hint(msg!(car_can_be_dropped)));
            }
            match (request.withdraw, tx.is_offered(trip.id, car.id)?) {
                (false, false) => offer(tx, actor, &trip, &car)?,
                (true, true) => withdraw(tx, actor, &trip, &car)?,
                _ => {}
            }
            TripView::of(tx, actor, &trip)
        })
    }
}

fn offer(tx: &Tx, actor: &Member, trip: &Trip, car: &Vehicle) -> Result<()> {
    if !car.is_a_car() {
        return Err(Error::invalid(msg!(only_cars_are_offered, vehicle = car))
            .hint(msg!(ask_an_admin_to_add_it)));
    }
    if trip.cancelled || trip.has_left(tx.now) {
        let trip = trip_title(tx, trip)?;
        return Err(
            Error::conflict(msg!(trip_takes_no_offers, trip)).hint(msg!(trips_ahead_are_listed))
        );
    }
    if tx.offers_for(trip.id)?.len() >= MOST_VEHICLES {
        return Err(Error::over_limit(msg!(too_many_offers, most = MOST_VEHICLES))
            .hint(msg!(trip_ask_an_organiser)));
    }
    tx.add_offer(trip.id, car.id)?;
    let event = Event::CarOffered { trip: trip.id, journey: journey(tx, trip)?, vehicle: car.id };
    tell_of_car(tx, actor, trip, car, tx.record(actor.id, event)?)
}

fn withdraw(tx: &Tx, actor: &Member, trip: &Trip, car: &Vehicle) -> Result<()> {
    tx.remove_offer(trip.id, car.id)?;
    let (journey, vehicle) = (journey(tx, trip)?, car.id);
    let event = Event::OfferWithdrawn { trip: trip.id, journey, vehicle };
    tell_of_car(tx, actor, trip, car, tx.record(actor.id, event)?)
}

pub(super) fn cars_to_offer(tx: &Tx, owner: &Member, trip: &Trip) -> Result<Vec<String>> {
    if trip.at().is_none() || trip.cancelled || trip.has_left(tx.now) || trip.is_organised_by(owner)
    {
        return Ok(Vec::new());
    }
    tx.cars_to_offer(owner.id, trip.id)
}

/// Tells a car's owner what an organiser did with it, and the organisers what its owner did.
pub(super) fn tell_of_car(
    tx: &Tx,
    actor: &Member,
    trip: &Trip,
    car: &Vehicle,
    event: EventId,
) -> Result<()> {
    let mut told = match car.is_a_car() {
        false => return Ok(()),
        true if trip.is_organised_by(actor) => vec![car.owner],
        true => those_in_charge(tx, trip)?,
    };
    told.sort();
    told.dedup();
    for id in told.into_iter().filter(|id| *id != actor.id) {
        if !tx.member(id)?.removed {
            tx.add_notice(id, event)?;
        }
    }
    Ok(())
}

/// The admins are troubled only if it has no other organiser.
fn those_in_charge(tx: &Tx, trip: &Trip) -> Result<Vec<MemberId>> {
    let mut present = Vec::new();
    for id in trip.organisers_besides_admins() {
        present.extend((!tx.member(id)?.removed).then_some(id));
    }
    if present.is_empty() { tx.admins() } else { Ok(present) }
}
