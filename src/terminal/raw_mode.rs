//! The terminal's state while single keys are read. It is put back however the program ends.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::execute;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

static IS_ON: AtomicBool = AtomicBool::new(false);

pub(super) fn enter() -> io::Result<()> {
    IS_ON.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide)
}

/// Does nothing unless it was entered. Failures are ignored: the terminal may be gone.
pub(super) fn leave() {
    if IS_ON.swap(false, Ordering::SeqCst) {
        let _ = terminal::disable_raw_mode();
        let _ = execute!(io::stdout(), Show, LeaveAlternateScreen);
    }
}
