//! Replacing one of a trip's vehicles, or taking it off.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::desk::Desk;
use super::fields::null_as_default;
use super::find::{find_trip, vehicle_on};
use super::joining::joining_vehicle;
use super::swap_plan::Plan;
use super::trip_view::TripView;
use super::trips::{TripChange, organised_trip};
use crate::catalogue::Message;
use crate::club::TripId;
use crate::club::member::Member;
use crate::club::trip::{Trip, TripTask};
use crate::club::vehicle::Vehicle;
use crate::error::{Error, Result};
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = SwapRequest)]
pub struct SwapVehicle {
    #[serde(skip)]
    pub trip: TripId,
    pub old: String,
    pub new: String,
    /// From the preview: the swap is made if it still comes to the same. Without it or `at_once`,
    /// nothing is changed.
    pub plan: Option<String>,
    /// Seat each passenger alone, where a party would move or wait as one.
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<bool>)]
    pub split: bool,
    /// Make the swap without a preview.
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<bool>)]
    pub at_once: bool,
}

/// Its passengers take the trip's free seats, or go to the front of the waiting list.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = DropRequest)]
pub struct DropVehicle {
    #[serde(skip)]
    pub trip: TripId,
    pub vehicle: String,
    /// These three are as in a swap.
    pub plan: Option<String>,
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<bool>)]
    pub split: bool,
    #[serde(default, deserialize_with = "null_as_default")]
    #[schema(value_type = Option<bool>)]
    pub at_once: bool,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Swap {
    #[serde(flatten)]
    pub outcome: TripChange,
    /// Stands for who moves where.
    pub plan: String,
    /// False for a preview.
    pub done: bool,
    /// In a preview: whether fewer might lose a seat with `split`.
    pub splitting_may_help: bool,
}

impl UseCase for SwapVehicle {
    type Reply = Swap;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        if self.plan.is_none() && !self.at_once {
            return Work::Read(|it, tx, actor| preview(tx, actor, it.planned(tx, actor)?));
        }
        Work::Write(|it, tx, actor| make(tx, actor, it.planned(tx, actor)?, it.plan.as_deref()))
    }
}

impl SwapVehicle {
    fn planned(&self, tx: &Tx, actor: &Member) -> Result<Plan> {
        let trip = organised_trip(tx, actor, self.trip, TripTask::Swap)?;
        let old = vehicle_on(tx, &trip, &self.old)?;
        let new = joining_vehicle(tx, actor, &trip, &self.new)?;
        Plan::of(tx, trip, old, Some(new), self.split)
    }
}

impl UseCase for DropVehicle {
    type Reply = Swap;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        match self.plan.is_some() || self.at_once {
            true => Work::Write(|it, tx, by| make(tx, by, it.planned(tx, by)?, it.plan.as_deref())),
            false => Work::Read(|it, tx, by| preview(tx, by, it.planned(tx, by)?)),
        }
    }
}

impl DropVehicle {
    /// A car's owner may take it back.
    fn planned(&self, tx: &Tx, actor: &Member) -> Result<Plan> {
        let trip = find_trip(tx, self.trip)?;
        let old = vehicle_on(tx, &trip, &self.vehicle)?;
        if old.owner != actor.id {
            trip.must_be_organised_by(actor, TripTask::Drop)?;
        }
        trip.must_be_changeable_by(actor, tx.now)?;
        if trip.vehicles.len() == 1 {
            return Err(Error::conflict(msg!(drop_of_the_last, vehicle = old, id = trip.id))
                .hint(msg!(drop_swap_or_cancel)));
        }
        Plan::of(tx, trip, old, None, self.split)
    }
}

fn preview(tx: &Tx, actor: &Member, plan: Plan) -> Result<Swap> {
    let (digest, notes) = (plan.digest(), [plan.notes(tx)?, plan.joining.overlaps(tx)?].concat());
    let trip = TripView::with_room(tx, actor, &plan.joining.trip, plan.room(tx)?)?;
    let splitting_may_help = plan.splitting_may_help();
    let mut desk = Desk::for_preview(tx, actor);
    plan.move_passengers(&mut desk)?;
    let outcome = TripChange::new(trip, notes, desk.finish()?);
    Ok(Swap { outcome, plan: digest, done: false, splitting_may_help })
}

fn make(tx: &Tx, actor: &Member, plan: Plan, previewed: Option<&str>) -> Result<Swap> {
    let (id, digest, notes) = (plan.joining.trip.id, plan.digest(), plan.notes(tx)?);
    let warnings = match previewed {
        None => [plan.joining.surprises(), plan.joining.overlaps(tx)?].concat(),
        Some(previewed) if previewed == digest => Vec::new(),
        Some(_) => return Err(Error::conflict(msg!(swap_outdated)).hint(msg!(swap_start_again))),
    };
    let mut desk = Desk::new(tx, actor);
    plan.carry_out(&mut desk)?;
    let outcome = TripChange { warnings, ..TripChange::of(desk, id, notes)? };
    Ok(Swap { outcome, plan: digest, done: true, splitting_may_help: false })
}

/// With no preview. Gives what to say of it.
pub(super) fn take_off(desk: &mut Desk, trip: Trip, vehicle: &Vehicle) -> Result<Vec<Message>> {
    let plan = Plan::of(desk.tx, trip, vehicle.clone(), None, false)?;
    let notes = plan.notes(desk.tx)?;
    plan.carry_out(desk).map(|()| notes)
}
