//! The file's format, and upgrading it.

use rusqlite::OpenFlags;

use super::{Access, Store};
use crate::error::{Code, Error, Result};
use crate::files::sibling;
use crate::monitor::Monitor;

/// "CIRC".
const APPLICATION_ID: i64 = 0x4349_5243;
/// A released migration never changes: a new format is a new file here.
pub(super) const MIGRATIONS: &[&str] = &[sql!("migrations/001_club")];
pub(super) const FORMAT: usize = MIGRATIONS.len();

impl Store {
    /// 0 for an empty file. Refuses a newer format and another program's database.
    pub(super) fn format(&self) -> Result<usize> {
        self.transact(Access::Read, 0, |_| {
            let pragma = |name| self.connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
            let has_no_tables = || Ok::<_, Error>(!self.connection.prepare("SELECT 1 FROM sqlite_schema")?.exists([])?);
            match (pragma("application_id")?, usize::try_from(pragma("user_version")?)) {
                (0, Ok(0)) if has_no_tables()? => Ok(0),
                (APPLICATION_ID, Ok(format @ 1..=FORMAT)) => Ok(format),
                (APPLICATION_ID, Ok(format @ 1..)) => Err(Error::new(
                    Code::DatabaseNewer,
                    format!("The database has format {format}, from a newer circolo; this one reads up to format {FORMAT}."),
                )
                .hint("Upgrade circolo. The file was not changed.")),
                _ => Err(Error::new(Code::DatabaseForeign, "The database belongs to another program, not to circolo.")
                    .hint("Name another file with --db or CIRCOLO_DB. This one was not changed.")),
            }
        })
    }

    pub(super) fn migrate(&self, time_zone: fn() -> String) -> Result<()> {
        self.migrate_with(MIGRATIONS, time_zone)
    }

    fn migrate_with(&self, migrations: &[&str], time_zone: fn() -> String) -> Result<()> {
        self.transact(Access::Write, 0, |tx| {
            // Another process may have done it while this one waited for the lock.
            match self.format()? {
                0 => {
                    self.apply(migrations, 0)?;
                    tx.set_setting("time-zone", Some(&time_zone()))
                }
                format if format < migrations.len() => {
                    // The lock is held, so the copy misses nothing. It takes a second connection.
                    let copy = sibling(&self.path, &format!("format-{format}"));
                    Self::connect(&self.path, OpenFlags::SQLITE_OPEN_READ_WRITE)?
                        .back_up(&copy, &Monitor::default())?;
                    self.apply(migrations, format)
                }
                _ => Ok(()),
            }
        })
    }

    /// For a private copy, which needs no backup.
    pub(super) fn upgrade(&self) -> Result<()> {
        self.transact(Access::Write, 0, |_| self.apply(MIGRATIONS, self.format()?))
    }

    /// Upkeep reads a club as it finds it, so it cannot upgrade one.
    pub fn must_be_up_to_date(&self) -> Result<()> {
        match self.format()? {
            FORMAT => Ok(()),
            format => Err(self.located(
                Error::conflict(format!("The database has the older format {format}."))
                    .hint("Any ordinary command, such as `circolo leaderboard`, backs it up and upgrades it."),
            )),
        }
    }

    fn apply(&self, migrations: &[&str], format: usize) -> Result<()> {
        for migration in &migrations[format..] {
            self.connection.execute_batch(migration)?;
        }
        self.connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        Ok(self.connection.pragma_update(None, "user_version", migrations.len() as i64)?)
    }
}

/// The program has no next format to try these on, so they make one up.
#[cfg(test)]
mod tests {
    use super::*;

    fn club_after(migration: &str) -> (tempfile::TempDir, Store, Result<()>) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("club.db"), || "Asia/Seoul".into()).unwrap();
        let outcome = store.migrate_with(&[MIGRATIONS, &[migration]].concat(), String::new);
        (folder, store, outcome)
    }

    fn zone(store: &Store) -> Option<String> {
        store.transact(Access::Read, 0, |tx| tx.setting("time-zone")).unwrap()
    }

    #[test]
    fn a_migration_first_keeps_a_copy_in_the_old_format() {
        let (folder, store, outcome) = club_after("DELETE FROM settings");
        assert_eq!((outcome, zone(&store)), (Ok(()), None));
        let copy =
            Store::open_as_found(&folder.path().join(format!("club-format-{FORMAT}.db"))).unwrap();
        assert_eq!((copy.format(), zone(&copy)), (Ok(FORMAT), Some("Asia/Seoul".into())));
    }

    #[test]
    fn a_migration_that_fails_changes_nothing() {
        let (_folder, store, outcome) = club_after("DELETE FROM settings; DROP TABLE missing");
        assert!(outcome.is_err());
        assert_eq!((store.format(), zone(&store)), (Ok(FORMAT), Some("Asia/Seoul".into())));
    }
}
