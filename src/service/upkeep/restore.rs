//! Going back to a copy.

use std::ops::ControlFlow::Continue;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::backup::stamp;
use super::check::Problem;
use crate::error::{Code, Error, Result};
use crate::files::{Draft, is_same_file, sibling};
use crate::journal::Event;
use crate::monitor::Monitor;
use crate::service::{Clock, Club, Sink, collect};
use crate::store::{Replacement, Store};

/// A copy that has been checked, and is ready to take the club's place.
pub struct Restoration {
    copy: Club,
    _file: Draft,
    database: PathBuf,
}

#[derive(Serialize)]
pub struct Restored {
    pub database: String,
    /// Where the club that was replaced now lies, if there was one.
    pub kept_aside: Option<String>,
}

impl Restoration {
    /// Neither file is changed. A copy that breaks the club's rules is refused, unless `despite_problems`.
    pub fn prepare(
        database: &Path,
        source: &Path,
        despite_problems: bool,
        clock: Clock,
        monitor: &Monitor,
    ) -> Result<Self> {
        if is_same_file(database, source) {
            return Err(Error::invalid(msg!(restore_from_itself, local_path = source))
                .hint(msg!(name_a_backup)));
        }
        let checked = || {
            let Replacement { store, draft } =
                Store::open_as_found(source)?.prepare_to_replace(database, clock.now(), monitor)?;
            Ok(Self { copy: Club { store, clock }, _file: draft, database: database.to_owned() })
        };
        let restoration = checked().map_err(|error: Error| match error.code {
            Code::DatabaseCorrupt | Code::DatabaseForeign | Code::NotFound => {
                error.hint(msg!(name_a_sound_backup))
            }
            _ => error,
        })?;
        let first_problem = |sink: Sink<Problem>| {
            restoration.copy.check_records(monitor, &mut |found| {
                if found.is_damage() { sink(found) } else { Ok(Continue(())) }
            })
        };
        if !despite_problems && let Some(first) = collect(1, first_problem)?.pop() {
            let message = msg!(backup_fails_check, local_path = source, problem = first.problem);
            return Err(Error::new(Code::DatabaseCorrupt, message)
                .hint(msg!(check_backup_or_insist, local_path = source)));
        }
        Ok(restoration)
    }

    /// The present database is kept beside the restored one.
    pub fn carry_out(self, monitor: &Monitor) -> Result<Restored> {
        let stamp = stamp(self.copy.clock.now());
        let mut aside = sibling(&self.database, &format!("before-restore-{stamp}"));
        for number in 2.. {
            if !aside.exists() {
                break;
            }
            aside = sibling(&self.database, &format!("before-restore-{stamp}-{number}"));
        }
        self.copy.outdate_calendars_of(&self.database)?;
        self.copy.write(|tx| {
            // What waited when the copy was made has been sent since, or is old news.
            tx.abandon_mail()?;
            tx.record(None, Event::DatabaseRestored)
        })?;
        let was_kept = self.copy.store.replace(&self.database, &aside, monitor)?;
        Ok(Restored {
            database: self.database.display().to_string(),
            kept_aside: was_kept.then(|| aside.display().to_string()),
        })
    }
}
