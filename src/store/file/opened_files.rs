//! Noticing that the club's files were deleted or replaced while they were open.
//!
//! SQLite goes on writing to a file that has lost its name, and the next program would not find
//! those changes.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use rusqlite::config::DbConfig;

use crate::error::{Code, Error, Result};
use crate::files::{create_private_folder, sibling, with_ending};
use crate::monitor::Monitor;
use crate::store::{Store, errors, side_files};

pub(in crate::store) struct OpenedFiles {
    database: OpenedFile,
    log: OpenedFile,
    log_index: OpenedFile,
    /// Never closed: closing any handle of a file drops all of this program's locks on it.
    header: OnceCell<&'static File>,
    /// Once set, nothing more is written, even if the files come back.
    refusal: OnceCell<Error>,
}

struct OpenedFile {
    path: PathBuf,
    identity: Option<(u64, u64)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Loss {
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

    fn is_lost(&self) -> bool {
        self.identity.is_some() && identity(&self.path) != self.identity
    }
}

impl OpenedFiles {
    pub(in crate::store) fn of(database: &Path) -> Self {
        let [log, log_index, _] = side_files(database);
        Self {
            database: OpenedFile::at(database.to_owned()),
            log: OpenedFile::at(log),
            log_index: OpenedFile::at(log_index),
            header: OnceCell::new(),
            refusal: OnceCell::new(),
        }
    }

    pub(in crate::store) fn has_log(&self) -> bool {
        self.log.identity.is_some()
    }

    /// For a connection that lasts as long as the program.
    pub(in crate::store) fn watch_header(&self) {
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

    fn loss(&self) -> Option<Loss> {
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
            None => self.loss().map_or(Ok(()), |loss| Err(refusal(loss, ""))),
        }
    }
}

fn refusal(loss: Loss, rescue: &str) -> Error {
    let what = match loss {
        Loss::Database => "was deleted, moved or replaced",
        Loss::Contents => "was overwritten",
        Loss::Log => "lost its -wal file",
        Loss::LogIndex => "lost its -shm file",
    };
    errors::fault(
        Code::DatabaseGone,
        &format!("{what} while it was open, so no change is accepted{rescue}"),
        "Tell whoever runs the club. They stop circolo, run `circolo db check`, and if need be `circolo db restore FILE`.",
    )
}

impl Store {
    /// The first time that they are not, this saves what the connection still holds.
    /// No transaction may be open.
    pub fn must_hold_its_files(&self) -> Result<()> {
        let Some(opened) = &self.opened else { return Ok(()) };
        if opened.refusal.get().is_none() {
            let Some(loss) = opened.loss() else { return Ok(()) };
            let rescue = match self.rescue(opened, loss) {
                Ok(copy) => {
                    let name = copy.file_name().unwrap_or_default().display();
                    format!(". All that it held is saved beside it, as {name}")
                }
                Err(error) => {
                    format!(
                        ". What it held is not saved: {}",
                        error.to_string().trim_end_matches('.')
                    )
                }
            };
            opened.refusal.get_or_init(|| refusal(loss, &rescue));
        }
        opened.must_be_in_place().map_err(|error| self.located(error))
    }

    fn rescue(&self, opened: &OpenedFiles, loss: Loss) -> Result<PathBuf> {
        let mut copy = sibling(&self.path, "rescued");
        for number in 2.. {
            if !copy.exists() && !with_ending(&copy, "-log").exists() {
                break;
            }
            copy = sibling(&self.path, &format!("rescued-{number}"));
        }
        // Left where they are, these would be taken for part of whatever file has the name next.
        let stray_log = match loss {
            Loss::Database | Loss::Contents => {
                let _ =
                    (!opened.log_index.is_lost()).then(|| fs::remove_file(&opened.log_index.path));
                Some(with_ending(&copy, "-log")).filter(|aside| {
                    !opened.log.is_lost() && fs::rename(&opened.log.path, aside).is_ok()
                })
            }
            Loss::Log | Loss::LogIndex => None,
        };
        if loss == Loss::Contents {
            return Err(Error::conflict("its pages are gone."));
        }
        let saved =
            create_private_folder(&copy).and_then(|()| self.back_up(&copy, &Monitor::default()));
        // This makes the file whole without its log, wherever it now is. It is left out if
        // another program may have written since.
        if loss == Loss::Database || (loss == Loss::Log && !self.has_log()) {
            let _ = self.connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        }
        saved?;
        let _ = stray_log.map(fs::remove_file);
        Ok(copy)
    }
}

impl Drop for Store {
    /// Closing would otherwise write this log into, or delete, a file that is now another's.
    fn drop(&mut self) {
        if self.opened.as_ref().is_some_and(|opened| opened.must_be_in_place().is_err()) {
            let _ = self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
        }
    }
}
