//! A folder of dated backups, and which of them are kept.

use std::cmp::Reverse;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use chrono::NaiveDateTime;

use super::backup::{Backup, STAMP, stamp};
use crate::club::time::{DAY, LocalTime, Timestamp};
use crate::error::{Attempt, Code, Result};
use crate::files::create_private_folder;
use crate::monitor::Monitor;
use crate::service::{Caller, Club, Sink, Who, feed};

const MANUAL: &str = "-manual";

/// Its copies are named like `club-2027-04-01T100000Z.db` or `club-2027-04-01T100000Z-manual.db`.
#[derive(Clone)]
pub struct Backups {
    pub folder: PathBuf,
    /// How many of a series to keep when another is made; `None` keeps all.
    pub keep: Option<usize>,
}

impl Backups {
    /// `backups/` beside the database.
    pub fn usual_folder(database: &Path) -> PathBuf {
        database.with_file_name("backups")
    }
}

/// Why a copy is made, which decides what it may push out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Series {
    /// The server's own. It keeps a number of days, so extra copies on one day delete no earlier day's.
    Daily,
    /// An admin asked the server for it. These are named and counted apart from all others.
    Manual,
    /// From the terminal, or a script.
    Command,
}

impl Club {
    /// Adds a dated copy, and only then deletes the oldest of its series.
    pub fn back_up_into(
        &self,
        backups: &Backups,
        series: Series,
        monitor: &Monitor,
    ) -> Result<Backup> {
        let (now, manual) = (self.clock.now(), series == Series::Manual);
        let ending = if manual { MANUAL } else { "" };
        let target =
            backups.folder.join(format!("{}{}{ending}.db", self.copy_prefix(), stamp(now)));
        create_private_folder(&target)?;
        let made = Backup { manual, ..self.back_up(&target, true, monitor)? };
        if let Some(keep) = backups.keep {
            let copies = self.copies_up_to(now, backups, manual)?;
            let day = |copy: &Backup| copy.at.timestamp().div_euclid(DAY);
            let counted =
                copies.chunk_by(|one, next| series == Series::Daily && day(one) == day(next));
            delete_all(counted.skip(keep).flatten().filter(|copy| copy.file != made.file))?;
        }
        Ok(made)
    }

    /// Makes the day's copy, unless the folder has one that is less than a day old.
    pub fn back_up_if_due(&self, backups: &Backups, monitor: &Monitor) -> Result<Option<Backup>> {
        let now = self.clock.now();
        let is_recent = |copy: &Backup| now - copy.at.timestamp() < DAY;
        // An empty club may stand in for one that was lost. Its copies would push out the good ones.
        let is_due = self.public_facts()?.has_admin
            && !self.copies_up_to(now, backups, false)?.iter().any(is_recent);
        is_due.then(|| self.back_up_into(backups, Series::Daily, monitor)).transpose()
    }

    /// Copies dated after `now` are neither counted nor deleted: their clock was wrong, or this one is.
    fn copies_up_to(&self, now: Timestamp, backups: &Backups, manual: bool) -> Result<Vec<Backup>> {
        let mut copies = self.backups(backups)?;
        copies.retain(|copy| copy.manual == manual && copy.at.timestamp() <= now);
        Ok(copies)
    }

    /// Newest first. Files with other names are not counted, so they are never deleted.
    fn backups(&self, backups: &Backups) -> Result<Vec<Backup>> {
        let entries = match fs::read_dir(&backups.folder) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(Vec::new());
            }
            entries => entries.or_say(|| msg!(folder_not_read, local_path = &backups.folder))?,
        };
        let prefix = self.copy_prefix();
        let dated = entries.flatten().filter(|entry| entry.path().is_file()).filter_map(|entry| {
            let name = entry.file_name();
            let name = name.to_str()?.strip_prefix(&prefix)?.strip_suffix(".db")?;
            let (stamp, manual) = name.strip_suffix(MANUAL).map_or((name, false), |it| (it, true));
            let at = NaiveDateTime::parse_from_str(stamp, STAMP).ok()?.and_utc().timestamp();
            match self.backup(entry.path(), at) {
                // Another backup has just deleted it.
                Err(error) if error.code == Code::NotFound => None,
                found => Some(found.map(|copy| Backup { manual, ..copy })),
            }
        });
        let mut found = dated.collect::<Result<Vec<_>>>()?;
        found.sort_by_key(|copy| Reverse((copy.at, copy.manual)));
        Ok(found)
    }

    fn copy_prefix(&self) -> String {
        format!("{}-", self.path().file_stem().unwrap_or_default().to_string_lossy())
    }
}

/// Goes on after a failure, and gives the first.
fn delete_all<'a>(copies: impl Iterator<Item = &'a Backup>) -> Result<()> {
    let mut outcome = Ok(());
    for Backup { path, .. } in copies {
        let deleted = match fs::remove_file(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            deleted => deleted.or_say(|| msg!(old_backup_not_deleted, local_path = path)),
        };
        outcome = outcome.and(deleted);
    }
    outcome
}

pub const WHO_SEES_BACKUPS: Who = Who::Admin(msg!(only_admin_sees_backups));

/// For the server's own backups. They are not requests, as only the server knows its folder.
impl Caller<'_> {
    pub fn back_up_into(&self, backups: &Backups) -> Result<Backup> {
        self.must_be_among(&Who::Admin(msg!(only_admin_backs_up)))?;
        self.club.back_up_into(backups, Series::Manual, &Monitor::default())
    }

    pub fn check_may_see_backups(&self) -> Result<()> {
        self.must_be_among(&WHO_SEES_BACKUPS)
    }

    pub fn backups(&self, backups: &Backups, sink: Sink<Backup>) -> Result<()> {
        self.check_may_see_backups()?;
        feed(self.club.backups(backups)?, sink)
    }

    /// A time as the club's members read it.
    pub fn local(&self, time: Timestamp) -> Result<LocalTime> {
        self.club.read(|tx| tx.local(time))
    }
}
