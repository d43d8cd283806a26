//! Editing a trip: when and where it goes, and its particulars.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::desk::Desk;
use super::fares::TypedFares;
use super::overlaps::{self, clash};
use super::particulars::{
    ParticularsView, SeatLimit, TypedParticulars, TypedStop, save_particulars, with_particulars,
};
use super::seen::stale;
use super::stops::follow_stops;
use super::titles::{journey, trip_title};
use super::trip_view::TripView;
use super::trips::{TripChange, must_be_ahead, organised_trip, read_place};
use crate::catalogue::{Arg, Message};
use crate::club::TripId;
use crate::club::member::Member;
use crate::club::particulars::{Particular, Particulars};
use crate::club::time::{DAY, LocalTime, Timestamp, later_by_the_clock, on_the_clock};
use crate::club::trip::{NEVER, Trip, TripTask};
use crate::error::{Error, Result};
use crate::journal::{Cause, Event};
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;

with_particulars! {
    /// What is absent stays as it is. What is empty is cleared.
    #[derive(Default, Serialize, Deserialize, ToSchema)]
    #[serde(deny_unknown_fields)]
    #[schema(as = TripEdit)]
    pub struct EditTrip {
        #[serde(skip)]
        pub trip: TripId,
        pub at: Option<String>,
        pub from: Option<String>,
        pub to: Option<String>,
        /// With this, only what differs from it is saved, and never over someone else's change.
        pub seen: Option<SeenJourney>,
    }
}

/// A trip's `at`, `from` and `to` when they were shown.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SeenJourney {
    #[schema(value_type = Option<String>, format = DateTime)]
    pub at: Option<LocalTime>,
    pub from: Option<String>,
    pub to: Option<String>,
    /// With these, 409 if one that the request gives was changed otherwise meanwhile.
    pub particulars: Option<ParticularsView>,
}

impl SeenJourney {
    pub fn of(trip: &TripView) -> Self {
        let (from, to) = (trip.from.clone(), trip.to.clone());
        Self { at: trip.at, from, to, particulars: Some(trip.particulars.clone()) }
    }
}

impl EditTrip {
    fn applied_to(&self, tx: &Tx, trip: &Trip) -> Result<Trip> {
        let place =
            |typed: &Option<String>| typed.as_deref().map(|it| read_place(Some(it))).transpose();
        let at = self.at.as_deref().map(|at| tx.read_time(at)).transpose()?;
        let seen = self.seen.as_ref();
        let seen_at = seen.map(|seen| seen.at.map_or(NEVER, |at| at.timestamp()));
        let (Some(departs), Some(from), Some(to)) = (
            merged(&trip.departs, at, seen_at.as_ref()),
            merged(&trip.from, place(&self.from)?, seen.map(|seen| &seen.from)),
            merged(&trip.to, place(&self.to)?, seen.map(|seen| &seen.to)),
        ) else {
            return Err(stale(msg!(stale_trip, trip = trip_title(tx, trip)?)));
        };
        // The record of a trip that has left may be corrected to another past time.
        if !trip.has_left(tx.now) {
            must_be_ahead(tx, departs)?;
        }
        let particulars = following(tx, trip, departs)?;
        let moved = Trip { departs, from, to, particulars, ..trip.clone() };
        let particulars = self.particulars().applied_to(tx, &moved)?;
        self.must_overwrite_nobody(tx, trip, &particulars)?;
        Ok(Trip { particulars, ..moved })
    }

    fn must_overwrite_nobody(&self, tx: &Tx, trip: &Trip, wanted: &Particulars) -> Result<()> {
        let Some(seen) = self.seen.as_ref().and_then(|seen| seen.particulars.as_ref()) else {
            return Ok(());
        };
        let (typed, theirs) =
            (self.particulars(), trip.particulars.differences(&seen.as_kept(tx)?));
        let mut contested = trip.particulars.differences(wanted);
        contested.retain(|particular| typed.names(*particular) && theirs.contains(particular));
        if contested.is_empty() {
            return Ok(());
        }
        Err(stale(msg!(
            stale_particulars,
            changed = named(&contested),
            trip = trip_title(tx, trip)?
        )))
    }
}

fn named(particulars: &[Particular]) -> Arg {
    Arg::all(particulars.iter().map(|it| msg!(particular_name, particular = Arg::variant(it))))
}

/// When a trip is moved, its stops keep their distance from the departure. Its return and its
/// deadlines keep their times of day, and go by as many days. Members were told when booking opens
/// for them, so that stays.
fn following(tx: &Tx, trip: &Trip, departs: Timestamp) -> Result<Particulars> {
    let (mut particulars, zone) = (trip.particulars.clone(), tx.zone()?);
    let Some(old) = trip.at() else { return Ok(particulars) };
    let (from, to) = (on_the_clock(old, zone), on_the_clock(departs, zone));
    let days = to.div_euclid(DAY) - from.div_euclid(DAY);
    for stop in &mut particulars.stops {
        stop.at = later_by_the_clock(stop.at, to - from, zone);
    }
    particulars.stops.sort_by_key(|stop| stop.at);
    for time in [&mut particulars.back, &mut particulars.closes, &mut particulars.free_until]
        .into_iter()
        .flatten()
    {
        *time = later_by_the_clock(*time, days * DAY, zone);
    }
    // Booking that closed as the trip left still does.
    particulars.closes = particulars.closes.map(|closes| closes.min(departs));
    particulars.free_until = particulars.free_until.map(|until| until.min(departs));
    Ok(particulars)
}

