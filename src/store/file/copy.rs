//! Copying the whole file, page by page, while it is in use.

use std::path::Path;

use rusqlite::OpenFlags;
use rusqlite::backup::{Backup, StepResult};

use super::migrate::FORMAT;
use crate::club::time::Timestamp;
use crate::error::{Code, Result};
use crate::files::Draft;
use crate::monitor::{Counted, Monitor};
use crate::store::{Access, Store, errors};

const PAGES_AT_A_TIME: i32 = 1024;

impl Store {
    /// Leaves `target` either as it was or holding a copy that passed SQLite's checks.
    pub fn back_up(&self, target: &Path, monitor: &Monitor) -> Result<()> {
        let draft = Draft::beside(target)?;
        let mut copy = self.copy_into(&draft, monitor).map_err(|error| {
            // The draft's name would mean nothing to whoever asked for the copy.
            errors::renamed(
                error,
                errors::database_at(draft.path()),
                msg!(the_copy_at, local_path = target),
            )
        })?;
        copy.must_be_intact(monitor).map_err(|error| self.located(error))?;
        drop(copy);
        draft.publish()
    }

    pub fn is_up_to_date(&self) -> Result<bool> {
        Ok(self.format()? == FORMAT)
    }

    /// For reading a club of an older format. Errors in the copy name this file.
    pub fn upgraded_copy(&self, now: Timestamp, monitor: &Monitor) -> Result<(Self, Draft)> {
        // The temporary folder may be small, or in memory, so it is used only if this one is read-only.
        let draft = Draft::beside(&self.path)
            .or_else(|_| Draft::beside(&std::env::temp_dir().join("circolo")))?;
        let mut copy = self.copy_into(&draft, monitor)?;
        copy.path.clone_from(&self.path);
        copy.upgrade(now, monitor)?;
        Ok((copy, draft))
    }

    /// The copy is of one moment, and is one file with no log beside it.
    pub(super) fn copy_into(&self, draft: &Draft, monitor: &Monitor) -> Result<Self> {
        let mut copy = Self::connect(draft.path(), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        // A draft that fails is thrown away, and one that succeeds is synced as a whole.
        copy.connection.execute_batch(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF",
        )?;
        self.transact(Access::Read, 0, |_| {
            // This read takes a snapshot. Without one, every write by another would restart the copy.
            self.connection.execute_batch("PRAGMA schema_version")?;
            let mut copy_all = || {
                let backup = Backup::new(&self.connection, &mut copy.connection)?;
                copy_pages(&backup, |count| msg!(progress_pages_copied, count), monitor)?;
                drop(backup);
                // The copied header says WAL mode, so switch it off. `writable_schema` lets that
                // succeed even if the schema is damaged.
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
pub(super) fn copy_pages(backup: &Backup, counted: Counted, monitor: &Monitor) -> Result<()> {
    while copy_some(backup, PAGES_AT_A_TIME)? {
        let progress = backup.progress();
        let done = progress.pagecount - progress.remaining;
        monitor.report(counted, done as u64, Some(progress.pagecount as u64))?;
    }
    Ok(())
}

/// Whether pages are left.
pub(super) fn copy_some(backup: &Backup, pages: i32) -> Result<bool> {
    match backup.step(pages)? {
        StepResult::Done => Ok(false),
        StepResult::More => Ok(true),
        _ => Err(errors::locked()),
    }
}
