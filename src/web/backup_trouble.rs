//! Remembers that the daily backup is failing, so that admins can be told.

use std::sync::Mutex;

use super::lock::locked;
use crate::catalogue::Message;
use crate::club::time::Timestamp;

#[derive(Default)]
pub struct Watch(Mutex<Option<Trouble>>);

#[derive(Clone)]
pub struct Trouble {
    pub since: Timestamp,
    pub at: Timestamp,
    pub message: Message,
}

impl Watch {
    pub fn trouble(&self) -> Option<Trouble> {
        locked(&self.0).clone()
    }

    pub fn note(&self, at: Timestamp, failure: Option<Message>) {
        let mut trouble = locked(&self.0);
        let since = trouble.as_ref().map_or(at, |earlier| earlier.since);
        *trouble = failure.map(|message| Trouble { since, at, message });
    }
}
