//! How long work says how far it is, and learns that it should stop.

use std::sync::Arc;

use crate::catalogue::Message;
use crate::error::{Code, Error, Result};

/// Says a count of what is done, such as "12 pages copied".
pub type Counted = fn(&str) -> Message;

pub struct WorkDone {
    pub counted: Counted,
    pub done: u64,
    pub total: Option<u64>,
}

/// The default one shows nothing, and never stops the work.
#[derive(Clone, Default)]
pub struct Monitor(Option<Arc<dyn Fn(WorkDone) -> bool + Send + Sync>>);

impl Monitor {
    /// `go_on` is given each report, and gives false to stop the work.
    pub fn new(go_on: impl Fn(WorkDone) -> bool + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(go_on)))
    }

    pub fn report(&self, counted: Counted, done: u64, total: Option<u64>) -> Result<()> {
        match &self.0 {
            Some(go_on) if !go_on(WorkDone { counted, done, total }) => Err(interrupted()),
            _ => Ok(()),
        }
    }
}

pub fn interrupted() -> Error {
    Error::new(Code::Interrupted, msg!(interrupted)).hint(msg!(nothing_was_changed))
}
