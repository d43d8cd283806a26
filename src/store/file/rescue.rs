//! Saving what a connection still holds, once its files were deleted or replaced.

use std::fs;
use std::path::PathBuf;

use rusqlite::config::DbConfig;

use super::opened_files::{Loss, OpenedFiles};
use crate::error::Result;
use crate::files::{create_private_folder, sibling, with_ending};
use crate::monitor::Monitor;
use crate::store::{Store, errors};

impl Store {
    /// Fails if the files were deleted or replaced. The first time, it also saves what the
    /// connection still holds. No transaction may be open.
    pub fn must_hold_its_files(&self) -> Result<()> {
        let Some(opened) = &self.opened else { return Ok(()) };
        if opened.refusal.get().is_none() {
            let Some(loss) = opened.loss() else { return Ok(()) };
            let rescue = match self.rescue(opened, loss) {
                Ok(Some(copy)) => msg!(
                    database_rescued,
                    name = copy.file_name().unwrap_or_default().display().to_string()
                ),
                Ok(None) => msg!(database_beyond_rescue),
                Err(error) => msg!(database_not_rescued, problem = error.message),
            };
            opened
                .refusal
                .get_or_init(|| loss.refusal(errors::database_at(&self.path), Some(rescue)));
        }
        opened.must_be_in_place().map_err(|error| self.located(error))
    }

    /// Gives the copy, or `None` if the pages were overwritten and nothing is left to save.
    fn rescue(&self, opened: &OpenedFiles, loss: Loss) -> Result<Option<PathBuf>> {
        let mut copy = sibling(&self.path, "rescued");
        for number in 2.. {
            if !copy.exists() && !with_ending(&copy, "-log").exists() {
                break;
            }
            copy = sibling(&self.path, &format!("rescued-{number}"));
        }
        // Move the log and its index away, or SQLite would apply them to the next file of this name.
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
            return Ok(None);
        }
        let saved =
            create_private_folder(&copy).and_then(|()| self.back_up(&copy, &Monitor::default()));
        // A checkpoint lets the file be read without its log, wherever it now is. It is skipped if
        // another program may have written since.
        if loss == Loss::Database || (loss == Loss::Log && !self.has_log()) {
            let _ = self.connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        }
        saved?;
        let _ = stray_log.map(fs::remove_file);
        Ok(Some(copy))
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
