use std::sync::Mutex;
use std::sync::atomic::Ordering;

use super::interrupt::Watch;
use crate::monitor::{Monitor, Step};
use crate::text::Progress;

/// Shows the progress of `work`, and lets Ctrl-C stop it tidily.
pub fn monitored<T>(work: impl FnOnce(&Monitor) -> T) -> T {
    let watch = Watch::start();
    let shown = Mutex::new(None::<(Step, Progress)>);
    work(&Monitor::new(move |step| {
        if let Ok(mut shown) = shown.lock() {
            shown.take_if(|(last, _)| last.unit != step.unit || last.done > step.done);
            let (last, progress) = shown.get_or_insert_with(|| {
                (Step { done: 0, ..step }, Progress::new(step.unit, step.total))
            });
            progress.advance(step.done - last.done);
            *last = step;
        }
        !watch.flag().load(Ordering::SeqCst)
    }))
}
