//! Checked copies of the club.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::DateTime;
use serde::Serialize;
use utoipa::ToSchema;

use crate::club::time::{LocalTime, Timestamp};
use crate::error::{Attempt, Code, Error, Result};
use crate::files::is_same_file;
use crate::monitor::Monitor;
use crate::service::Club;
use crate::store::side_files;

/// In UTC, so that names sort by age through any change of the clocks.
pub(super) const STAMP: &str = "%Y-%m-%dT%H%M%SZ";

#[derive(Serialize, ToSchema)]
pub struct Backup {
    /// The copy's name within its folder.
    pub file: String,
    pub bytes: u64,
    #[schema(value_type = String, format = DateTime)]
    pub at: LocalTime,
    /// Whether it is a dated copy that an admin asked the server for.
    pub manual: bool,
    #[serde(skip)]
    pub path: PathBuf,
}

/// These only read the club, so any connection will do, but not one within a write.
impl Club {
    /// A file that is there already is replaced only with `consent`.
    pub fn back_up(&self, target: &Path, consent: bool, monitor: &Monitor) -> Result<Backup> {
        self.must_be_free_for_a_copy(target, consent)?;
        let at = self.clock.now();
        self.store.back_up(target, monitor)?;
        self.backup(target.to_owned(), at)
    }

    pub(super) fn backup(&self, path: PathBuf, at: Timestamp) -> Result<Backup> {
        let found = fs::metadata(&path).or_say(|| msg!(file_not_read, local_path = &path));
        Ok(Backup {
            file: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            bytes: found?.len(),
            at: self.read(|tx| tx.local(at))?,
            manual: false,
            path,
        })
    }

    fn must_be_free_for_a_copy(&self, target: &Path, consent: bool) -> Result<()> {
        let is_target = |file: &Path| is_same_file(file, target);
        if is_target(self.path()) || side_files(self.path()).iter().any(|file| is_target(file)) {
            return Err(Error::invalid(msg!(copy_is_the_club, local_path = target))
                .hint(msg!(name_another_copy)));
        }
        must_have_no_side_files(target)?;
        match fs::metadata(target) {
            Ok(found) if !found.is_file() => {
                Err(Error::invalid(msg!(copy_not_a_file, local_path = target))
                    .hint(msg!(name_a_copy)))
            }
            Ok(found) if found.len() > 0 && !consent => Err(Error::new(
                Code::NeedsConfirmation,
                msg!(file_would_be_replaced, local_path = target),
            )),
            _ => Ok(()),
        }
    }
}

pub(super) fn stamp(time: Timestamp) -> String {
    DateTime::from_timestamp(time, 0).unwrap_or_default().format(STAMP).to_string()
}

/// SQLite would apply another database's leftover log to a new file of this name.
pub fn must_have_no_side_files(target: &Path) -> Result<()> {
    side_files(target).iter().find(|file| file.exists()).map_or(Ok(()), |side_file| {
        let message = msg!(copy_has_side_file, local_path = target, local_side_path = side_file);
        Err(Error::conflict(message).hint(msg!(name_another_file)))
    })
}
