//! The file's format, and upgrading it.

use std::cmp::Ordering;

use rusqlite::OpenFlags;

use super::format_2;
use crate::club::time::Timestamp;
use crate::error::{Code, Error, Result};
use crate::files::sibling;
use crate::monitor::Monitor;
use crate::store::{Access, Store, Tx, errors};
use crate::zones::Zone;

/// "CIRC".
const APPLICATION_ID: i64 = 0x4349_5243;
/// A released migration never changes: a new format is a new one here.
const MIGRATIONS: &[Migration] =
    &[&[&[Step::Sql(sql!("migrations/001_club"))]], format_2::MIGRATION];
pub(in crate::store) const FORMAT: usize = MIGRATIONS.len();

/// The steps from one format to the next, grouped by subject. They are one transaction.
pub(in crate::store) type Migration<'a> = &'a [&'a [Step]];

/// Foreign keys are off during a step, so that it can rebuild a table. Nothing cascades.
pub(in crate::store) enum Step {
    Sql(&'static str),
    Rust(fn(&Tx) -> Result<()>),
}

impl Store {
    /// 0 for an empty file. Refuses a newer format and another program's database.
    pub(in crate::store) fn format(&self) -> Result<usize> {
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

    /// Only a new club asks for `time_zone`.
    pub(in crate::store) fn migrate(&self, now: Timestamp, time_zone: fn() -> Zone) -> Result<()> {
        self.migrate_with(MIGRATIONS, now, time_zone)
    }

    fn migrate_with(
        &self,
        migrations: &[Migration],
        now: Timestamp,
        time_zone: fn() -> Zone,
    ) -> Result<()> {
        self.without_foreign_keys(now, |tx| {
            // Another process may have done it while this one waited for the lock.
            match self.format()? {
                0 => {
                    apply(tx, migrations, 0)?;
                    tx.set_zone(&time_zone())
                }
                format if format < migrations.len() => {
                    // The lock is held, so the copy misses nothing. It takes a second connection.
                    let copy = sibling(&self.path, &format!("format-{format}"));
                    Self::connect(&self.path, OpenFlags::SQLITE_OPEN_READ_WRITE)?
                        .back_up(&copy, &Monitor::default())?;
                    apply(tx, migrations, format)
                }
                _ => Ok(()),
            }
        })
    }

    /// For a private copy, which needs no backup.
    pub(in crate::store) fn upgrade(&self, now: Timestamp) -> Result<()> {
        self.without_foreign_keys(now, |tx| match self.format()? {
            FORMAT => Ok(()),
            format => apply(tx, MIGRATIONS, format),
        })
    }

    /// An empty club in memory, to compare another's schema with.
    pub(in crate::store) fn blank() -> Result<Self> {
        let store = Self::connect(":memory:".as_ref(), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        store.upgrade(0)?;
        Ok(store)
    }

    /// The switch has no effect inside a transaction, so it goes around one.
    fn without_foreign_keys(
        &self,
        now: Timestamp,
        work: impl FnOnce(&Tx) -> Result<()>,
    ) -> Result<()> {
        self.connection.pragma_update(None, "foreign_keys", false)?;
        let outcome = self.transact(Access::Write, now, work);
        self.connection.pragma_update(None, "foreign_keys", true)?;
        outcome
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
}

impl Tx<'_> {
    /// Another program may have upgraded the file since it was opened.
    pub(in crate::store) fn must_be_in_present_format(&self) -> Result<()> {
        let format: i64 = self.one("PRAGMA user_version", [], |row| Ok(row.get(0)?))?;
        let code = match format.cmp(&(FORMAT as i64)) {
            Ordering::Equal => return Ok(()),
            Ordering::Greater => Code::DatabaseNewer,
            Ordering::Less => Code::DatabaseGone,
        };
        Err(errors::fault(
            code,
            &format!(
                "changed from format {FORMAT} to format {format} while it was open, so no change is accepted"
            ),
            "Whoever runs the club starts circolo again, in its newest version. Nothing was changed.",
        ))
    }
}

fn apply(tx: &Tx, migrations: &[Migration], format: usize) -> Result<()> {
    // References that were lost before are for `db check` to report. They must not lock a club out.
    let lost_references =
        || tx.one(sql!("migrations/lost_references"), [], |row| Ok(row.get::<_, i64>(0)?));
    let lost_before = lost_references()?;
    for step in migrations[format..].iter().copied().flatten().copied().flatten() {
        match step {
            Step::Sql(statements) => tx.connection.execute_batch(statements)?,
            Step::Rust(work) => work(tx)?,
        }
    }
    if lost_references()? > lost_before {
        return Err(Error::new(
            Code::Internal,
            "The database cannot be upgraded: some records would lose those that they refer to.",
        )
        .hint("Nothing was changed. Go back to the circolo that you had, and report this fault."));
    }
    tx.connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    Ok(tx.connection.pragma_update(None, "user_version", migrations.len() as i64)?)
}

/// The program has no next format to try these on, so they make one up.
#[cfg(test)]
mod tests {
    use super::*;

    const A_PERSON_WITH_A_LETTER: &str = "
        CREATE TABLE people (id INTEGER PRIMARY KEY);
        CREATE TABLE letters (person INTEGER REFERENCES people ON DELETE CASCADE);
        INSERT INTO people VALUES (1); INSERT INTO letters VALUES (1);";

    fn club_after(steps: &[Step]) -> (tempfile::TempDir, Store, Result<()>) {
        let folder = tempfile::tempdir().unwrap();
        let seoul = || Zone::bundled("Asia/Seoul").unwrap();
        let store = Store::open(&folder.path().join("club.db"), 0, seoul).unwrap();
        store.connection.execute_batch(A_PERSON_WITH_A_LETTER).unwrap();
        let outcome = store.migrate_with(&[MIGRATIONS, &[&[steps]]].concat(), 0, Zone::utc);
        (folder, store, outcome)
    }

    fn zone(store: &Store) -> Option<String> {
        store.transact(Access::Read, 0, |tx| tx.setting("time-zone")).unwrap()
    }

    fn letters(store: &Store) -> i64 {
        let query = "SELECT count(*) FROM letters JOIN people ON id = person";
        store.connection.query_row(query, [], |row| row.get(0)).unwrap()
    }

    #[test]
    fn a_migration_first_keeps_a_copy_in_the_old_format() {
        let (folder, store, outcome) =
            club_after(&[Step::Rust(|tx| tx.set_setting("time-zone", None))]);
        assert_eq!((outcome, zone(&store)), (Ok(()), None));
        let copy =
            Store::open_as_found(&folder.path().join(format!("club-format-{FORMAT}.db"))).unwrap();
        assert_eq!((copy.format(), zone(&copy)), (Ok(FORMAT), Some("Asia/Seoul".into())));
    }

    #[test]
    fn a_migration_that_fails_changes_nothing() {
        let (_folder, store, outcome) =
            club_after(&[Step::Sql("DELETE FROM settings; DROP TABLE missing")]);
        assert_eq!(outcome.unwrap_err().code, Code::Internal);
        assert_eq!((store.format(), zone(&store)), (Ok(FORMAT), Some("Asia/Seoul".into())));
    }

    #[test]
    fn a_table_that_others_refer_to_can_be_rebuilt() {
        let (_folder, store, outcome) = club_after(&[Step::Sql(
            "CREATE TABLE rebuilt (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
             INSERT INTO rebuilt SELECT id, '' FROM people;
             DROP TABLE people; ALTER TABLE rebuilt RENAME TO people",
        )]);
        assert_eq!((outcome, letters(&store)), (Ok(()), 1));
        assert!(store.connection.execute_batch("INSERT INTO letters VALUES (2)").is_err());
    }

    #[test]
    fn a_migration_that_loses_a_reference_changes_nothing() {
        let (_folder, store, outcome) = club_after(&[Step::Sql("DELETE FROM people")]);
        assert!(outcome.unwrap_err().to_string().contains("cannot be upgraded"));
        assert_eq!((store.format(), letters(&store)), (Ok(FORMAT), 1));
    }
}
