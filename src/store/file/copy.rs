//! Copying the whole file, page by page, while it is in use.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::OpenFlags;
use rusqlite::backup::{Backup, StepResult};

use super::migrate::FORMAT;
use crate::club::time::Timestamp;
use crate::error::{Code, Result};
use crate::files::{Draft, with_ending};
use crate::monitor::Monitor;
use crate::store::{Access, Store, errors};

const PAGES_A_STEP: i32 = 1024;

/// The write-ahead log, its index and the rollback journal that SQLite keeps beside a database.
pub fn side_files(database: &Path) -> [PathBuf; 3] {
    let database = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned());
    ["-wal", "-shm", "-journal"].map(|ending| with_ending(&database, ending))
}

impl Store {
    /// Leaves `target` either as it was or holding a copy that passed SQLite's checks.
    pub fn back_up(&self, target: &Path, monitor: &Monitor) -> Result<()> {
        let draft = Draft::beside(target)?;
        let mut copy = self.copy_into(&draft, monitor).map_err(|mut error| {
            error.message = error
                .to_string()
                .replace(
                    &format!("database {}", draft.path().display()),
                    &format!("copy {}", target.display()),
                )
                .into();
            error
        })?;
        copy.must_be_intact(monitor).map_err(|error| self.located(error))?;
        drop(copy);
        draft.publish()
    }

    pub fn is_up_to_date(&self) -> Result<bool> {
        Ok(self.format()? == FORMAT)
    }

    /// For reading a club of an older format. The copy goes by this file's name in errors.
    pub fn upgraded_copy(&self, now: Timestamp, monitor: &Monitor) -> Result<(Self, Draft)> {
        // The temporary folder may be small, or in memory, so it is for a read-only disk alone.
        let draft = Draft::beside(&self.path)
            .or_else(|_| Draft::beside(&std::env::temp_dir().join("circolo")))?;
        let mut copy = self.copy_into(&draft, monitor)?;
        copy.path.clone_from(&self.path);
        copy.upgrade(now)?;
        Ok((copy, draft))
    }

    /// The copy is of one moment, and is one file with no log beside it.
    pub(in crate::store) fn copy_into(&self, draft: &Draft, monitor: &Monitor) -> Result<Self> {
        let mut copy = Self::connect(draft.path(), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        // A draft that fails is thrown away, and one that succeeds is synced as a whole.
        copy.connection.execute_batch(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF",
        )?;
        self.transact(Access::Read, 0, |_| {
            // Reading starts the snapshot, or each write by another would start the copy again.
            self.connection.execute_batch("PRAGMA schema_version")?;
            let mut copy_all = || {
                copy_pages(&Backup::new(&self.connection, &mut copy.connection)?, "pages copied", monitor)?;
                // The pages say that they have a log. The schema is not read, as it may be damaged.
                Ok(copy.connection.execute_batch(
                    "PRAGMA writable_schema = ON; PRAGMA journal_mode = OFF; PRAGMA writable_schema = RESET",
                )?)
            };
            copy_all().map_err(|error: crate::error::Error| match error.code {
                Code::DatabaseCorrupt => error,
                _ => errors::located(error, draft.path()),
            })
        })?;
        Ok(copy)
    }
}

/// Commits with the last page.
pub(in crate::store) fn copy_pages(
    backup: &Backup,
    unit: &'static str,
    monitor: &Monitor,
) -> Result<()> {
    while step(backup, PAGES_A_STEP)? {
        let progress = backup.progress();
        let done = progress.pagecount - progress.remaining;
        monitor.step(unit, done as u64, Some(progress.pagecount as u64))?;
    }
    Ok(())
}

/// Whether pages are left.
pub(in crate::store) fn step(backup: &Backup, pages: i32) -> Result<bool> {
    match backup.step(pages)? {
        StepResult::Done => Ok(false),
        StepResult::More => Ok(true),
        _ => Err(errors::locked()),
    }
}
