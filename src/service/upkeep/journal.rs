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

/// In these records the store leaves an event's ID where its words belong.
pub(super) fn add_words<'a>(tx: &'a Tx<'a>, records: &mut Records<'a>) {
    type Wording = fn(&Narrator, &Entry, &mut [Exportable]) -> Result<Message>;
    let (field, wording): (_, Wording) = match records.name {
        "booking-history" => ("detail", history_line),
        "notices" => ("text", |narrator, entry, _| narrator.notice(entry)),
        "journal" => ("text", |narrator, entry, _| narrator.log_line(entry)),
        _ => return,
    };
    let Some(column) = records.fields.iter().position(|name| name == field) else { return };
    let narrator = Narrator::new(tx);
    records.finish = Box::new(move |row| {
        let Exportable::Data(id) = &row[column] else { return Ok(()) };
        let entry = tx.journal_entry(EventId(id.as_i64().unwrap_or_default()));
        row[column] = match entry.and_then(|entry| wording(&narrator, &entry, row)) {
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
