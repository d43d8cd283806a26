//! Opening a club, and making its file if there is none.

use std::fs::{self, OpenOptions};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::migrate;
use super::opened_files::OpenedFiles;
use crate::club::time::Timestamp;
use crate::error::{Attempt, Code, Error, Result};
use crate::files::create_private_folder;
use crate::monitor::Monitor;
use crate::store::locks::PATIENCE;
use crate::store::{Store, errors, side_files};
use crate::zones::Zone;

/// The write-ahead log is cut back to this size whenever it starts over.
pub(super) const LOG_BYTES_KEPT: u64 = 16 << 20;

impl Store {
    /// Opens the club, making or upgrading it if need be. Only a new club asks for `time_zone`.
    pub fn open(
        path: &Path,
        now: Timestamp,
        time_zone: fn() -> Zone,
        monitor: &Monitor,
    ) -> Result<Self> {
        let path = absolute(path)?;
        create_if_missing(&path)?;
        let mut store = Self::connect(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        store.prepare(now, time_zone, monitor).map_err(|error| store.located(error))?;
        Ok(store)
    }

    /// Opens a club that exists, only to read it. The file is not changed, nor upgraded.
    pub fn open_as_found(path: &Path) -> Result<Self> {
        let path = absolute(path)?;
        let no_club = || {
            Error::not_found(msg!(no_club_in_file, local_path = &path))
                .hint(msg!(check_path_or_sign_up))
        };
        // SQLite would delete the log beside an empty file.
        if !is_there(&path)? || fs::metadata(&path).is_ok_and(|found| found.len() == 0) {
            return Err(no_club());
        }
        // A connection that may not write could not remove the empty log that it makes.
        let mut store = Self::connect(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        store.leave_log_alone();
        let cannot_write = |error: Error| matches!(error.code, Code::DatabaseReadOnly | Code::Io);
        if !store.has_log()
            && (store.connection.is_readonly("main")? || store.format().is_err_and(cannot_write))
        {
            store = Self::connect_immutable(&path)?;
        }
        store.connection.pragma_update(None, "query_only", true)?;
        if store.format()? == 0 { Err(no_club()) } else { Ok(store) }
    }

    /// For a file on a disk or in a folder where SQLite cannot put its side files.
    fn connect_immutable(path: &Path) -> Result<Self> {
        let bytes = path.as_os_str().as_encoded_bytes();
        let escaped: String = bytes.iter().map(|byte| format!("%{byte:02X}")).collect();
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let connection = Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)
            .map_err(|error| errors::located(error.into(), path))?;
        Ok(Self::over(connection, path))
    }

    fn prepare(
        &mut self,
        now: Timestamp,
        time_zone: fn() -> Zone,
        monitor: &Monitor,
    ) -> Result<()> {
        let format = self.format().inspect_err(|_| self.leave_log_alone())?;
        self.connection.execute_batch(&format!(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
             PRAGMA journal_size_limit = {LOG_BYTES_KEPT};"
        ))?;
        self.use_write_ahead_log()?;
        if format < migrate::FORMAT {
            self.migrate(now, time_zone, monitor)?;
        }
        let mut opened = OpenedFiles::of(&self.path);
        if !opened.has_log() {
            // A file that was just switched to a log gets it at the next read.
            self.format()?;
            opened = OpenedFiles::of(&self.path);
        }
        self.opened = Some(opened);
        Ok(())
    }

    pub(super) fn has_log(&self) -> bool {
        let [log, ..] = side_files(&self.path);
        fs::metadata(log).is_ok_and(|log| log.len() > 0)
    }

    /// Closing would otherwise fold a leftover log into a file that must stay untouched.
    pub(super) fn leave_log_alone(&self) {
        if self.has_log() {
            let _ = self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
        }
    }

    /// SQLite does not wait for the lock that changing the journal mode needs, so this does.
    fn use_write_ahead_log(&self) -> Result<()> {
        let started = Instant::now();
        loop {
            match self.connection.pragma_update(None, "journal_mode", "WAL").map_err(Error::from) {
                Err(error)
                    if error.code == Code::DatabaseLocked && started.elapsed() < PATIENCE =>
                {
                    std::thread::sleep(Duration::from_millis(rand::random_range(1..20)));
                }
                // A read-only copy can still be read; a write will say why it fails.
                Err(error) if error.code == Code::DatabaseReadOnly => return Ok(()),
                outcome => return outcome,
            }
        }
    }
}

/// An absolute path is never taken for a URI or for `:memory:`.
pub(super) fn absolute(path: &Path) -> Result<PathBuf> {
    std::path::absolute(path)
        .or_say(|| msg!(database_path_unusable, local_path = format!("{path:?}")))
}

/// Refuses what cannot be a database.
fn is_there(path: &Path) -> Result<bool> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => {
            Err(Error::invalid(msg!(database_not_a_file, local_path = path))
                .hint(msg!(give_a_database_file)))
        }
        // SQLite would take a file of one byte for an empty database, and write over it.
        Ok(found) if found.len() == 1 => Err(errors::located(errors::not_a_database(), path)),
        found => Ok(found.is_ok()),
    }
}

/// SQLite would make the file readable by all. Its log files copy the permissions set here.
pub(super) fn create_if_missing(path: &Path) -> Result<()> {
    // Look for the index before the file. In the other order, it could belong to a club that
    // another program made in between.
    let [_, log_index, _] = side_files(path);
    let had_log_index = log_index.exists();
    if is_there(path)? {
        return Ok(());
    }
    if had_log_index {
        // A program whose file was deleted may still use this index, so the new club needs its own.
        let _ = fs::remove_file(log_index);
    }
    create_private_folder(path)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let made = options.append(true).create(true).open(path);
    made.map(drop).or_say(|| msg!(database_not_made, local_path = path))
}
