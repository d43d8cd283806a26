//! Filling a new file quickly. It is thrown away if anything fails, so it needs no rollback journal.

use std::path::Path;

use rusqlite::OpenFlags;

use super::open::absolute;
use crate::error::Result;
use crate::monitor::Monitor;
use crate::store::Store;
use crate::zones::Zone;

impl Store {
    /// Makes a club in an empty file. Every use case until `finish_scratch` joins one transaction.
    pub fn scratch(path: &Path, time_zone: fn() -> Zone) -> Result<Self> {
        let mut store = Self::connect(&absolute(path)?, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        store.connection.execute_batch(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -65536",
        )?;
        store.migrate(0, time_zone, &Monitor::default())?;
        store.connection.execute_batch("BEGIN IMMEDIATE")?;
        Ok(store)
    }

    pub fn finish_scratch(self) -> Result<()> {
        let finished = self.connection.execute_batch("COMMIT; PRAGMA journal_mode = WAL");
        finished.map_err(|error| self.located(error.into()))
    }
}
