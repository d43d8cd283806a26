//! Statements that go through the whole file.

use crate::monitor::Monitor;
use crate::store::Store;

/// Work on an index looks all over the file, which the usual cache of 2 MiB makes slow.
const CACHE_KIB: i64 = 32 << 10;
/// SQLite counts a whole page as one instruction, so a larger number would show no progress for seconds.
const INSTRUCTIONS_A_REPORT: i32 = 1000;

impl Store {
    /// While the statements of `work` run, `monitor` hears of them and can stop them. The larger
    /// cache stays.
    pub(super) fn watched<T>(
        &mut self,
        monitor: &Monitor,
        work: impl FnOnce(&Self) -> T,
    ) -> rusqlite::Result<T> {
        let (monitor, mut reports) = (monitor.clone(), 0);
        let should_stop = move || {
            reports += 1;
            monitor.report(|count| msg!(progress_file_checks, count), reports, None).is_err()
        };
        self.connection.pragma_update(None, "cache_size", -CACHE_KIB)?;
        self.connection.progress_handler(INSTRUCTIONS_A_REPORT, Some(should_stop))?;
        let outcome = work(self);
        self.connection.progress_handler(0, None::<fn() -> bool>)?;
        Ok(outcome)
    }
}
