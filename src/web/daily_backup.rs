//! One backup a day. The folder says when the last was made, so a restart neither skips nor repeats one.

use std::sync::Arc;
use std::time::Duration;

use super::app::App;
use crate::club::time::DAY;
use crate::error::Result;
use crate::monitor::Monitor;
use crate::service::Club;
use crate::service::upkeep::{Backup, Backups};

const BETWEEN_LOOKS: Duration = Duration::from_secs(10 * 60);

/// Runs until it is dropped, which also abandons a copy that is under way.
pub async fn keep_up(app: Arc<App>) {
    let running = Arc::new(());
    loop {
        let (backups, now) = (app.options.backups.clone(), app.options.clock.now());
        let is_running = Arc::downgrade(&running);
        let monitor = Monitor::new(move |_| is_running.strong_count() > 0);
        let attempt = async {
            app.copier
                .reserve("")?
                .run(move |club| back_up_if_due(club, &backups, now, &monitor))
                .await
        };
        match attempt.await {
            Ok(Some(made)) => tracing::info!("backed up to {}", made.path.display()),
            Ok(None) => {}
            Err(error) => {
                tracing::error!("the daily backup failed, and will be tried again: {error}")
            }
        }
        tokio::time::sleep(BETWEEN_LOOKS).await;
    }
}

fn back_up_if_due(
    club: &Club,
    backups: &Backups,
    now: i64,
    monitor: &Monitor,
) -> Result<Option<Backup>> {
    let is_recent = |made: &Backup| (made.at.timestamp() - now).abs() < DAY;
    // Copies of a club that was lost, and made anew empty, would push out those that can save it.
    let is_due = club.doorplate()?.has_admin && !club.backups(backups)?.iter().any(is_recent);
    is_due.then(|| club.back_up_into(backups, monitor)).transpose()
}
