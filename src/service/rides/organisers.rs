//! Who runs a trip or owns a vehicle, and handing that on.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::find::{find_trip, find_vehicle};
use super::titles::journey;
use super::trip_view::TripView;
use super::views::VehicleView;
use crate::catalogue::{Arg, Message};
use crate::club::member::Member;
use crate::club::trip::{MOST_ORGANISERS, NEVER, Trip, TripTask};
use crate::club::vehicle::VehicleTask;
use crate::club::{MemberId, TripId};
use crate::error::{Error, Result};
use crate::journal::Event;
use crate::service::members::{find_member, find_past_or_present_member};
use crate::service::work_in_hand::work_in_hand;
use crate::service::{UseCase, Who, Work, collect};
use crate::store::Tx;

/// The admins organise every trip, and are listed only for another reason.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Organiser {
    pub id: String,
    pub name: String,
    /// They added the trip, or were added to its organisers.
    pub named: bool,
    /// The trip's buses and taxis that they own.
    pub vehicles: Vec<String>,
    pub admin: bool,
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct ShowOrganisers {
    #[serde(skip)]
    pub trip: TripId,
}

impl UseCase for ShowOrganisers {
    type Reply = Vec<Organiser>;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|request, tx, _| organisers(tx, &find_trip(tx, request.trip)?))
    }
}

fn organisers(tx: &Tx, trip: &Trip) -> Result<Vec<Organiser>> {
    let mut all: Vec<Organiser> = Vec::new();
    for id in trip.organisers_besides_admins() {
        let Member { handle, name, admin, removed, .. } = tx.member(id)?;
        if !removed && all.iter().all(|listed| listed.id != handle) {
            let (named, vehicles) = (trip.organisers.contains(&id), owned_by(trip, id));
            all.push(Organiser { id: handle, name, named, vehicles, admin });
        }
    }
    Ok(all)
}

fn owned_by(trip: &Trip, member: MemberId) -> Vec<String> {
    let owned = trip.vehicles.iter().filter(|it| it.owner == member && !it.is_a_car());
    owned.map(|it| it.number.clone()).collect()
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = OrganiserChange)]
pub struct ChangeOrganisers {
    #[serde(skip)]
    pub trip: TripId,
    /// Members' IDs or names.
    pub add: Vec<String>,
    pub remove: Vec<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Organisers {
    pub organisers: Vec<Organiser>,
    /// Of those who were to be removed, and still organise it for another reason.
    pub warnings: Vec<Message>,
}

impl UseCase for ChangeOrganisers {
    type Reply = Organisers;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(change_organisers)
    }
}

fn change_organisers(request: &ChangeOrganisers, tx: &Tx, actor: &Member) -> Result<Organisers> {
    let mut trip = find_trip(tx, request.trip)?;
    trip.must_be_organised_by(actor, TripTask::NameOrganisers)?;
    let mut warnings = Vec::new();
    for typed in &request.remove {
        let member = find_past_or_present_member(tx, typed)?;
        dismiss(tx, actor, &mut trip, member.id)?;
        let (name, vehicles) = (&member.name, owned_by(&trip, member.id));
        if !vehicles.is_empty() {
            warnings.push(msg!(organises_as_owner, name, vehicles = Arg::all(vehicles)));
        } else if member.admin {
            warnings.push(msg!(organises_as_admin, name));
        }
    }
    for typed in &request.add {
        appoint(tx, actor, &mut trip, find_member(tx, typed)?.id)?;
    }
    Ok(Organisers { organisers: organisers(tx, &trip)?, warnings })
}

fn appoint(tx: &Tx, actor: &Member, trip: &mut Trip, member: MemberId) -> Result<()> {
    if trip.organisers.contains(&member) {
        return Ok(());
    }
    if trip.organisers.len() >= MOST_ORGANISERS {
        return Err(Error::over_limit(msg!(too_many_organisers, most = MOST_ORGANISERS))
            .hint(msg!(remove_an_organiser)));
    }
    trip.organisers.push(member);
    tx.set_organisers(trip.id, &trip.organisers)?;
    let event = Event::OrganiserAdded { trip: trip.id, journey: journey(tx, trip)?, member };
    record_and_tell(tx, actor, event, &[member])
}

