//! Checking and exporting the journal, which both need its events in words.

use std::ops::ControlFlow::Continue;

use serde_json::{Value, json};

use crate::catalogue::Message;
use crate::club::EventId;
use crate::error::{Code, Result};
use crate::journal::{Entry, Event};
use crate::monitor::Monitor;
use crate::service::Sink;
use crate::service::narrator::Narrator;
use crate::store::Tx;
use crate::store::export::{Exportable, Records};

pub(super) fn check(tx: &Tx, monitor: &Monitor, report: Sink<Message>) -> Result<()> {
    let (narrator, mut done) = (Narrator::new(tx), 0);
    tx.each_stored_event(&mut |(id, entry)| {
        done += 1;
        monitor.report(|count| msg!(progress_events_read, count), done, None)?;
        match entry.map(|entry| narrator.log_line(&entry)) {
            None => report(msg!(event_unreadable, id)),
            Some(Err(error)) if error.code == Code::DatabaseCorrupt => {
                report(msg!(event_lost_a_record, id))
            }
            Some(line) => line.map(|_| Continue(())),
        }
    })
}

/// In these records the store leaves an event's ID where its words belong, or a list of IDs.
pub(super) fn add_words<'a>(tx: &'a Tx<'a>, records: &mut Records<'a>) {
    type Wording = fn(&Narrator, &[Entry], &mut [Exportable]) -> Result<Message>;
    let (field, wording): (_, Wording) = match records.name {
        "booking-history" => ("detail", |narrator, one, row| history_line(narrator, &one[0], row)),
        "notices" => ("text", |narrator, entries, _| Ok(narrator.notice(entries)?.text)),
        "journal" => ("text", |narrator, one, _| narrator.log_line(&one[0])),
        _ => return,
    };
    let Some(column) = records.fields.iter().position(|name| name == field) else { return };
    let narrator = Narrator::new(tx);
    records.finish = Box::new(move |row| {
        let ids = match &row[column] {
            Exportable::Data(Value::String(list)) => serde_json::from_str(list).ok(),
            Exportable::Data(id) => id.as_i64().map(|id| vec![EventId(id)]),
            Exportable::Sentence(_) => return Ok(()),
        };
        let entries = tx.journal_entries(&ids.unwrap_or_else(|| vec![EventId(0)]));
        row[column] = match entries.and_then(|entries| wording(&narrator, &entries, row)) {
            Ok(words) => Exportable::Sentence(words),
            // An export is a way to rescue a damaged club, so it goes on.
            Err(error) if error.code == Code::DatabaseCorrupt => Exportable::Data(Value::Null),
            Err(error) => return Err(error),
        };
        Ok(())
    });
}

fn history_line(narrator: &Narrator, entry: &Entry, row: &mut [Exportable]) -> Result<Message> {
    let (Event::Booking(event), [.., action, _detail]) = (&entry.event, row) else {
        return narrator.log_line(entry);
    };
    *action = Exportable::Data(json!(event.deed.action()));
    narrator.detail(event)
}
