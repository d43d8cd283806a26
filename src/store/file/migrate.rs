//! The file's format, and upgrading it.

use std::cmp::Ordering;

use rusqlite::OpenFlags;

use super::format_2;
use super::migration::{Migration, Operation, operations};
use crate::catalogue::Message;
use crate::club::time::Timestamp;
use crate::error::{Code, Error, Result};
use crate::files::sibling;
use crate::monitor::{Monitor, Steps};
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
    pub(super) fn migrate(
        &mut self,
        now: Timestamp,
        time_zone: fn() -> Zone,
        monitor: &Monitor,
    ) -> Result<()> {
        self.migrate_with(MIGRATIONS, now, time_zone, monitor)
    }

    fn migrate_with(
        &mut self,
        migrations: &[Migration],
        now: Timestamp,
        time_zone: fn() -> Zone,
        monitor: &Monitor,
    ) -> Result<()> {
        let steps = Steps::told_to(monitor, step_of_upgrade);
        self.without_foreign_keys(now, &steps, |store, tx| {
            // Another process may have done it while this one waited for the lock.
            match store.format()? {
                0 => {
                    apply(tx, migrations, 0, &steps)?;
                    tx.set_zone(&time_zone())
                }
                format if format < migrations.len() => {
                    // The lock is held, so the copy misses nothing. It takes a second connection.
                    let copy = sibling(&store.path, &format!("format-{format}"));
                    steps.begin(1);
                    Self::connect(&store.path, OpenFlags::SQLITE_OPEN_READ_WRITE)?
                        .back_up(&copy, &steps.monitor)?;
                    apply(tx, migrations, format, &steps)
                }
                _ => Ok(()),
            }
        })
    }

    /// For a private copy, which needs no backup.
    pub(super) fn upgrade(&mut self, now: Timestamp, monitor: &Monitor) -> Result<()> {
        let steps = Steps::told_to(monitor, step_of_upgrade);
        self.without_foreign_keys(now, &steps, |store, tx| match store.format()? {
            FORMAT => Ok(()),
            format => apply(tx, MIGRATIONS, format, &steps),
        })
    }

    /// An empty club in memory, to compare another's schema with.
    pub(super) fn blank() -> Result<Self> {
        let mut store = Self::connect(":memory:".as_ref(), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        store.upgrade(0, &Monitor::default())?;
        Ok(store)
    }

    /// SQLite ignores `PRAGMA foreign_keys` inside a transaction, so it is set before one begins.
    fn without_foreign_keys(
        &mut self,
        now: Timestamp,
        steps: &Steps,
        work: impl FnOnce(&Self, &Tx) -> Result<()>,
    ) -> Result<()> {
        self.connection.pragma_update(None, "foreign_keys", false)?;
        let outcome = self.watched(&steps.monitor, |store| {
            store.transact(Access::Write, now, |tx| work(store, tx))
        });
        self.connection.pragma_update(None, "foreign_keys", true)?;
        outcome?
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

fn apply(tx: &Tx, migrations: &[Migration], format: usize, steps: &Steps) -> Result<()> {
    // References that were lost before are for `db check` to report. They must not lock a club out.
    let lost_references =
        || tx.one(sql!("migrations/lost_references"), [], |row| Ok(row.get::<_, i64>(0)?));
    // Making a new club is no upgrade.
    let begin = |step| steps.begin(if format == 0 { 0 } else { step });
    begin(2);
    let (lost_before, mut step) = (lost_references()?, 3 + operations_until(migrations, format));
    for operation in operations(&migrations[format..]) {
        begin(step);
        match operation {
            Operation::Sql(statements) => tx.connection.execute_batch(statements)?,
            Operation::Rust(work) => work(tx)?,
        }
        step += 1;
    }
    begin(step);
    if lost_references()? > lost_before {
        let message = msg!(upgrade_loses_references, database = msg!(the_database));
        return Err(Error::new(Code::Internal, message).hint(msg!(go_back_and_report)));
    }
    tx.connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    Ok(tx.connection.pragma_update(None, "user_version", migrations.len() as i64)?)
}

/// Those that take a club from format 1 to `format`.
fn operations_until(migrations: &[Migration], format: usize) -> u64 {
    operations(&migrations[1..format.max(1)]).count() as u64
}

/// The steps are the copy, a count of references, each operation since format 1, and a second count.
fn step_of_upgrade(count: &str) -> Message {
    msg!(progress_upgrading, count, steps = operations_until(MIGRATIONS, FORMAT) + 3)
}

/// The program has no next format to try these on, so they make one up.
#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicU64;
    use std::sync::atomic::Ordering::Relaxed;

    use super::*;

    const A_PERSON_WITH_A_LETTER: &str = "
        CREATE TABLE people (id INTEGER PRIMARY KEY);
        CREATE TABLE letters (person INTEGER REFERENCES people ON DELETE CASCADE);
        INSERT INTO people VALUES (1); INSERT INTO letters VALUES (1);";

    fn club_after(operations: &[Operation]) -> (tempfile::TempDir, Store, Result<()>) {
        watch(operations, &Monitor::default())
    }

    fn watch(
        operations: &[Operation],
        monitor: &Monitor,
    ) -> (tempfile::TempDir, Store, Result<()>) {
        let folder = tempfile::tempdir().unwrap();
        let seoul = || Zone::bundled("Asia/Seoul").unwrap();
        let mut store =
            Store::open(&folder.path().join("club.db"), 0, seoul, &Monitor::default()).unwrap();
        store.connection.execute_batch(A_PERSON_WITH_A_LETTER).unwrap();
        let next = [operations];
        let outcome = store.migrate_with(&[MIGRATIONS, &[&next]].concat(), 0, Zone::utc, monitor);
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
    fn a_long_step_is_reported_as_it_runs_and_can_be_stopped() {
        let long = "DELETE FROM letters;
            WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 1e7)
            SELECT count(*) FROM n";
        let its_step = 3 + operations_until(MIGRATIONS, FORMAT);
        let heard = AtomicU64::new(0);
        let monitor = Monitor::new(move |now| {
            assert!((now.counted)("N").for_terminal().contains("step N of "));
            now.done != its_step || heard.fetch_add(1, Relaxed) < 50
        });
        let (_folder, store, outcome) = watch(&[Operation::Sql(long)], &monitor);
        assert_eq!(outcome.unwrap_err().code, Code::Interrupted);
        assert_eq!((store.format(), letters(&store)), (Ok(FORMAT), 1));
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
