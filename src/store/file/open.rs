use std::cell::Cell;
use std::fs::{self, OpenOptions};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Context;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::migrate;
use super::opened_files::OpenedFiles;
use crate::club::time::Timestamp;
use crate::error::{Code, Error, Result};
use crate::files::create_private_folder;
use crate::store::{errors, side_files};
use crate::zones::Zone;

/// How long a command waits for another's lock.
pub(in crate::store) const PATIENCE: Duration = Duration::from_secs(10);
/// The write-ahead log is cut back to this size whenever it starts over.
pub(in crate::store) const LOG_BYTES_KEPT: u64 = 16 << 20;

/// One connection to a club's file.
pub struct Store {
    pub(in crate::store) connection: Connection,
    pub(in crate::store) path: PathBuf,
    /// Only for a club that is in use, and not for a draft or one that is being upgraded.
    pub(in crate::store) opened: Option<OpenedFiles>,
}

impl Store {
    /// Opens the club, making or upgrading it if need be. Only a new club asks for `time_zone`.
    pub fn open(path: &Path, now: Timestamp, time_zone: fn() -> Zone) -> Result<Self> {
        let path = absolute(path)?;
        create_if_missing(&path)?;
        let mut store = Self::connect(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        store.prepare(now, time_zone).map_err(|error| store.located(error))?;
        Ok(store)
    }

    /// Opens a club that exists, only to read it. The file is not changed, nor upgraded.
    pub fn open_as_found(path: &Path) -> Result<Self> {
        let path = absolute(path)?;
        let no_club = || {
            Error::not_found(format!("There is no club in {}.", path.display()))
                .hint("Check the path. A new club is made by `circolo signup`.")
        };
        // SQLite would delete the log beside an empty file.
        if !is_there(&path)? || fs::metadata(&path).is_ok_and(|found| found.len() == 0) {
            return Err(no_club());
        }
        // A connection that may not write could not remove the empty log that it makes.
        let mut store = Self::connect(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        store.leave_log_alone();
        let is_frozen = |error: Error| matches!(error.code, Code::DatabaseReadOnly | Code::Io);
        if !store.has_log()
            && (store.connection.is_readonly("main")? || store.format().is_err_and(is_frozen))
        {
            store = Self::connect_frozen(&path)?;
        }
        store.connection.pragma_update(None, "query_only", true)?;
        if store.format()? == 0 { Err(no_club()) } else { Ok(store) }
    }

    /// For a file on a disk or in a folder where SQLite cannot put its side files.
    fn connect_frozen(path: &Path) -> Result<Self> {
        let bytes = path.as_os_str().as_encoded_bytes();
        let escaped: String = bytes.iter().map(|byte| format!("%{byte:02X}")).collect();
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let connection = Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)
            .map_err(|error| errors::located(error.into(), path))?;
        Ok(Self { connection, path: path.to_owned(), opened: None })
    }

    /// Reads and writes nothing yet.
    pub(in crate::store) fn connect(path: &Path, flags: OpenFlags) -> Result<Self> {
        let mut connection =
            Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)
                .map_err(|error| errors::located(error.into(), path))?;
        connection.busy_handler(Some(wait_for_lock))?;
        connection.set_prepared_statement_cache_capacity(128);
        // Without this, a query near a partial index is compiled again for every new parameter.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        // On macOS a plain sync leaves the data in the drive's cache.
        if cfg!(target_vendor = "apple") {
            connection.execute_batch("PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON")?;
        }
        Ok(Self { connection, path: path.to_owned(), opened: None })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(in crate::store) fn located(&self, error: Error) -> Error {
        errors::located(error, &self.path)
    }

    fn prepare(&mut self, now: Timestamp, time_zone: fn() -> Zone) -> Result<()> {
        let format = self.format().inspect_err(|_| self.leave_log_alone())?;
        self.connection.execute_batch(&format!(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
             PRAGMA journal_size_limit = {LOG_BYTES_KEPT};"
        ))?;
        self.use_write_ahead_log()?;
        if format < migrate::FORMAT {
            self.migrate(now, time_zone)?;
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

    pub(in crate::store) fn has_log(&self) -> bool {
        let [log, ..] = side_files(&self.path);
        fs::metadata(log).is_ok_and(|log| log.len() > 0)
    }

    /// Closing would otherwise fold a leftover log into a file that must stay untouched.
    pub(in crate::store) fn leave_log_alone(&self) {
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
pub(in crate::store) fn absolute(path: &Path) -> Result<PathBuf> {
    Ok(std::path::absolute(path).with_context(|| format!("Cannot use {path:?} as a database"))?)
}

/// Refuses what cannot be a database.
fn is_there(path: &Path) -> Result<bool> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(Error::invalid(format!(
            "{} is not a file, so it cannot be the club's database.",
            path.display()
        ))
        .hint("Give the path of a file, such as club.db.")),
        // SQLite would take a file of one byte for an empty database, and write over it.
        Ok(found) if found.len() == 1 => Err(errors::located(errors::not_a_database(), path)),
        found => Ok(found.is_ok()),
    }
}

/// Gives whether to try again. SQLite's own waiting soon tries only ten times a second, and would
/// miss the brief moments at which a busy server lets go of the lock.
pub(in crate::store) fn wait_for_lock(earlier_tries: i32) -> bool {
    thread_local!(static SINCE: Cell<Instant> = Cell::new(Instant::now()));
    if earlier_tries == 0 {
        SINCE.set(Instant::now());
    }
    std::thread::sleep(Duration::from_millis(1));
    SINCE.get().elapsed() < PATIENCE
}

/// SQLite would make the file readable by all. Its log files copy the permissions set here.
pub(in crate::store) fn create_if_missing(path: &Path) -> Result<()> {
    // Looked for first, or it could be that of a club that another program has just made.
    let [_, log_index, _] = side_files(path);
    let had_log_index = log_index.exists();
    if is_there(path)? {
        return Ok(());
    }
    if had_log_index {
        // A program whose file was deleted may still be using it, and must not share it.
        let _ = fs::remove_file(log_index);
    }
    create_private_folder(path)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let made = options.append(true).create(true).open(path);
    Ok(made.map(drop).with_context(|| format!("Cannot make the database {}", path.display()))?)
}
