//! Waiting for another program's lock on the file.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// How long a command waits for another's lock.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);

/// Gives whether to try again. SQLite's own waiting soon tries only ten times a second, and would
/// miss the brief moments at which a busy server lets go of the lock.
pub(super) fn wait_for_lock(earlier_tries: i32) -> bool {
    thread_local!(static SINCE: Cell<Instant> = Cell::new(Instant::now()));
    if earlier_tries == 0 {
        SINCE.set(Instant::now());
    }
    std::thread::sleep(Duration::from_millis(1));
    SINCE.get().elapsed() < PATIENCE
}
