//! Copying a trip, week after week.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::find::find_trip;
use super::overlaps::{self, clash};
use super::particulars::save_particulars;
use super::titles::journey;
use super::trip_view::TripView;
use super::trips::{TripChange, read_time_ahead};
use crate::catalogue::Message;
use crate::club::TripId;
use crate::club::member::Member;
use crate::club::time::{Timestamp, later_by_the_clock, on_the_clock, weeks_later};
use crate::club::trip::{MOST_ORGANISERS, NEVER, Trip, TripTask};
use crate::club::vehicle::{Vehicle, VehicleTask};
use crate::error::{Error, Result};
use crate::journal::Event;
use crate::service::consent::Consent;
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;

const MOST_WEEKS: u32 = 104;

/// The copies have no bookings. Their stops and rules move with them, by the club's clocks.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TripCopies)]
pub struct CopyTrip {
    #[serde(skip)]
    pub trip: TripId,
    /// When the first copy leaves.
    pub at: String,
    /// How many copies, a week apart; one unless given.
    pub weeks: Option<u32>,
    /// `""` asks before a vehicle is left out, or is on two trips at once; that question's
    /// `answers[0]` agrees to it.
    #[serde(default)]
    #[schema(value_type = Option<String>)]
    pub agreed: Consent,
}

impl UseCase for CopyTrip {
    type Reply = Vec<TripChange>;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(copy)
    }
}

fn copy(request: &CopyTrip, tx: &Tx, actor: &Member) -> Result<Vec<TripChange>> {
    let weeks = request.weeks.unwrap_or(1);
    if !(1..=MOST_WEEKS).contains(&weeks) {
        return Err(Error::over_limit(msg!(weeks_impossible, weeks))
            .hint(msg!(weeks_rule, most = MOST_WEEKS)));
    }
    let mut model = find_trip(tx, request.trip)?;
    model.must_be_organised_by(actor, TripTask::Copy)?;
    if model.at().is_none() {
        return Err(Error::invalid(msg!(undated_is_not_copied, id = model.id))
            .hint(msg!(give_the_trip_a_time)));
    }
    let mut left_out = keep_usable_vehicles(actor, &mut model)?;
    keep_present_organisers(tx, actor, &mut model)?;
    let (first, mut copies) = (read_time_ahead(tx, &request.at)?, Vec::new());
    for week in 0..weeks {
        let departs = weeks_later(first, week, tx.zone()?)?;
        let trip = add_copy(tx, actor, &model, departs)?;
        let mut warnings = std::mem::take(&mut left_out);
        let lost_its_fares = week == 0 && model.fares().is_some() && trip.fares().is_none();
        warnings.extend(lost_its_fares.then_some(msg!(copies_need_approval)));
        for vehicle in &trip.vehicles {
            warnings.extend(clash(tx, &trip, vehicle)?);
        }
        warnings.extend(overlaps::of_vehicles(tx, &trip, &trip.vehicles)?);
        let copy = TripChange::new(TripView::of(tx, actor, &trip)?, Vec::new(), Vec::new());
        copies.push(TripChange { warnings, ..copy });
    }
    let all = copies.iter().flat_map(|copy| copy.warnings.clone()).collect();
    if request.agreed.covers(all)?.is_empty() {
        copies.iter_mut().for_each(|copy| copy.warnings.clear());
    }
    Ok(copies)
}

/// Another member's car was lent for one trip, and a removed vehicle is gone. Says which went.
fn keep_usable_vehicles(actor: &Member, model: &mut Trip) -> Result<Vec<Message>> {
    let is_unusable = |it: &mut Vehicle| it.removed || (it.is_a_car() && it.owner != actor.id);
    let left_out = Vec::from_iter(model.vehicles.extract_if(.., is_unusable));
    if model.vehicles.is_empty() {
        return Err(
            Error::conflict(msg!(copy_has_no_vehicle, id = model.id)).hint(msg!(trip_add_anew))
        );
    }
    for vehicle in &model.vehicles {
        vehicle.must_be_managed_by(actor, VehicleTask::PutOnTrip)?;
    }
    let why = |vehicle: Vehicle| msg!(copy_leaves_out, removed = vehicle.removed, vehicle);
    Ok(left_out.into_iter().map(why).collect())
}

fn keep_present_organisers(tx: &Tx, actor: &Member, model: &mut Trip) -> Result<()> {
    let mut present = vec![actor.id];
    for &id in model.organisers.iter().filter(|id| **id != actor.id) {
        present.extend((!tx.member(id)?.removed).then_some(id));
    }
    present.truncate(MOST_ORGANISERS);
    model.organisers = present;
    Ok(())
}

fn add_copy(tx: &Tx, actor: &Member, model: &Trip, departs: Timestamp) -> Result<Trip> {
    if departs >= NEVER {
        return Err(
            Error::over_limit(msg!(copies_run_too_far)).hint(msg!(weeks_rule, most = MOST_WEEKS))
        );
    }
    let zone = tx.zone()?;
    let trip = tx.add_trip(departs, model.from.as_deref(), model.to.as_deref(), actor.id)?;
    let (id, shift) = (trip.id, on_the_clock(departs, zone) - on_the_clock(model.departs, zone));
    // Its organisers come along, so it shows them no phones that the model did not.
    tx.set_approved(id, trip.approved && model.approved)?;
    tx.set_organisers(id, &model.organisers)?;
    let particulars = model.particulars.moved(departs, |at| later_by_the_clock(at, shift, zone));
    save_particulars(tx, trip, particulars)?;
    let vehicles = Vec::from_iter(model.vehicles.iter().map(|vehicle| vehicle.id));
    vehicles.iter().try_for_each(|vehicle| tx.add_trip_vehicle(id, *vehicle))?;
    let trip = tx.trip(id)?;
    tx.record(actor.id, Event::TripAdded { trip: id, journey: journey(tx, &trip)?, vehicles })?;
    Ok(trip)
}
