use std::path::{Path, PathBuf};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::errors;
use super::file::opened_files::OpenedFiles;
use super::locks::wait_for_lock;
use super::row::PositionsByQuery;
use crate::error::{Error, Result};

/// One connection to a club's file.
pub struct Store {
    pub(super) connection: Connection,
    pub(super) path: PathBuf,
    /// Only for a club that is in use, and not for a draft or one that is being upgraded.
    pub(super) opened: Option<OpenedFiles>,
    pub(super) positions: PositionsByQuery,
}

impl Store {
    /// Reads and writes nothing yet.
    pub(super) fn connect(path: &Path, flags: OpenFlags) -> Result<Self> {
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
        Ok(Self::over(connection, path))
    }

    pub(super) fn over(connection: Connection, path: &Path) -> Self {
        let positions = PositionsByQuery::default();
        Self { connection, path: path.to_owned(), opened: None, positions }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn located(&self, error: Error) -> Error {
        errors::located(error, &self.path)
    }
}
