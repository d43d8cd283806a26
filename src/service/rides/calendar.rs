//! The trips as a calendar's events.

use std::ops::ControlFlow;

use super::views::TripView;
use crate::club::time::Timestamp;
use crate::error::Result;
use crate::service::Caller;

pub struct Calendar {
    pub club: Option<String>,
    pub events: Vec<CalendarEvent>,
}

pub struct CalendarEvent {
    pub trip: TripView,
    /// The same for the trip's whole life.
    pub uid: String,
    pub revision: i64,
    pub changed_at: Timestamp,
}

impl Caller<'_> {
    /// The dated trips ahead. Cancelled ones stay in it, so that calendars learn of them.
    pub fn calendar(&self) -> Result<Calendar> {
        self.read(|tx, caller| {
            let club_id = tx.setting("club-id")?.unwrap_or_default();
            let mut events = Vec::new();
            tx.each_trip_after(tx.now, None, &mut |trip| {
                if trip.at().is_none() {
                    return Ok(ControlFlow::Break(()));
                }
                events.push(CalendarEvent {
                    trip: TripView::of(tx, caller, &trip)?,
                    uid: format!("trip-{}-{club_id}@circolo", trip.id),
                    revision: trip.revision,
                    changed_at: trip.changed_at,
                });
                Ok(ControlFlow::Continue(()))
            })?;
            Ok(Calendar { club: tx.setting("name")?, events })
        })
    }
}
