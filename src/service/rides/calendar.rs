//! The trips as a calendar's events.

use std::ops::ControlFlow;
use std::path::Path;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::particulars::StopView;
use super::trip_view::TripView;
use crate::club::member::Member;
use crate::club::time::{LocalTime, Timestamp};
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
    let club_id = tx.setting("club-id")?.unwrap_or_default();
    let (first_sequence, restored_at) = (kept(tx, FIRST_SEQUENCE)?, kept(tx, RESTORED_AT)?);
    let mut events = Vec::new();
    tx.each_trip_after(tx.now, None, &mut |trip| {
        if trip.at().is_none() {
            return Ok(ControlFlow::Break(()));
        }
        let key = tx.calendar_key(trip.id)?.unwrap_or_else(|| club_id.clone());
        // A change of stop is no revision of the trip, but this member's calendar must follow it.
        let (stop_changes, stop_changed_at) = tx.stop_changes(trip.id, caller.id)?;
        let changed_at = trip.changed_at.max(restored_at).max(stop_changed_at.unwrap_or(0));
        let own_stop = if stop_changes > 0 { tx.own_stop(caller.id, trip.id)? } else { None };
        let view = TripView::of(tx, caller, &trip)?;
        events.push(CalendarEvent {
            stop: view
                .particulars
                .stops
                .iter()
                .find(|it| Some(&it.name) == own_stop.as_ref())
                .cloned(),
            trip: view,
            uid: format!("trip-{}-{key}@circolo", trip.id),
            sequence: first_sequence.saturating_add(trip.revision).saturating_add(stop_changes),
            changed_at: tx.local(changed_at)?,
        });
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(Calendar { club: tx.setting("name")?, events })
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
