//! The trips as a calendar's events.

use std::ops::ControlFlow;
use std::path::Path;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::particulars::StopView;
use super::trip_view::TripView;
use crate::catalogue::Message;
use crate::club::member::Member;
use crate::club::time::{LocalTime, Timestamp};
use crate::club::trip::Trip;
use crate::error::Result;
use crate::service::{Club, UseCase, Who, Work};
use crate::store::Tx;

/// Two settings that a restore leaves: what every SEQUENCE counts from, and when it was made.
const FIRST_SEQUENCE: &str = "calendar-first-sequence";
const RESTORED_AT: &str = "calendar-restored-at";
/// From 2026 to 2089: the seconds in between fit a SEQUENCE's 31 bits, with room to count on.
const COUNTED_TIME: (Timestamp, Timestamp) = (1_767_225_600, 3_767_225_600);

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Calendar {
    pub club: Option<String>,
    pub events: Vec<CalendarEvent>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct CalendarEvent {
    pub trip: TripView,
    /// The same for the trip's whole life.
    pub uid: String,
    /// Never goes down.
    pub sequence: i64,
    #[schema(value_type = String, format = DateTime)]
    pub changed_at: LocalTime,
    /// Where and when the caller gets on, unless at the departure.
    pub stop: Option<StopView>,
    /// These two are only in a member's own feed: who sits where, and whether all of them wait.
    #[serde(skip)]
    pub places: Vec<Message>,
    #[serde(skip)]
    pub waiting: bool,
}

/// The dated trips ahead. Cancelled ones stay in it, so that calendars learn of them.
#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ShowCalendar {}

impl UseCase for ShowCalendar {
    type Reply = Calendar;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|_, tx, caller| calendar(tx, caller))
    }
}

fn calendar(tx: &Tx, caller: &Member) -> Result<Calendar> {
    let (stamps, mut events) = (Stamps::of(tx)?, Vec::new());
    tx.each_trip_after(tx.now, None, &mut |trip| {
        if trip.at().is_none() {
            return Ok(ControlFlow::Break(()));
        }
        // A change of stop is no revision of the trip, but this member's calendar must follow it.
        let changes = tx.stop_changes(trip.id, caller.id)?;
        let own_stop = if changes.0 > 0 { tx.own_stop(caller.id, trip.id)? } else { None };
        events.push(stamps.event(tx, caller, &trip, changes, own_stop)?);
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(Calendar { club: tx.setting("name")?, events })
}

/// What the club's events are named and numbered by.
pub(super) struct Stamps {
    club_id: String,
    first_sequence: i64,
    restored_at: Timestamp,
}

impl Stamps {
    pub fn of(tx: &Tx) -> Result<Self> {
        Ok(Self {
            club_id: tx.setting("club-id")?.unwrap_or_default(),
            first_sequence: era(tx)?,
            restored_at: kept(tx, RESTORED_AT)?,
        })
    }

    /// The pair is how often the event changed for this member alone, and when it last did.
    pub fn event(
        &self,
        tx: &Tx,
        member: &Member,
        trip: &Trip,
        (changes, changed_at): (i64, Option<Timestamp>),
        own_stop: Option<String>,
    ) -> Result<CalendarEvent> {
        let key = tx.calendar_key(trip.id)?.unwrap_or_else(|| self.club_id.clone());
        let changed_at = trip.changed_at.max(self.restored_at).max(changed_at.unwrap_or(0));
        let view = TripView::of(tx, member, trip)?;
        let stops = &view.particulars.stops;
        Ok(CalendarEvent {
            stop: stops.iter().find(|it| Some(&it.name) == own_stop.as_ref()).cloned(),
            trip: view,
            uid: format!("trip-{}-{key}@circolo", trip.id),
            sequence: self.first_sequence.saturating_add(trip.revision).saturating_add(changes),
            changed_at: tx.local(changed_at)?,
            places: Vec::new(),
            waiting: false,
        })
    }
}

/// A number that rises with each restore.
pub(in crate::service) fn era(tx: &Tx) -> Result<i64> {
    kept(tx, FIRST_SEQUENCE)
}

impl Club {
    /// For a copy that is about to replace `database`: makes each of its events newer than any
    /// that the club has given out. That club may be past reading, so the time counts as well.
    pub(in crate::service) fn outdate_calendars_of(&self, database: &Path) -> Result<()> {
        let given_out = Self::open_as_found(database, self.clock)
            .and_then(|present| present.read(unused_sequence))
            .unwrap_or(0);
        self.write(|tx| {
            let by_the_clock = tx.now.clamp(COUNTED_TIME.0, COUNTED_TIME.1) - COUNTED_TIME.0;
            let first = unused_sequence(tx)?.max(given_out).max(by_the_clock);
            tx.set_setting(FIRST_SEQUENCE, Some(&first.to_string()))?;
            tx.set_setting(RESTORED_AT, Some(&tx.now.to_string()))
        })
    }
}

fn unused_sequence(tx: &Tx) -> Result<i64> {
    Ok(kept(tx, FIRST_SEQUENCE)?.saturating_add(tx.highest_trip_revision()?).saturating_add(1))
}

fn kept(tx: &Tx, name: &str) -> Result<i64> {
    Ok(tx.setting(name)?.and_then(|value| value.parse().ok()).unwrap_or(0))
}
