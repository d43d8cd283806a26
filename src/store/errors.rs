//! SQLite's failures, in words that say what to do.

use std::path::Path;

use rusqlite::ErrorCode;

use super::file::open::PATIENCE;
use crate::error::{Code, Error};

const SUBJECT: &str = "The database ";

/// `what` finishes the sentence "The database …".
pub(super) fn fault(code: Code, what: &str, hint: &str) -> Error {
    Error::new(code, format!("{SUBJECT}{what}.")).hint(hint)
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(
                ErrorCode::DatabaseBusy
                | ErrorCode::DatabaseLocked
                | ErrorCode::FileLockingProtocolFailed,
            ) => locked(),
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => fault(
                Code::DatabaseReadOnly,
                "is read-only",
                "Make the file, its folder and any -wal and -shm files beside it writable. Nothing was changed.",
            ),
            Some(ErrorCode::CannotOpen) => fault(
                Code::Io,
                "cannot be opened",
                "Check that you may read the file and write to its folder, and that the disk has room.",
            ),
            Some(ErrorCode::DiskFull) => fault(
                Code::DiskFull,
                "cannot be written, because the disk is full",
                "Make room on the disk, then try again. Nothing was changed.",
            ),
            Some(ErrorCode::SystemIoFailure) => fault(
                Code::Io,
                &format!("could not be read or written: {}", io_cause(&error)),
                "Check that the disk works and has room, then try again.",
            ),
            Some(ErrorCode::NotADatabase) => not_a_database(),
            Some(ErrorCode::OperationInterrupted) => crate::monitor::interrupted(),
            Some(ErrorCode::ConstraintViolation) => fault(
                Code::Conflict,
                &format!("refused a change that would break its rules ({error})"),
                "Nothing was changed. Run `circolo db check`.",
            ),
            Some(ErrorCode::DatabaseCorrupt) => damaged(&error.to_string()),
            _ if is_about_a_stored_value(&error) => damaged(&error.to_string()),
            _ => fault(
                Code::Internal,
                &format!("could not do what circolo asked of it ({error})"),
                "This is most likely a fault in circolo, and nothing was changed. \
                 Run `circolo db check` to be sure that the club is sound.",
            ),
        }
    }
}

fn is_about_a_stored_value(error: &rusqlite::Error) -> bool {
    use rusqlite::Error::{FromSqlConversionFailure, IntegralValueOutOfRange, Utf8Error};
    matches!(error, FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) | Utf8Error(..))
}

fn io_cause(error: &rusqlite::Error) -> String {
    use rusqlite::ffi::{SQLITE_IOERR_FSYNC, SQLITE_IOERR_SHMSIZE, SQLITE_IOERR_WRITE};
    match error.sqlite_error().map(|error| error.extended_code.get()) {
        Some(SQLITE_IOERR_WRITE) => "a write to the disk failed".to_owned(),
        Some(SQLITE_IOERR_FSYNC) => "the disk did not confirm a write".to_owned(),
        Some(SQLITE_IOERR_SHMSIZE) => "the disk has no room for its -shm file".to_owned(),
        _ => error.to_string(),
    }
}

pub(super) fn locked() -> Error {
    let seconds = PATIENCE.as_secs();
    Error::new(
        Code::DatabaseLocked,
        format!("{SUBJECT}is still locked by another program after {seconds} seconds."),
    )
    .hint("Let that program finish, or close it, then try again. Nothing was changed.")
}

pub(super) fn damaged(cause: &str) -> Error {
    Error::new(Code::DatabaseCorrupt, format!("{SUBJECT}is corrupt: {cause}."))
        .hint("Run `circolo db check`, and go back to a backup with `circolo db restore FILE`.")
}

pub(super) fn not_a_database() -> Error {
    Error::new(Code::DatabaseCorrupt, format!("{SUBJECT}is corrupt, or is not a database at all."))
        .hint("Name another file with --db, or go back to a backup with `circolo db restore FILE`.")
}

/// Names the file in an error about it, once.
pub(super) fn located(mut error: Error, path: &Path) -> Error {
    let path = path.display().to_string();
    let mut text = error.to_string();
    if text.starts_with(SUBJECT) && !text.contains(&path) {
        text.insert_str(SUBJECT.len(), &format!("{path} "));
        error.message = text.into();
    }
    error
}
