use std::ops::ControlFlow;

use rusqlite::params;
use serde_json::{Map, Value};

use crate::club::time::Timestamp;
use crate::club::vehicle::VehicleKind;
use crate::club::{BoardId, BookingId, EventId, GameId, MemberId, TripId, VehicleId};
use crate::error::{Code, Error, Result};
use crate::journal::{Entry, Event};
use crate::store::{Row, Sink, Tx};

/// The fields of an event that have columns of their own.
const KEYS: [&str; 3] = ["member", "trip", "booking"];

/// `None` if its kind and data make no event.
fn readable_entry(row: &Row) -> Result<Option<Entry>> {
    let kind: String = row.get("kind")?;
    let data = row.get_ref("data")?.as_bytes().unwrap_or_default();
    let Ok(mut fields) = serde_json::from_slice::<Map<_, _>>(data) else { return Ok(None) };
    fields.insert("kind".to_owned(), kind.as_str().into());
    for key in KEYS {
        let id: Option<i64> = row.get(key)?;
        fields.extend(id.map(|id| (key.to_owned(), id.into())));
    }
    let event = match fields.contains_key("booking") {
        true => serde_json::from_value(fields.into()).map(Event::Booking),
        false => serde_json::from_value(fields.into()),
    };
    let Ok(event) = event else { return Ok(None) };
    Ok(Some(Entry {
        id: row.get("id")?,
        at: row.get("at")?,
        actor: row.get("actor")?,
        kind,
        trip: row.get("trip")?,
        passenger: row.get("passenger")?,
        event,
    }))
}

fn entry(row: &Row) -> Result<Entry> {
    let id: EventId = row.get("id")?;
    readable_entry(row)?.ok_or_else(|| {
        Error::new(Code::DatabaseCorrupt, msg!(event_unreadable, id))
            .hint(msg!(event_check_the_club))
    })
}

impl Tx<'_> {
    /// With no `actor`, it was done by whoever owns the file, or by the program itself.
    pub fn record(&self, actor: impl Into<Option<MemberId>>, event: Event) -> Result<EventId> {
        self.record_with(sql!("journal/insert"), actor.into(), &event)
    }

    /// Why the trip was cancelled, the last time before this event.
    pub fn reason_given_before(&self, trip: TripId, event: EventId) -> Result<Option<String>> {
        let read = |row: &Row| Ok(row.get(0)?);
        Ok(self.first(sql!("journal/reason_before"), params![trip, event], read)?.flatten())
    }

    /// How often a member's own stop on a trip may have changed, and when it last did.
    pub fn stop_changes(&self, trip: TripId, member: MemberId) -> Result<(i64, Option<Timestamp>)> {
        self.one(sql!("journal/stop_changes"), params![trip, member], |row| {
            Ok((row.get("changes")?, row.get("at")?))
        })
    }

    /// A migration brings its own statement, since later formats may change the table.
    pub(in crate::store) fn record_with(
        &self,
        insert: &str,
        actor: Option<MemberId>,
        event: &Event,
    ) -> Result<EventId> {
        let Ok(Value::Object(mut data)) = serde_json::to_value(event) else {
            return Err(Error::new(Code::Internal, msg!(event_not_written)));
        };
        let [member, trip, booking] = KEYS.map(|key| data.shift_remove(key)?.as_i64());
        let kind = data.shift_remove("kind").unwrap_or_default();
        let data = serde_json::to_string(&data).unwrap_or_default();
        let values = params![self.now, actor, kind.as_str(), member, trip, booking, data];
        self.insert(insert, values).map(EventId)
    }

    pub fn journal_entry(&self, id: EventId) -> Result<Entry> {
        self.one(sql!("journal/by_id"), [id], entry)
    }

    pub fn journal_entries(&self, ids: &[EventId]) -> Result<Vec<Entry>> {
        ids.iter().map(|id| self.journal_entry(*id)).collect()
    }

    pub fn last_event(&self) -> Result<EventId> {
        self.one(sql!("journal/last"), [], |row| Ok(row.get(0)?))
    }

    /// Oldest first.
    pub fn entries_after(&self, event: EventId) -> Result<Vec<Entry>> {
        self.all(sql!("journal/after"), [event], entry)
    }

    /// Oldest first.
    pub fn history_of(&self, booking: BookingId) -> Result<Vec<Entry>> {
        self.all(sql!("journal/of_booking"), [booking], entry)
    }

    /// Newest first: all, or only those of a trip, or only those that concern a member, or both.
    pub fn each_journal_entry(
        &self,
        trip: Option<TripId>,
        member: Option<MemberId>,
        sink: Sink<Entry>,
    ) -> Result<()> {
        let (query, key) = match (trip, member) {
            (Some(trip), _) => (sql!("journal/of_trip"), trip.0),
            (None, Some(member)) => (sql!("journal/of_member"), member.0),
            (None, None) => return self.each(sql!("journal/newest_first"), [], entry, sink),
        };
        self.each(query, [key], |row| Ok(row.get("id")?), &mut |id: EventId| {
            let found = self.first(sql!("journal/concerning"), params![id, member], entry)?;
            found.map_or(Ok(ControlFlow::Continue(())), &mut *sink)
        })
    }

    /// One that cannot be read is `None`.
    pub fn each_stored_event(&self, sink: Sink<(EventId, Option<Entry>)>) -> Result<()> {
        self.each(sql!("journal/all"), [], |row| Ok((row.get("id")?, readable_entry(row)?)), sink)
    }

    pub fn vehicle_name(&self, id: VehicleId) -> Result<(VehicleKind, String)> {
        self.one(sql!("journal/vehicle"), [id], |row| Ok((row.get("kind")?, row.get("number")?)))
    }

    pub fn board_name(&self, id: BoardId) -> Result<String> {
        self.one(sql!("journal/board_name"), [id], |row| Ok(row.get(0)?))
    }

    pub fn game_name(&self, id: GameId) -> Result<String> {
        self.one(sql!("journal/game_name"), [id], |row| Ok(row.get(0)?))
    }
}
