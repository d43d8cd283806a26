use std::path::Path;
use std::time::UNIX_EPOCH;

use crate::club::time::Timestamp;
use crate::error::Result;
use crate::monitor::Monitor;
use crate::store::{Access, Store, Tx};
use crate::zones::machine_time_zone;

#[derive(Clone, Copy)]
pub enum Clock {
    System,
    Fixed(Timestamp),
}

impl Clock {
    pub fn now(self) -> Timestamp {
        match self {
            // A clock that is set before 1970 stands at its start.
            Self::System => UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs().cast_signed()),
            Self::Fixed(now) => now,
        }
    }
}

/// One connection to the club. Its own methods are for whoever owns the file.
pub struct Club {
    pub(super) store: Store,
    pub(super) clock: Clock,
}

impl Club {
    pub fn open(path: &Path, clock: Clock) -> Result<Self> {
        Self::open_watched(path, clock, &Monitor::default())
    }

    /// `upgrade` hears how far the file's upgrade is, if it needs one.
    pub fn open_watched(path: &Path, clock: Clock, upgrade: &Monitor) -> Result<Self> {
        let store = Store::open(path, clock.now(), machine_time_zone, upgrade)?;
        let club = Self { store, clock };
        // A club that cannot be written just now goes on by the rules that it has.
        let _ = club.follow_zone_rules();
        let _ = club.catch_up();
        // So does one whose last erasure was cut short.
        let _ = club.scrub();
        Ok(club)
    }

    /// Does what has fallen due: whenever the club is opened, and each second in a server.
    pub fn catch_up(&self) -> Result<()> {
        self.end_holds().and(self.announce_openings()).and(self.call_time())
    }

    /// For reading a club that exists, without changing its file.
    pub fn open_as_found(path: &Path, clock: Clock) -> Result<Self> {
        Ok(Self { store: Store::open_as_found(path)?, clock })
    }

    pub fn path(&self) -> &Path {
        self.store.path()
    }

    /// Clears what was erased out of the file's bytes, and gives whether none is left.
    pub fn scrub(&self) -> Result<bool> {
        self.store.scrub(self.clock.now())
    }

    pub(super) fn transact<T>(
        &self,
        access: Access,
        work: impl FnOnce(&Tx) -> Result<T>,
    ) -> Result<T> {
        self.store.transact(access, self.clock.now(), work)
    }

    pub(super) fn read<T>(&self, work: impl FnOnce(&Tx) -> Result<T>) -> Result<T> {
        self.transact(Access::Read, work)
    }

    pub(super) fn write<T>(&self, work: impl FnOnce(&Tx) -> Result<T>) -> Result<T> {
        self.transact(Access::Write, work)
    }
}
