//! SQLite's failures, as errors that say what to do.
//!
//! Each is about `$database`, which is unnamed until `located` gives it a path.

use std::path::Path;

use rusqlite::ErrorCode;

use super::locks::PATIENCE;
use crate::catalogue::{Arg, Message};
use crate::error::{Code, Error};

const DATABASE: &str = "database";
/// The arguments that hold a path on this machine, in the messages of files and of upkeep.
const LOCAL_PATHS: [&str; 2] = ["local_path", "local_side_path"];

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        let (database, cause) = (msg!(the_database), error.to_string());
        let (code, message, hint) = match error.sqlite_error_code() {
            Some(DatabaseBusy | DatabaseLocked | FileLockingProtocolFailed) => return locked(),
            Some(NotADatabase) => return not_a_database(),
            Some(OperationInterrupted) => return crate::monitor::interrupted(),
            Some(DatabaseCorrupt) => return damaged(cause),
            Some(ReadOnly | PermissionDenied) => (
                Code::DatabaseReadOnly,
                msg!(database_read_only, database),
                msg!(make_database_writable),
            ),
            Some(CannotOpen) => {
                (Code::Io, msg!(database_not_opened, database), msg!(check_database_access))
            }
            Some(DiskFull) => {
                (Code::DiskFull, msg!(database_disk_full, database), msg!(make_room_for_database))
            }
            Some(SystemIoFailure) => (Code::Io, io_failure(&error), msg!(check_database_disk)),
            Some(ConstraintViolation) => (
                Code::Conflict,
                msg!(database_refused_change, database, cause),
                msg!(check_after_refusal),
            ),
            _ if is_about_a_stored_value(&error) => return damaged(cause),
            _ => (Code::Internal, msg!(database_failed, database, cause), msg!(check_after_fault)),
        };
        Self::new(code, message).hint(hint)
    }
}

fn is_about_a_stored_value(error: &rusqlite::Error) -> bool {
    use rusqlite::Error::{FromSqlConversionFailure, IntegralValueOutOfRange, Utf8Error};
    matches!(error, FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) | Utf8Error(..))
}

fn io_failure(error: &rusqlite::Error) -> Message {
    use rusqlite::ffi::{SQLITE_IOERR_FSYNC, SQLITE_IOERR_SHMSIZE, SQLITE_IOERR_WRITE};
    let database = msg!(the_database);
    match error.sqlite_error().map(|error| error.extended_code.get()) {
        Some(SQLITE_IOERR_WRITE) => msg!(database_write_failed, database),
        Some(SQLITE_IOERR_FSYNC) => msg!(database_sync_failed, database),
        Some(SQLITE_IOERR_SHMSIZE) => msg!(database_no_room_for_index, database),
        _ => msg!(database_io_failed, database, cause = error.to_string()),
    }
}

pub(super) fn locked() -> Error {
    let (database, seconds) = (msg!(the_database), PATIENCE.as_secs());
    Error::new(Code::DatabaseLocked, msg!(database_still_locked, database, seconds))
        .hint(msg!(wait_for_other_program))
}

/// `damage` is a `damage_` message, or SQLite's own words.
pub(super) fn damaged(damage: impl Into<Arg>) -> Error {
    let (database, damage) = (msg!(the_database), damage.into());
    Error::new(Code::DatabaseCorrupt, msg!(database_damaged, database, damage))
        .hint(msg!(check_and_restore))
}

pub(super) fn not_a_database() -> Error {
    Error::new(Code::DatabaseCorrupt, msg!(not_a_database, database = msg!(the_database)))
        .hint(msg!(name_another_or_restore))
}

pub(super) fn database_at(path: &Path) -> Message {
    msg!(the_database_at, local_path = path)
}

/// Names the file in an error about it, unless the error names one already.
pub(super) fn located(error: Error, path: &Path) -> Error {
    renamed(error, msg!(the_database), database_at(path))
}

/// Changes what the database is called in `error`, if it is called `old` there.
pub(super) fn renamed(mut error: Error, old: Message, new: Message) -> Error {
    let mut with_old_name = error.message.clone();
    with_old_name.replace_argument(DATABASE, &old.into());
    if with_old_name == error.message {
        error.message.replace_argument(DATABASE, &new.into());
    }
    error
}

impl Error {
    /// For a server, whose visitors must not learn where its files are.
    #[must_use]
    pub fn without_paths(mut self) -> Self {
        for message in [Some(&mut self.message), self.hint.as_deref_mut()].into_iter().flatten() {
            message.replace_argument(DATABASE, &msg!(the_database).into());
            for name in LOCAL_PATHS {
                message.replace_argument(name, &msg!(path_not_shown).into());
            }
        }
        self
    }
}
