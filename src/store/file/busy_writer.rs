//! Settings for a server's writing connection, which shares the file with constant readers.

use std::fs;
use std::time::Duration;

use super::open::LOG_BYTES_KEPT;
use crate::error::Result;
use crate::store::locks::wait_for_lock;
use crate::store::{Store, side_files};

const CACHE_KIB: u32 = 16 << 10;
/// A page that many commits change goes into the file only once for all of them.
const PAGES_BETWEEN_CHECKPOINTS: u32 = 3000;
const PATIENCE_WITH_READERS: Duration = Duration::from_millis(100);

impl Store {
    pub fn expect_many_writes(&self) -> Result<()> {
        self.opened.as_ref().inspect(|opened| opened.watch_header());
        Ok(self.connection.execute_batch(&format!(
            "PRAGMA cache_size = -{CACHE_KIB};
             PRAGMA wal_autocheckpoint = {PAGES_BETWEEN_CHECKPOINTS};"
        ))?)
    }

    /// SQLite starts the log over only at a moment when nobody reads it, and never waits for one.
    /// Reads that overlap would let it grow without end, so this waits.
    pub fn keep_log_short(&mut self) -> bool {
        let [log, ..] = side_files(&self.path);
        if !fs::metadata(log).is_ok_and(|log| log.len() > LOG_BYTES_KEPT) {
            return true;
        }
        let _ = self.connection.busy_timeout(PATIENCE_WITH_READERS);
        let was_blocked =
            self.connection.query_row("PRAGMA wal_checkpoint(RESTART)", [], |row| row.get(0));
        let _ = self.connection.busy_handler(Some(wait_for_lock));
        matches!(was_blocked, Ok(false))
    }
}
