//! The file's format, and upgrading it.

use std::cmp::Ordering;

use rusqlite::OpenFlags;

use super::format_2;
use super::migration::{Migration, Operation};
use crate::club::time::Timestamp;
use crate::error::{Code, Error, Result};
use crate::files::sibling;
use crate::monitor::Monitor;
use crate::store::{Access, Store, Tx};
use crate::zones::Zone;

/// "CIRC".
const APPLICATION_ID: i64 = 0x4349_5243;
/// A released migration never changes: a new format is a new one here.
const MIGRATIONS: &[Migration] =
    &[&[&[Operation::Sql(sql!("migrations/001_club"))]], format_2::MIGRATION];
pub(super) const FORMAT: usize = MIGRATIONS.len();

impl Store {
    /// 0 for an empty file. Refuses a newer format and another program's database.
    pub(super) fn format(&self) -> Result<usize> {
        self.transact(Access::Read, 0, |tx| {
            let number = |query| tx.one(query, [], |row| Ok(row.get::<_, i64>(0)?));
            let is_empty = || number("SELECT count(*) FROM sqlite_schema").map(|count| count == 0);
            let database = msg!(the_database);
            match (
                number("PRAGMA application_id")?,
                usize::try_from(number("PRAGMA user_version")?),
            ) {
                (0, Ok(0)) if is_empty()? => Ok(0),
                (APPLICATION_ID, Ok(format @ 1..=FORMAT)) => Ok(format),
                (APPLICATION_ID, Ok(format @ 1..)) => {
                    let (format, newest) = (format.to_string(), FORMAT);
                    let message = msg!(database_newer, database, format, newest);
                    Err(Error::new(Code::DatabaseNewer, message).hint(msg!(upgrade_circolo)))
                }
                _ => Err(Error::new(Code::DatabaseForeign, msg!(database_foreign, database))
                    .hint(msg!(name_another_database))),
            }
        })
    }

    /// Only a new club asks for `time_zone`.
    pub(super) fn migrate(&self, now: Timestamp, time_zone: fn() -> Zone) -> Result<()> {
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
    pub(super) fn upgrade(&self, now: Timestamp) -> Result<()> {
        self.without_foreign_keys(now, |tx| match self.format()? {
            FORMAT => Ok(()),
            format => apply(tx, MIGRATIONS, format),
        })
    }

    /// An empty club in memory, to compare another's schema with.
    pub(super) fn blank() -> Result<Self> {
        let store = Self::connect(":memory:".as_ref(), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        store.upgrade(0)?;
        Ok(store)
    }

    /// SQLite ignores `PRAGMA foreign_keys` inside a transaction, so it is set before one begins.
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

    /// For checks and exports, which must not change the file and so cannot upgrade it.
    pub fn must_be_up_to_date(&self) -> Result<()> {
        match self.format()? {
            FORMAT => Ok(()),
            format => Err(self.located(
                Error::conflict(msg!(database_older, database = msg!(the_database), format))
                    .hint(msg!(use_database_to_upgrade)),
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
        let (database, format) = (msg!(the_database), format.to_string());
        let message = msg!(database_changed_format, database, before = FORMAT, format);
        Err(Error::new(code, message).hint(msg!(restart_newest_circolo)))
    }
}

fn apply(tx: &Tx, migrations: &[Migration], format: usize) -> Result<()> {
    // References that were lost before are for `db check` to report. They must not lock a club out.
    let lost_references =
        || tx.one(sql!("migrations/lost_references"), [], |row| Ok(row.get::<_, i64>(0)?));
    let lost_before = lost_references()?;
    for operation in migrations[format..].iter().copied().flatten().copied().flatten() {
        match operation {
            Operation::Sql(statements) => tx.connection.execute_batch(statements)?,
            Operation::Rust(work) => work(tx)?,
        }
    }
    if lost_references()? > lost_before {
        let message = msg!(upgrade_loses_references, database = msg!(the_database));
        return Err(Error::new(Code::Internal, message).hint(msg!(go_back_and_report)));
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

    fn club_after(operations: &[Operation]) -> (tempfile::TempDir, Store, Result<()>) {
        let folder = tempfile::tempdir().unwrap();
        let seoul = || Zone::bundled("Asia/Seoul").unwrap();
        let store = Store::open(&folder.path().join("club.db"), 0, seoul).unwrap();
        store.connection.execute_batch(A_PERSON_WITH_A_LETTER).unwrap();
        let outcome = store.migrate_with(&[MIGRATIONS, &[&[operations]]].concat(), 0, Zone::utc);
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
            club_after(&[Operation::Rust(|tx| tx.set_setting("time-zone", None))]);
        assert_eq!((outcome, zone(&store)), (Ok(()), None));
        let copy =
            Store::open_as_found(&folder.path().join(format!("club-format-{FORMAT}.db"))).unwrap();
        assert_eq!((copy.format(), zone(&copy)), (Ok(FORMAT), Some("Asia/Seoul".into())));
    }

    #[test]
    fn a_migration_that_fails_changes_nothing() {
        let (_folder, store, outcome) =
            club_after(&[Operation::Sql("DELETE FROM settings; DROP TABLE missing")]);
        assert_eq!(outcome.unwrap_err().code, Code::Internal);
        assert_eq!((store.format(), zone(&store)), (Ok(FORMAT), Some("Asia/Seoul".into())));
    }

    #[test]
    fn a_table_that_others_refer_to_can_be_rebuilt() {
        let (_folder, store, outcome) = club_after(&[Operation::Sql(
            "CREATE TABLE rebuilt (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
             INSERT INTO rebuilt SELECT id, '' FROM people;
             DROP TABLE people; ALTER TABLE rebuilt RENAME TO people",
        )]);
        assert_eq!((outcome, letters(&store)), (Ok(()), 1));
        assert!(store.connection.execute_batch("INSERT INTO letters VALUES (2)").is_err());
    }

    #[test]
    fn a_migration_that_loses_a_reference_changes_nothing() {
        let (_folder, store, outcome) = club_after(&[Operation::Sql("DELETE FROM people")]);
        assert!(outcome.unwrap_err().message.for_terminal().contains("cannot be upgraded"));
        assert_eq!((store.format(), letters(&store)), (Ok(FORMAT), 1));
    }
}
