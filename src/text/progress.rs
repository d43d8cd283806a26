//! Progress of long work, on a terminal's stderr. Work that ends quickly shows nothing.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::monitor::Counted;

const QUIET_START: Duration = Duration::from_millis(400);

/// May be shared between threads. It clears its line when dropped.
pub struct Progress {
    counted: Counted,
    total: Option<u64>,
    started: Instant,
    done: AtomicU64,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub fn new(counted: Counted, total: Option<u64>) -> Self {
        Self {
            counted,
            total,
            started: Instant::now(),
            done: AtomicU64::new(0),
            bar: OnceLock::new(),
        }
    }

    pub fn advance(&self, count: u64) {
        let done = self.done.fetch_add(count, Ordering::Relaxed) + count;
        if self.started.elapsed() >= QUIET_START {
            self.bar.get_or_init(|| self.new_bar()).set_position(done);
        }
    }

    fn new_bar(&self) -> ProgressBar {
        // The names in braces are indicatif's, which fills them in.
        let done = (self.counted)("{human_pos}").for_terminal();
        let (bar, template) = match self.total {
            Some(total) => {
                let left = say!(progress_time_left, time = "{eta}");
                (ProgressBar::new(total), format!("{{wide_bar}} {{percent:>3}}%  {done}, {left}"))
            }
            None => (ProgressBar::no_length(), format!("{{spinner}} {done}")),
        };
        let style = ProgressStyle::with_template(&template)
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        bar.with_style(style)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}