fn dismiss(tx: &Tx, actor: &Member, trip: &mut Trip, member: MemberId) -> Result<()> {
    if !trip.organisers.contains(&member) {
        return Ok(());
    }
    trip.organisers.retain(|organiser| *organiser != member);
    tx.set_organisers(trip.id, &trip.organisers)?;
    let event = Event::OrganiserRemoved { trip: trip.id, journey: journey(tx, trip)?, member };
    record_and_tell(tx, actor, event, &[member])
}

fn record_and_tell(tx: &Tx, actor: &Member, event: Event, members: &[MemberId]) -> Result<()> {
    let event = tx.record(actor.id, event)?;
    members.iter().filter(|it| **it != actor.id).try_for_each(|it| tx.add_notice(*it, event))
}

/// Lets a trip's organisers see its passengers' phones.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Approval)]
pub struct ApproveTrip {
    #[serde(skip)]
    pub trip: TripId,
    /// False withdraws it.
    pub approved: bool,
}

impl UseCase for ApproveTrip {
    type Reply = TripView;
    const WHO: Who = Who::Admin(msg!(only_admin_approves));

    fn work(&self) -> Work<Self> {
        Work::Write(|&Self { trip: id, approved }, tx, actor| {
            let trip = find_trip(tx, id)?;
            if trip.approved != approved {
                tx.set_approved(id, approved)?;
                if trip.particulars.fares.are_set() {
                    // Its price changes with this, so nobody may book it as it was shown before.
                    tx.revise_trip(&trip)?;
                }
                let journey = journey(tx, &trip)?;
                tx.record(actor.id, Event::TripApproved { trip: id, journey, approved })?;
            }
            TripView::of(tx, actor, &tx.trip(id)?)
        })
    }
}

/// Its undated trips go with it.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewOwner)]
pub struct TransferVehicle {
    #[serde(skip)]
    pub number: String,
    /// The new owner's ID or name.
    pub owner: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct VehicleTransfer {
    #[serde(flatten)]
    pub vehicle: VehicleView,
    pub owner_name: String,
    /// What its old owner still has in hand.
    pub notes: Vec<Message>,
}

impl UseCase for TransferVehicle {
    type Reply = VehicleTransfer;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(transfer)
    }
}

fn transfer(request: &TransferVehicle, tx: &Tx, actor: &Member) -> Result<VehicleTransfer> {
    let mut vehicle = find_vehicle(tx, &request.number)?;
    vehicle.must_be_managed_by(actor, VehicleTask::Transfer)?;
    let (from, heir) = (tx.member(vehicle.owner)?, find_member(tx, &request.owner)?);
    let mut notes = Vec::new();
    if from.id != heir.id {
        vehicle.owner = heir.id;
        tx.set_vehicle_owner(vehicle.id, heir.id)?;
        tx.remove_offers_of(vehicle.id)?;
        let event =
            Event::VehicleHandedOver { vehicle: vehicle.id, from: from.id, member: heir.id };
        record_and_tell(tx, actor, event, &[from.id, heir.id])?;
        let undated =
            collect(usize::MAX, |sink| tx.each_trip_after(NEVER - 1, Some(vehicle.id), sink))?;
        for mut trip in undated {
            // A car gives its owner no trip, so the heir is named in their place.
            let is_handed_on = vehicle.is_a_car() && trip.organisers.contains(&from.id);
            trip.organisers.retain(|it| *it != from.id && !(is_handed_on && *it == heir.id));
            trip.organisers.extend(is_handed_on.then_some(heir.id));
            tx.set_organisers(trip.id, &trip.organisers)?;
        }
        notes.extend(work_in_hand(tx, &from)?);
    }
    Ok(VehicleTransfer {
        vehicle: VehicleView::of(tx, actor, &vehicle)?,
        owner_name: heir.name,
        notes,
    })
}
