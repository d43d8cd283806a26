use std::sync::Mutex;
use std::sync::atomic::Ordering;

use super::full_screen::lend_the_last_row;
use super::interrupt::Watch;
use crate::monitor::{Monitor, WorkDone};
use crate::text::Progress;

/// Shows the progress of `work`, and lets Ctrl-C stop it tidily.
pub fn monitored<T>(work: impl FnOnce(&Monitor) -> T) -> T {
    let watch = Watch::start();
    work(&showing(move || !watch.flag().load(Ordering::SeqCst)))
}

/// For work that Ctrl-C may end at any moment. It costs a quick command nothing.
pub fn progress_only() -> Monitor {
    showing(|| true)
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
