//! What the one connection that does a server's writing needs.

use super::Club;
use crate::error::Result;

impl Club {
    /// Random, and made with the club.
    pub fn id(&self) -> Result<String> {
        self.read(|tx| Ok(tx.setting("club-id")?.unwrap_or_default()))
    }

    /// For the one connection that does a server's writing.
    pub fn expect_many_writes(&self) -> Result<()> {
        self.store.expect_many_writes()
    }

    /// Gives whether the write-ahead log is short now. A long read elsewhere can prevent it.
    pub fn keep_log_short(&mut self) -> bool {
        self.store.keep_log_short()
    }

    /// Fails for good once the club's files are not those that were opened. Then it saves a copy.
    pub fn must_hold_its_files(&self) -> Result<()> {
        self.store.must_hold_its_files()
    }

    /// Commits the use cases that `work` calls all at once. One that fails undoes only itself.
    /// None of their outcomes stands until this has succeeded.
    pub fn together<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.write(|_| work())
    }

    /// To be asked after each use case within `together`: a full disk can undo them all.
    pub fn is_still_together(&self) -> bool {
        self.store.is_in_transaction()
    }
}
