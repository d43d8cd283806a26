//! How long work says how far it is, and learns that it should stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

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

/// Work in numbered steps, which differ too much in length to tell the time left.
pub struct Steps {
    /// 0 while there is nothing to tell.
    at: Arc<AtomicU64>,
    /// Passes on the step's number, whatever is reported within it.
    pub monitor: Monitor,
}

impl Steps {
    pub fn told_to(monitor: &Monitor, counted: Counted) -> Self {
        let (monitor, at) = (monitor.clone(), Arc::new(AtomicU64::new(0)));
        let seen = Arc::clone(&at);
        let pass_on = move |_| match seen.load(Ordering::Relaxed) {
            0 => true,
            step => monitor.report(counted, step, None).is_ok(),
        };
        Self { at, monitor: Monitor::new(pass_on) }
    }

    pub fn begin(&self, step: u64) {
        self.at.store(step, Ordering::Relaxed);
    }
}

pub fn interrupted() -> Error {
    Error::new(Code::Interrupted, msg!(interrupted)).hint(msg!(nothing_was_changed))
}
