use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use super::full_screen::lend_the_last_row;
use super::interrupt::Watch;
use super::report;
use crate::monitor::{Monitor, WorkDone};
use crate::text::{Format, Progress};

/// Shows the progress of `work`, and lets Ctrl-C stop it tidily.
pub fn monitored<T>(work: impl FnOnce(&Monitor) -> T) -> T {
    let watch = Watch::start();
    work(&showing(move || !watch.flag().load(Ordering::SeqCst)))
}

/// Ctrl-C may end an upgrade at any moment. This costs a command that needs none nothing.
pub fn upgrade_progress(format: Format) -> Monitor {
    match format == Format::Table && !io::stderr().is_terminal() {
        true => logging_steps(),
        false => showing(|| true),
    }
}

/// A line for each step, or a server's log would be silent for all of a long start.
fn logging_steps() -> Monitor {
    const QUIET_START: Duration = Duration::from_secs(2);
    let (started, last_told) = (Instant::now(), AtomicU64::new(0));
    Monitor::new(move |WorkDone { counted, done, .. }| {
        if started.elapsed() >= QUIET_START && last_told.swap(done, Ordering::Relaxed) != done {
            report::line(&counted(&done.to_string()).for_terminal());
        }
        true
    })
}

fn showing(go_on: impl Fn() -> bool + Send + Sync + 'static) -> Monitor {
    let shown = Mutex::new(None::<(WorkDone, Progress)>);
    Monitor::new(move |now| {
        if let Ok(mut shown) = shown.lock() {
            let same_work = shown.take().filter(|(last, _)| {
                (last.counted)("") == (now.counted)("") && last.done <= now.done
            });
            let (before, progress) = match same_work {
                Some((last, progress)) => (last.done, progress),
                None => {
                    lend_the_last_row();
                    (0, Progress::new(now.counted, now.total))
                }
            };
            progress.advance(now.done - before);
            *shown = Some((now, progress));
        }
        go_on()
    })
}
