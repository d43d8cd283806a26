//! Getting erased text out of the file's bytes. SQLite leaves what is deleted in free pages, in the
//! unused part of others, and in its log.
//!
//! What is still to do is kept in the file, so that a crash or a full disk only delays it.

use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use crate::club::time::Timestamp;
use crate::error::Result;
use crate::store::{Access, Store, Tx};

/// Holds a random mark of the latest erasure whose text may be left.
const SCRUB_DUE: &str = "scrub-due";
/// Holds the mark of the erasure after which the file was last rebuilt.
const REBUILT_AFTER: &str = "rebuilt-after";
pub(super) const PATIENCE_WITH_READERS: Duration = Duration::from_secs(2);
/// Every command tries again, and a program that copies the log never ends its read.
const PATIENCE_AT_A_LATER_TRY: Duration = Duration::from_millis(100);

impl Tx<'_> {
    pub(in crate::store) fn ask_for_a_scrub(&self) -> Result<()> {
        self.set_setting(SCRUB_DUE, Some(&rand::random::<u64>().to_string()))
    }
}

impl Store {
    /// Rebuilds the file and empties its log, if an erasure asked for that. Gives whether nothing is
    /// left to do: a long read elsewhere holds on to the old pages.
    pub fn scrub(&self, now: Timestamp) -> Result<bool> {
        let marks = |tx: &Tx| Ok((tx.setting(SCRUB_DUE)?, tx.setting(REBUILT_AFTER)?));
        let (Some(due), rebuilt) = self.transact(Access::Read, now, marks)? else {
            return Ok(true);
        };
        let mut patience = PATIENCE_AT_A_LATER_TRY;
        if rebuilt.as_ref() != Some(&due) {
            patience = PATIENCE_WITH_READERS;
            self.must_hold_its_files()?;
            self.connection.execute_batch("VACUUM").map_err(|it| self.located(it.into()))?;
            self.transact(Access::Write, now, |tx| tx.set_setting(REBUILT_AFTER, Some(&due)))?;
        }
        // A connection of its own, as it waits only briefly for readers.
        let checkpoint = |connection: Connection| {
            connection.busy_timeout(patience)?;
            connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))
        };
        let opened = Connection::open_with_flags(self.path(), OpenFlags::SQLITE_OPEN_READ_WRITE);
        if opened.and_then(checkpoint).map_err(|it| self.located(it.into()))? {
            return Ok(false);
        }
        self.transact(Access::Write, now, |tx| {
            // Another program may have erased someone meanwhile.
            let is_done = tx.setting(SCRUB_DUE)?.is_none_or(|mark| mark == due);
            if is_done {
                tx.set_setting(SCRUB_DUE, None)?;
                tx.set_setting(REBUILT_AFTER, None)?;
            }
            Ok(is_done)
        })
    }
}
