//! How long work says how far it is, and learns that it should stop.

use std::sync::Arc;

use crate::error::{Code, Error, Result};

#[derive(Clone, Copy)]
pub struct Step {
    /// What is counted, such as "pages copied".
    pub unit: &'static str,
    pub done: u64,
    pub total: Option<u64>,
}

/// The default one tells nobody, and never stops the work.
#[derive(Clone, Default)]
pub struct Monitor(Option<Arc<dyn Fn(Step) -> bool + Send + Sync>>);

impl Monitor {
    /// `go_on` hears of each step, and gives false to stop the work.
    pub fn new(go_on: impl Fn(Step) -> bool + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(go_on)))
    }

    pub fn step(&self, unit: &'static str, done: u64, total: Option<u64>) -> Result<()> {
        match &self.0 {
            Some(go_on) if !go_on(Step { unit, done, total }) => Err(interrupted()),
            _ => Ok(()),
        }
    }
}

pub fn interrupted() -> Error {
    Error::new(Code::Interrupted, msg!(interrupted)).hint(msg!(nothing_was_changed))
}
