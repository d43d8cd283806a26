//! Adding and extending trips.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::change::Change;
use super::desk::Desk;
use super::fares::TypedFares;
use super::find::find_trip;
use super::joining::{Joining, joining_vehicle};
use super::offers::tell_of_car;
use super::particulars::{
    SeatLimit, TypedParticulars, TypedStop, save_particulars, with_particulars,
};
use super::seen::must_be_at;
use super::titles::journey;
use super::trip_view::TripView;
use crate::catalogue::Message;
use crate::club::TripId;
use crate::club::member::Member;
use crate::club::names::{Field, optional_text};
use crate::club::time::Timestamp;
use crate::club::trip::{MOST_VEHICLES, Trip, TripTask};
use crate::error::{Error, Result};
use crate::journal::Event;
use crate::service::announcements::announce_new_trip;
use crate::service::consent::Consent;
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;

with_particulars! {
    #[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
    #[serde(deny_unknown_fields)]
    #[schema(as = NewTrip)]
    pub struct AddTrip {
        pub vehicles: Vec<String>,
        /// Like `2027-05-01 08:30`, in the club's time zone unless it carries an offset.
        pub at: String,
        pub from: Option<String>,
        pub to: Option<String>,
        /// Tell the club of it, and again when its booking opens; for admins.
        #[serde(default)]
        pub announce: bool,
        /// `""` asks before passengers are taken over, or a vehicle is on two trips at once;
        /// that question's `answers[0]` agrees to it.
        #[serde(default)]
        #[schema(value_type = Option<String>)]
        pub agreed: Consent,
    }
}

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TripExtension)]
pub struct ExtendTrip {
    #[serde(skip)]
    pub trip: TripId,
    pub vehicle: String,
    /// The trip's, as last seen; 409 if it has changed.
    pub revision: Option<i64>,
    /// `""` asks before passengers are taken over, or a vehicle is on two trips at once; that
    /// question's `answers[0]` agrees to it.
    #[serde(default)]
    #[schema(value_type = Option<String>)]
    pub agreed: Consent,
}

/// A trip after a request, and what else the request did.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct TripChange {
    #[serde(flatten)]
    pub trip: TripView,
    pub notes: Vec<Message>,
    pub changes: Vec<Change>,
    /// How many `changes` leaves out, if it was asked to.
    pub more_changes: usize,
    /// Overlaps, and what would have been asked first of someone who could answer.
    pub warnings: Vec<Message>,
}

impl TripChange {
    pub(super) fn new(trip: TripView, notes: Vec<Message>, changes: Vec<Change>) -> Self {
        Self { trip, notes, changes, more_changes: 0, warnings: Vec::new() }
    }

    pub(super) fn of(desk: Desk, id: TripId, notes: Vec<Message>) -> Result<Self> {
        let trip = TripView::of(desk.tx, desk.actor, &desk.tx.trip(id)?)?;
        Ok(Self::new(trip, notes, desk.finish()?))
    }
}

impl UseCase for AddTrip {
    type Reply = TripChange;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(add)
    }
}

fn add(request: &AddTrip, tx: &Tx, actor: &Member) -> Result<TripChange> {
    if request.vehicles.is_empty() {
        return Err(Error::invalid(msg!(trip_needs_a_vehicle)).hint(msg!(trip_name_a_vehicle)));
    }
    let departs = read_time_ahead(tx, &request.at)?;
    let (from, to) = (read_place(request.from.as_deref())?, read_place(request.to.as_deref())?);
    let trip = tx.add_trip(departs, from.as_deref(), to.as_deref(), actor.id)?;
    let particulars = request.particulars().applied_to(tx, &trip)?;
    let trip = save_particulars(tx, trip, particulars)?;
    if request.announce {
        actor.must_be_admin(msg!(only_admin_tells_the_club))?;
    }
    let mut added = extend(Desk::new(tx, actor), trip, &request.vehicles, &request.agreed)?;
    if request.announce {
        added.notes.push(announce_new_trip(tx, actor, added.trip.id)?);
    }
    Ok(added)
}

impl UseCase for ExtendTrip {
    type Reply = TripChange;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(add_vehicle)
    }
}

fn add_vehicle(request: &ExtendTrip, tx: &Tx, actor: &Member) -> Result<TripChange> {
    let id = request.trip;
    let trip = organised_trip(tx, actor, id, TripTask::Extend)?;
    must_be_at(tx, &trip, request.revision)?;
    tx.revise_trip(&trip)?;
    let numbers = std::slice::from_ref(&request.vehicle);
    extend(Desk::new(tx, actor), tx.trip(id)?, numbers, &request.agreed)
}

pub(super) fn organised_trip(tx: &Tx, actor: &Member, id: TripId, task: TripTask) -> Result<Trip> {
    let trip = find_trip(tx, id)?;
    trip.must_be_organised_by(actor, task)?;
    trip.must_be_changeable_by(actor, tx.now)?;
    Ok(trip)
}

fn extend(
    mut desk: Desk,
    mut trip: Trip,
    numbers: &[String],
    agreed: &Consent,
) -> Result<TripChange> {
    let tx = desk.tx;
    let mut newcomers = Vec::new();
    for number in numbers {
        if trip.vehicles.len() >= MOST_VEHICLES {
            return Err(Error::over_limit(msg!(trip_most_vehicles, most = MOST_VEHICLES))
                .hint(msg!(trip_add_a_second)));
        }
        let vehicle = joining_vehicle(tx, desk.actor, &trip, number)?;
        tx.add_trip_vehicle(trip.id, vehicle.id)?;
        tx.remove_offer(trip.id, vehicle.id)?;
        trip.vehicles.push(vehicle.clone());
        newcomers.push(vehicle);
    }
    let journey = journey(tx, &trip)?;
    let event = match &newcomers[..] {
        [added] if trip.vehicles.len() > 1 => {
            Event::TripExtended { trip: trip.id, journey, vehicle: added.id }
        }
        all => Event::TripAdded {
            trip: trip.id,
            journey,
            vehicles: all.iter().map(|vehicle| vehicle.id).collect(),
        },
    };
    let event = tx.record(desk.actor.id, event)?;
    newcomers.iter().try_for_each(|vehicle| tell_of_car(tx, desk.actor, &trip, vehicle, event))?;
    let joining = Joining::plan(tx, trip, newcomers)?;
    let from_the_line = joining.seat_line(tx, &mut joining.seat_plan(tx)?, &[])?;
    let warnings = agreed.covers([joining.surprises(), joining.overlaps(tx)?].concat())?;
    joining.take_over(&mut desk)?;
    desk.seat(&joining.trip, from_the_line)?;
    Ok(TripChange { warnings, ..TripChange::of(desk, joining.trip.id, joining.notes(tx)?)? })
}

pub(super) fn read_time_ahead(tx: &Tx, typed: &str) -> Result<Timestamp> {
    let time = tx.read_time(typed)?;
    must_be_ahead(tx, time).map(|()| time)
}

pub(super) fn must_be_ahead(tx: &Tx, time: Timestamp) -> Result<()> {
    if time > tx.now {
        return Ok(());
    }
    let (now, zone) = (tx.local(tx.now)?, tx.zone()?.name());
    Err(Error::invalid(msg!(trip_time_is_past, time = tx.local(time)?)).hint(msg!(
        trip_choose_a_later_time,
        now,
        zone
    )))
}

pub(super) fn read_place(typed: Option<&str>) -> Result<Option<String>> {
    optional_text(Field::Place, typed.unwrap_or_default())
}
