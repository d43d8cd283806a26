//! Checked copies of the club.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::Context;
use chrono::{DateTime, NaiveDateTime};
use serde::Serialize;
use utoipa::ToSchema;

use crate::club::time::{LocalTime, Timestamp};
use crate::error::{Code, Error, Result};
use crate::files::{create_private_folder, is_same_file};
use crate::monitor::Monitor;
use crate::service::{Caller, Club};
use crate::store::side_files;

/// In UTC, so that names sort by age through any change of the clocks.
const STAMP: &str = "%Y-%m-%dT%H%M%SZ";

#[derive(Serialize, ToSchema)]
pub struct Backup {
    /// The copy's name within its folder.
    pub file: String,
    pub bytes: u64,
    #[schema(value_type = String, format = DateTime)]
    pub at: LocalTime,
    #[serde(skip)]
    pub path: PathBuf,
}

/// A folder of dated copies, named like `club-2027-04-01T100000Z.db`.
#[derive(Clone)]
pub struct Backups {
    pub folder: PathBuf,
    /// How many to keep when another is made; `None` keeps all. The newest is always kept.
    pub keep: Option<usize>,
}

impl Backups {
    /// `backups/` beside the database.
    pub fn usual_folder(database: &Path) -> PathBuf {
        database.with_file_name("backups")
    }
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

    /// Adds a dated copy, and only then deletes the oldest ones.
    pub fn back_up_into(&self, backups: &Backups, monitor: &Monitor) -> Result<Backup> {
        let stamp = stamp(self.clock.now());
        let target = backups.folder.join(format!("{}{stamp}.db", self.copy_prefix()));
        create_private_folder(&target)?;
        let made = self.back_up(&target, true, monitor)?;
        let others = self.backups(backups)?.into_iter().filter(|other| other.file != made.file);
        for old in others.skip(backups.keep.map_or(usize::MAX, |keep| keep.saturating_sub(1))) {
            fs::remove_file(&old.path).with_context(|| {
                format!("The backup is made, but the old {} cannot be deleted", old.path.display())
            })?;
        }
        Ok(made)
    }

    /// Newest first. Files with other names are not counted, so they are never deleted.
    pub fn backups(&self, backups: &Backups) -> Result<Vec<Backup>> {
        let entries = match fs::read_dir(&backups.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries
                .with_context(|| format!("Cannot read the folder {}", backups.folder.display()))?,
        };
        let prefix = self.copy_prefix();
        let dated = entries.flatten().filter_map(|entry| {
            let name = entry.file_name();
            let stamp = name.to_str()?.strip_prefix(&prefix)?.strip_suffix(".db")?;
            let at = NaiveDateTime::parse_from_str(stamp, STAMP).ok()?.and_utc().timestamp();
            entry.path().is_file().then(|| self.backup(entry.path(), at))
        });
        let mut found = dated.collect::<Result<Vec<_>>>()?;
        found.sort_by_key(|backup| std::cmp::Reverse(backup.at));
        Ok(found)
    }

    fn copy_prefix(&self) -> String {
        format!("{}-", self.path().file_stem().unwrap_or_default().to_string_lossy())
    }

    fn backup(&self, path: PathBuf, at: Timestamp) -> Result<Backup> {
        let found = fs::metadata(&path).with_context(|| format!("Cannot read {}", path.display()));
        Ok(Backup {
            file: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            bytes: found?.len(),
            at: self.read(|tx| tx.local(at))?,
            path,
        })
    }

    fn must_be_free_for_a_copy(&self, target: &Path, consent: bool) -> Result<()> {
        let shown = target.display();
        let is_target = |file: &Path| is_same_file(file, target);
        if is_target(self.path()) || side_files(self.path()).iter().any(|file| is_target(file)) {
            return Err(Error::invalid(format!(
                "{shown} is the club's own database, or part of it."
            ))
            .hint("Name another file for the copy."));
        }
        must_have_no_side_files(target)?;
        match fs::metadata(target) {
            Ok(found) if !found.is_file() => {
                Err(Error::invalid(format!("{shown} is not an ordinary file."))
                    .hint("Name a file for the copy, such as club-backup.db."))
            }
            Ok(found) if found.len() > 0 && !consent => Err(Error::new(
                Code::NeedsConfirmation,
                format!("{shown} exists, and would be replaced."),
            )),
            _ => Ok(()),
        }
    }
}

/// For a front end whose users do not own the file.
impl Caller<'_> {
    pub fn back_up_into(&self, backups: &Backups) -> Result<Backup> {
        self.read(|_, actor| actor.must_be_admin("back the club up"))?;
        self.club.back_up_into(backups, &Monitor::default())
    }

    pub fn backups(&self, backups: &Backups) -> Result<Vec<Backup>> {
        self.read(|_, actor| actor.must_be_admin("see the backups"))?;
        self.club.backups(backups)
    }
}

pub(super) fn stamp(time: Timestamp) -> String {
    DateTime::from_timestamp(time, 0).unwrap_or_default().format(STAMP).to_string()
}

/// SQLite would apply a stranger's log to a new file of this name.
pub fn must_have_no_side_files(target: &Path) -> Result<()> {
    side_files(target).iter().find(|file| file.exists()).map_or(Ok(()), |side_file| {
        Err(Error::conflict(format!(
            "{} is in use as a database, or was not closed: {} lies beside it.",
            target.display(),
            side_file.display()
        ))
        .hint("Name another file."))
    })
}
