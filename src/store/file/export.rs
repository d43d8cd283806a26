//! Every kind of record as plain rows, named as in the JSON of the commands.

use std::ops::ControlFlow;

use rusqlite::types::ValueRef;
use serde_json::Value;

use crate::club::trip::NEVER;
use crate::error::Result;
use crate::store::{Row, Sink, Tx};

/// Each query names its columns, so that nothing secret can come along unasked.
const KINDS: [(&str, &str); 12] = [
    ("settings", sql!("export/settings")),
    ("members", sql!("export/members")),
    ("vehicles", sql!("export/vehicles")),
    ("trips", sql!("export/trips")),
    ("bookings", sql!("export/bookings")),
    ("booking-history", sql!("export/booking_history")),
    ("notices", sql!("export/notices")),
    ("games", sql!("export/games")),
    ("tournaments", sql!("export/tournaments")),
    ("results", sql!("export/results")),
    ("standings", sql!("export/standings")),
    ("boards", sql!("export/boards")),
];

/// All the records of one kind.
pub struct Records<'a> {
    pub name: &'static str,
    pub fields: Vec<String>,
    tx: &'a Tx<'a>,
    query: &'static str,
}

impl Tx<'_> {
    pub fn records(&self) -> Result<Vec<Records<'_>>> {
        let records = |(name, query)| {
            let statement = self.connection.prepare_cached(query)?;
            let fields = statement.column_names().map(str::to_owned).collect();
            Ok(Records { name, fields, tx: self, query })
        };
        KINDS.into_iter().map(records).collect()
    }
}

impl Records<'_> {
    /// Gives a value for each of the fields.
    pub fn each(&self, sink: &mut dyn FnMut(&[Value]) -> Result<()>) -> Result<()> {
        let read = |row: &Row| -> Result<Vec<Value>> {
            let cell = |(column, field): (usize, &String)| self.value(field, row.get_ref(column)?);
            self.fields.iter().enumerate().map(cell).collect()
        };
        let sink: Sink<Vec<Value>> = &mut |row| sink(&row).map(ControlFlow::Continue);
        self.tx.each(self.query, [], read, sink)
    }

    /// SQLite has no times, truth values or lists, so a field's name tells them.
    fn value(&self, field: &str, stored: ValueRef) -> Result<Value> {
        Ok(match (field, stored) {
            ("at", ValueRef::Integer(NEVER)) => Value::Null,
            (_, ValueRef::Integer(time)) if field == "at" || field.ends_with("_at") => {
                self.tx.local(time)?.to_rfc3339_opts(chrono::SecondsFormat::Secs, true).into()
            }
            ("admin" | "ranked" | "ace_high" | "seen", ValueRef::Integer(flag)) => {
                (flag != 0).into()
            }
            (_, ValueRef::Integer(number)) => number.into(),
            ("vehicles", ValueRef::Text(list)) => serde_json::from_slice(list).unwrap_or_default(),
            (_, ValueRef::Text(text)) => String::from_utf8_lossy(text).into(),
            _ => Value::Null,
        })
    }
}
