//! While the full screen is up, what would be printed is kept here for it to show. So a flow says
//! the same things in the same way, whichever way they are read.

use std::sync::{Mutex, MutexGuard, PoisonError};

struct Transcript {
    text: String,
    /// The columns that the screen has for it now.
    width: Option<usize>,
}

static KEPT: Mutex<Option<Transcript>> = Mutex::new(None);

fn kept() -> MutexGuard<'static, Option<Transcript>> {
    KEPT.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn begin() {
    *kept() = Some(Transcript { text: String::new(), width: None });
}

pub fn end() {
    *kept() = None;
}

pub fn is_kept() -> bool {
    kept().is_some()
}

/// Gives false if there is no transcript, and the text must be printed.
pub fn add(text: &[u8]) -> bool {
    kept().as_mut().map(|it| it.text.push_str(&String::from_utf8_lossy(text))).is_some()
}

/// What was added since it was last taken.
pub fn take() -> String {
    kept().as_mut().map(|it| std::mem::take(&mut it.text)).unwrap_or_default()
}

pub fn width() -> Option<usize> {
    kept().as_ref()?.width
}

pub fn set_width(width: usize) {
    kept().iter_mut().for_each(|it| it.width = Some(width));
}
