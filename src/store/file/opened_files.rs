//! Noticing that the club's files were deleted or replaced while they were open.
//!
//! SQLite goes on writing to a file that was deleted or renamed, and the next program would not
//! find those changes.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use crate::catalogue::{Arg, Message};
use crate::error::{Code, Error, Result};
use crate::store::side_files;

pub(in crate::store) struct OpenedFiles {
    database: OpenedFile,
    pub(super) log: OpenedFile,
    pub(super) log_index: OpenedFile,
    /// Never closed: closing any handle of a file drops all of this program's locks on it.
    header: OnceCell<&'static File>,
    /// Once set, nothing more is written, even if the files come back.
    pub(super) refusal: OnceCell<Error>,
}

pub(super) struct OpenedFile {
    pub(super) path: PathBuf,
    identity: Option<(u64, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Loss {
    Database,
    /// A backup was copied into the very same file.
    Contents,
    Log,
    LogIndex,
}

/// Windows lets nobody delete or replace an open file, so there is nothing to tell there.
fn identity(path: &Path) -> Option<(u64, u64)> {
    #[cfg(unix)]
    return {
        use std::os::unix::fs::MetadataExt;
        fs::metadata(path).ok().map(|file| (file.dev(), file.ino()))
    };
    #[cfg(not(unix))]
    path.exists().then_some((0, 0))
}

impl OpenedFile {
    fn at(path: PathBuf) -> Self {
        Self { identity: identity(&path), path }
    }

    pub(super) fn is_lost(&self) -> bool {
        self.identity.is_some() && identity(&self.path) != self.identity
    }
}

impl OpenedFiles {
    pub(super) fn of(database: &Path) -> Self {
        let [log, log_index, _] = side_files(database);
        Self {
            database: OpenedFile::at(database.to_owned()),
            log: OpenedFile::at(log),
            log_index: OpenedFile::at(log_index),
            header: OnceCell::new(),
            refusal: OnceCell::new(),
        }
    }

    pub(super) fn has_log(&self) -> bool {
        self.log.identity.is_some()
    }

    /// For a connection that lasts as long as the program.
    pub(super) fn watch_header(&self) {
        if self.has_log()
            && let Ok(file) = File::open(&self.database.path)
        {
            self.header.get_or_init(|| Box::leak(Box::new(file)));
        }
    }

    /// A backup's header says that it has no log, unlike that of a club in use.
    fn was_overwritten(&self) -> bool {
        const LOG_FLAG_AT: u64 = 18;
        const HAS_NO_LOG: [u8; 1] = [1];
        let Some(mut file) = self.header.get().copied() else { return false };
        let mut flag = [0];
        let read = file.seek(SeekFrom::Start(LOG_FLAG_AT)).and_then(|_| file.read(&mut flag));
        read.is_ok_and(|bytes| bytes == 0 || flag == HAS_NO_LOG)
    }

    pub(super) fn loss(&self) -> Option<Loss> {
        if self.database.is_lost() {
            Some(Loss::Database)
        } else if self.was_overwritten() {
            Some(Loss::Contents)
        } else if self.log.is_lost() {
            Some(Loss::Log)
        } else {
            self.log_index.is_lost().then_some(Loss::LogIndex)
        }
    }

    pub(in crate::store) fn must_be_in_place(&self) -> Result<()> {
        match self.refusal.get() {
            Some(refusal) => Err(refusal.clone()),
            None => self.loss().map_or(Ok(()), |loss| Err(loss.refusal(msg!(the_database), None))),
        }
    }
}

impl Loss {
    /// `rescue` says what became of the club's records.
    pub(super) fn refusal(self, database: Message, rescue: Option<Message>) -> Error {
        let lost = msg!(database_lost, database, loss = Arg::variant(self));
        Error::new(Code::DatabaseGone, Message::sentences([lost].into_iter().chain(rescue)))
            .hint(msg!(tell_of_lost_database))
    }
}
