//! One backup a day. The folder says when the last was made, so a restart neither skips nor repeats one.

use std::sync::Arc;
use std::time::Duration;

use super::app::App;
use crate::error::Code;
use crate::monitor::Monitor;

const BETWEEN_LOOKS: Duration = Duration::from_secs(10 * 60);

/// Runs until it is dropped.
pub async fn keep_up(app: Arc<App>) {
    loop {
        attempt(&app).await;
        tokio::time::sleep(BETWEEN_LOOKS).await;
    }
}

/// Dropping it abandons a copy that is under way.
pub async fn attempt(app: &App) {
    let running = Arc::new(());
    let is_running = Arc::downgrade(&running);
    let monitor = Monitor::new(move |_| is_running.strong_count() > 0);
    let backups = app.options.backups.clone();
    let copy = async {
        app.copier.reserve("")?.run(move |club| club.back_up_if_due(&backups, &monitor)).await
    };
    let failure = match copy.await {
        Ok(made) => {
            made.inspect(|made| tracing::info!("backed up to {}", made.path.display()));
            None
        }
        // Other copies are being made, which says nothing of this one.
        Err(error) if error.code == Code::Busy => return,
        Err(error) => {
            tracing::error!(
                "the daily backup failed, and will be tried again: {}",
                error.message.for_terminal()
            );
            Some(error.message)
        }
    };
    app.daily_backup.note(app.options.clock.now(), failure);
}
