//! Ctrl-C. Every change is one transaction, so the program may end at any moment; long work can
//! ask to be told instead, and stop in its own way.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Once, OnceLock};

use super::{language, raw_mode, report};
use crate::error::{Code, Error};

static IS_WATCHED: AtomicBool = AtomicBool::new(false);
static WAS_PRESSED: AtomicBool = AtomicBool::new(false);
static THROWAWAY: OnceLock<PathBuf> = OnceLock::new();

/// Ending at Ctrl-C runs no destructors, so a temporary folder has to be named here.
pub fn delete_when_interrupted(folder: &Path) {
    THROWAWAY.get_or_init(|| folder.to_owned());
}

/// From now on Ctrl-C ends the program with a message. It costs a thread, so quick commands skip it.
pub fn catch() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        // Without a handler, Ctrl-C still ends the program, only silently.
        let _ = ctrlc::set_handler(obey);
    });
}

/// On the full screen Ctrl-C comes as a key, and not as a signal.
pub(super) fn obey() {
    if !IS_WATCHED.load(Ordering::SeqCst) || WAS_PRESSED.swap(true, Ordering::SeqCst) {
        exit();
    }
}

pub fn exit() -> ! {
    static REPORTED: Once = Once::new();
    REPORTED.call_once(|| {
        raw_mode::leave();
        language::spoken().take_up();
        let _ = THROWAWAY.get().map(std::fs::remove_dir_all);
        report::line("");
        report::failure(
            &Error::new(Code::Interrupted, msg!(interrupted)).hint(msg!(confirmed_work_is_saved)),
        );
    });
    std::process::exit(1)
}

/// While this lives, the first Ctrl-C only raises its flag.
pub struct Watch(());

impl Watch {
    pub fn start() -> Self {
        WAS_PRESSED.store(false, Ordering::SeqCst);
        IS_WATCHED.store(true, Ordering::SeqCst);
        catch();
        Self(())
    }

    pub fn flag(&self) -> &AtomicBool {
        &WAS_PRESSED
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        IS_WATCHED.store(false, Ordering::SeqCst);
    }
}
