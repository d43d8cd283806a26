use rusqlite::params;
use serde_json::Value;

use crate::club::{EventId, MemberId};
use crate::error::{Code, Error, Result};
use crate::journal::Event;
use crate::store::Tx;

/// The fields of an event that have columns of their own.
const KEYS: [&str; 3] = ["member", "trip", "booking"];

impl Tx<'_> {
    /// With no `actor`, it was done by whoever owns the file, or by the program itself.
    pub fn record(&self, actor: impl Into<Option<MemberId>>, event: Event) -> Result<EventId> {
        let Ok(Value::Object(mut data)) = serde_json::to_value(event) else {
            return Err(Error::new(Code::Internal, msg!(event_not_written)));
        };
        let kind = data.shift_remove("kind").unwrap_or_default();
        let [member, trip, booking] = KEYS.map(|key| data.shift_remove(key)?.as_i64());
        let data = Value::Object(data).to_string();
        let values = params![self.now, actor.into(), kind.as_str(), member, trip, booking, data];
        self.insert(sql!("journal/insert"), values).map(EventId)
    }
}
