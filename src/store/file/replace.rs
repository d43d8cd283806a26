//! Putting another club in the place of the present one.
//!
//! The pages go in through SQLite, as one transaction. So the change is whole or absent, a leftover
//! log cannot spoil it, and connections that are open see the new club at their next read.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use rusqlite::OpenFlags;
use rusqlite::backup::Backup;
use rusqlite::config::DbConfig;

use super::copy::{copy_pages, copy_some};
use super::open::{absolute, create_if_missing};
use super::scrub::PATIENCE_WITH_READERS;
use crate::club::time::Timestamp;
use crate::error::{Attempt, Code, Error, Result};
use crate::files::{Draft, create_private_folder, with_ending};
use crate::monitor::Monitor;
use crate::store::{Store, side_files};
use crate::zones::Zone;

/// A private copy of a club that passed SQLite's checks, in the present format.
pub struct Replacement {
    // Fields are dropped in order: the connection closes before its file goes.
    pub store: Store,
    pub draft: Draft,
}

impl Store {
    /// Checking and upgrading a copy leaves this file as it is.
    pub fn prepare_to_replace(
        &self,
        database: &Path,
        now: Timestamp,
        monitor: &Monitor,
    ) -> Result<Replacement> {
        create_private_folder(database)?;
        let draft = Draft::beside(&absolute(database)?)?;
        let mut store = self.copy_into(&draft, monitor)?;
        store.path.clone_from(&self.path);
        store.must_be_intact(monitor).map_err(|error| self.located(error))?;
        store.upgrade(now, monitor)?;
        Ok(Replacement { store, draft })
    }

    /// Gives whether there was anything at `database` to keep at `aside`.
    pub fn replace(&self, database: &Path, aside: &Path, monitor: &Monitor) -> Result<bool> {
        let database = absolute(database)?;
        let size = |path: &Path| fs::metadata(path).map_or(0, |found| found.len());
        let [log, ..] = side_files(&database);
        // SQLite takes a file this short for an empty one, and deletes the log beside it.
        let is_blank = size(&database) <= 1;
        let has_remains = is_blank && size(&database) + size(&log) > 0;
        if !database.exists() {
            create_if_missing(&database)?;
        }
        // Closing the file would drop SQLite's locks on it, so it outlives the connection.
        let file = File::open(&database).or_say(|| msg!(file_not_read, local_path = &database))?;
        if has_remains {
            keep_bytes(&file, &log, aside)?;
        }
        let mut present = Self::connect(&database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        present.leave_log_alone();
        let keep_aside = |is_shared| match is_shared {
            _ if is_blank => Ok(()),
            true => keep_pages(&database, aside, monitor),
            false => keep_bytes(&file, &log, aside),
        };
        self.write_over(&mut present, keep_aside, monitor)
            .map_err(|error| present.located(error))?;
        // The club is replaced even if its log, now as large as itself, cannot be emptied yet.
        if let Ok(replaced) = Self::open(&database, 0, Zone::utc, &Monitor::default()) {
            let _ = replaced.connection.busy_timeout(PATIENCE_WITH_READERS);
            let _ = replaced.connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
            // The last to close removes the log, which `present` was told to leave alone.
            drop(present);
        }
        Ok(has_remains || !is_blank)
    }

    fn write_over(
        &self,
        present: &mut Self,
        keep_aside: impl FnOnce(bool) -> Result<()>,
        monitor: &Monitor,
    ) -> Result<()> {
        let is_readable = match present.format() {
            Ok(_) => true,
            Err(error) if error.code == Code::DatabaseCorrupt => false,
            Err(error) => return Err(error),
        };
        // Only with a log can others read the file while it is written. A backup that was copied
        // into the club's place has none yet.
        let is_shared = is_readable && present.uses_a_log();
        // This makes SQLite ignore a header that it cannot read.
        present.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, !is_readable)?;
        self.take_page_size(present)?;
        if is_shared {
            self.take_litestreams_tables(present)?;
        }
        let backup = Backup::new(&self.connection, &mut present.connection)?;
        // Copying no pages takes the write lock, so no change can be committed after the old club is kept.
        copy_some(&backup, 0).map_err(|error| match error.code {
            Code::DatabaseLocked if !is_shared => held_open(),
            _ => error,
        })?;
        keep_aside(is_shared)?;
        copy_pages(&backup, |count| msg!(progress_pages_restored, count), monitor)
    }

    fn uses_a_log(&self) -> bool {
        let mode = self.connection.pragma_query_value(None, "journal_mode", |row| row.get(0));
        mode.is_ok_and(|mode: String| mode == "wal")
    }

    /// A Litestream that is running spoils its copy if they vanish.
    fn take_litestreams_tables(&self, other: &Self) -> Result<()> {
        let tables = |store: &Self| -> rusqlite::Result<Vec<(String, String)>> {
            let mut query = store.connection.prepare(sql!("check/litestreams_tables"))?;
            query.query_map([], |row| Ok((row.get("name")?, row.get("sql")?)))?.collect()
        };
        // The present club may be too damaged to say.
        let (own, wanted) = (tables(self)?, tables(other).unwrap_or_default());
        for (name, definition) in wanted {
            if own.iter().all(|(own, _)| *own != name) {
                self.connection.execute(&definition, [])?;
            }
        }
        Ok(())
    }

    /// A file with a log cannot change the size of its pages.
    fn take_page_size(&self, other: &Self) -> Result<()> {
        let size = |store: &Self| {
            store.connection.pragma_query_value(None, "page_size", |row| row.get::<_, i64>(0))
        };
        match size(other)? {
            wanted if wanted == size(self)? => Ok(()),
            wanted => Ok(self
                .connection
                .execute_batch(&format!("PRAGMA page_size = {wanted}; VACUUM"))?),
        }
    }
}

fn held_open() -> Error {
    Error::new(Code::DatabaseLocked, msg!(database_held_open, database = msg!(the_database)))
        .hint(msg!(stop_others_and_restore))
}

/// Keeps the club as one file. It is not checked, as damage may be the reason for replacing it.
fn keep_pages(database: &Path, aside: &Path, monitor: &Monitor) -> Result<()> {
    let draft = Draft::beside(aside)?;
    Store::connect(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?.copy_into(&draft, monitor)?;
    draft.publish()
}

/// For a file that no second connection can read. Its log goes with it.
fn keep_bytes(database: &File, log: &Path, aside: &Path) -> Result<()> {
    let keep = |mut source: &File, target: &Path| {
        let draft = Draft::beside(target)?;
        File::create(draft.path())
            .and_then(|mut copy| io::copy(&mut source, &mut copy))
            .or_say(|| msg!(database_not_kept_aside, local_path = target))?;
        draft.publish()
    };
    keep(database, aside)?;
    match File::open(log) {
        Ok(log) if log.metadata().is_ok_and(|log| log.len() > 0) => {
            keep(&log, &with_ending(aside, "-wal"))
        }
        _ => Ok(()),
    }
}
