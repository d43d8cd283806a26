//! Looking at the club again while a screen or a prompt waits.

use crate::error::{Code, Result};
use crate::terminal::Terminal;

/// `None` if the club cannot be reached just now: a poor line must not end the wait.
pub fn look_again<T>(terminal: &Terminal, look: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
    let seen = match terminal.glance(look) {
        Err(error)
            if matches!(error.code, Code::Unreachable | Code::Busy | Code::DatabaseLocked) =>
        {
            None
        }
        seen => Some(seen?),
    };
    terminal.screen().into_iter().for_each(|screen| screen.set_cut_off(seen.is_none()));
    Ok(seen)
}