/// The value to save, or `None` if two people changed it in different ways.
fn merged<T: Clone + PartialEq>(present: &T, wanted: Option<T>, seen: Option<&T>) -> Option<T> {
    match wanted.filter(|wanted| Some(wanted) != seen && wanted != present) {
        None => Some(present.clone()),
        wanted => wanted.filter(|_| seen.is_none_or(|seen| seen == present)),
    }
}

impl UseCase for EditTrip {
    type Reply = TripChange;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Write(edit)
    }
}

fn edit(request: &EditTrip, tx: &Tx, actor: &Member) -> Result<TripChange> {
    let id = request.trip;
    let before = organised_trip(tx, actor, id, TripTask::Edit)?;
    let trip = request.applied_to(tx, &before)?;
    let mut desk = Desk::new(tx, actor);
    let changed = before.particulars.differences(&trip.particulars);
    let is_rerouted =
        (trip.departs, &trip.from, &trip.to) != (before.departs, &before.from, &before.to);
    if !is_rerouted && changed.is_empty() {
        return TripChange::of(desk, id, Vec::new());
    }
    tx.revise_trip(&trip)?;
    let trip = save_particulars(tx, trip.clone(), trip.particulars)?;
    let mut notes = Vec::from_iter(moved_along(request, &changed));
    if changed.contains(&Particular::Fares) {
        let load = tx.load_of(id)?;
        let count = load.booked + load.waiting;
        notes.extend((count > 0).then(|| msg!(bookings_keep_their_fares, count)));
    }
    if is_rerouted {
        notes.extend(reroute(&mut desk, &before, &trip)?);
    }
    if !changed.is_empty() {
        let (journey, back) = (journey(tx, &trip)?, trip.particulars.back);
        let back = back.map(|back| tx.local(back)).transpose()?;
        let is_news = changed.contains(&Particular::FreeUntil) && trip.fares().is_some();
        let free_until = is_news.then(|| tx.local(trip.free_until())).transpose()?;
        let event =
            Event::TripRevised { trip: id, journey, changed: changed.clone(), back, free_until };
        let event = tx.record(actor.id, event)?;
        if changed.contains(&Particular::Back) || is_news {
            tx.tell_passengers(id, event, Some(actor.id))?;
        }
    }
    if changed.contains(&Particular::Stops) {
        follow_stops(&mut desk, &before, &trip)?;
    }
    desk.seat_those_waiting(&trip)?;
    let is_retimed = trip.departs != before.departs || changed.contains(&Particular::Back);
    let warnings = if is_retimed { overlaps::of_trip(tx, &trip)? } else { Vec::new() };
    Ok(TripChange { warnings, ..TripChange::of(desk, id, notes)? })
}

/// Names what changed without being asked for.
fn moved_along(request: &EditTrip, changed: &[Particular]) -> Option<Message> {
    let typed = request.particulars();
    let moved = Vec::from_iter(changed.iter().copied().filter(|it| !typed.names(*it)));
    (!moved.is_empty()).then(|| msg!(particulars_moved_along, changed = named(&moved)))
}

/// Gives what to say of it.
fn reroute(desk: &mut Desk, before: &Trip, trip: &Trip) -> Result<Vec<Message>> {
    let (tx, actor) = (desk.tx, desk.actor.id);
    let (before, journey) = (journey(tx, before)?, journey(tx, trip)?);
    let event = tx.record(actor, Event::TripEdited { trip: trip.id, before, journey })?;
    if !trip.has_left(tx.now) {
        must_have_its_vehicles(trip)?;
        leave_removed_members_behind(desk, trip)?;
    }
    tx.tell_passengers(trip.id, event, Some(actor))?;
    trip.vehicles.iter().filter_map(|vehicle| clash(tx, trip, vehicle).transpose()).collect()
}

/// A vehicle stays on record with the trips that had left when it was removed.
fn must_have_its_vehicles(trip: &Trip) -> Result<()> {
    let Some(vehicle) = trip.vehicles.iter().find(|vehicle| vehicle.removed) else { return Ok(()) };
    Err(Error::conflict(msg!(trip_cannot_leave_again, id = trip.id, vehicle))
        .hint(msg!(trip_swap_first)))
}

/// A removed member and their guests are still booked on the trips that had left by then.
fn leave_removed_members_behind(desk: &mut Desk, trip: &Trip) -> Result<()> {
    let mut by_member = BTreeMap::<_, Vec<_>>::new();
    for booking in desk.tx.bookings_of_trip(trip.id, false)? {
        by_member.entry(booking.member.unwrap_or(booking.booked_by)).or_default().push(booking);
    }
    for (id, bookings) in by_member {
        if desk.tx.member(id)?.removed {
            desk.cancel_all(trip, bookings, Some(Cause::MemberLeft(id)))?;
        }
    }
    Ok(())
}
