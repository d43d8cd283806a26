//! Checking and exporting a club that an earlier circolo wrote, without changing its file.

use super::check::Problem;
use crate::error::{Code, Result};
use crate::files::Draft;
use crate::monitor::Monitor;
use crate::service::{Club, Sink};

/// A club in the present format: itself, or an upgraded copy that is deleted when this is dropped.
pub struct UpToDate {
    // Fields are dropped in order: the connection closes before its file goes.
    pub club: Club,
    _file: Option<Draft>,
}

impl Club {
    pub fn into_up_to_date(self, monitor: &Monitor) -> Result<UpToDate> {
        if self.store.is_up_to_date()? {
            return Ok(UpToDate { club: self, _file: None });
        }
        let (store, draft) = self.store.upgraded_copy(self.clock.now(), monitor)?;
        Ok(UpToDate { club: Club { store, clock: self.clock }, _file: Some(draft) })
    }

    /// The records of an older club are checked as the upgrade will leave them.
    pub fn check_in_any_format(mut self, monitor: &Monitor, sink: Sink<Problem>) -> Result<()> {
        if self.store.is_up_to_date()? {
            return self.check(monitor, sink);
        }
        match self.into_up_to_date_if_intact(monitor) {
            Ok(copy) => copy.club.check_records(monitor, sink),
            Err(error)
                if matches!(
                    error.code,
                    Code::DatabaseCorrupt | Code::Internal | Code::Conflict
                ) =>
            {
                sink(Problem { area: "file", problem: error.message }).map(drop)
            }
            Err(error) => Err(error),
        }
    }

    /// An upgrade that rebuilds a table would hide the damage to it.
    fn into_up_to_date_if_intact(mut self, monitor: &Monitor) -> Result<UpToDate> {
        self.store.must_be_intact(monitor)?;
        self.into_up_to_date(monitor)
    }
}
