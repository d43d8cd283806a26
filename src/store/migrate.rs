//! The file's format, and upgrading it.

use super::{Access, Store};
use crate::error::{Code, Error, Result};

/// "CIRC".
const APPLICATION_ID: i64 = 0x4349_5243;
/// A released migration never changes: a new format is a new file here.
const MIGRATIONS: &[&str] = &[sql!("migrations/001_club")];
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
        self.transact(Access::Write, 0, |tx| {
            // Another process may have done it while this one waited for the lock.
            let format = self.format()?;
            for migration in &MIGRATIONS[format..] {
                self.connection.execute_batch(migration)?;
            }
            if format == 0 {
                tx.set_setting("time-zone", Some(&time_zone()))?;
            }
            self.connection.pragma_update(None, "application_id", APPLICATION_ID)?;
            Ok(self.connection.pragma_update(None, "user_version", FORMAT as i64)?)
        })
    }
}
