//! Backups. They stay on the server: no request names a file.

use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::club::time::LocalTime;
use crate::service::upkeep::Backup;
use crate::web::backup_trouble::Trouble;
use crate::web::daily_backup;
use crate::web::extract::Query;
use crate::web::lists::{Listed, Paging};
use crate::web::reply::{Json, Reply};
use crate::web::session::Session;

pub fn routes() -> Routes {
    Routes::default().routes(routes!(backups, back_up)).routes(routes!(backup_status))
}

#[derive(Serialize, ToSchema)]
struct BackupStatus {
    /// Whether the server takes a backup every day.
    daily: bool,
    /// Set while the last try at the daily backup has failed.
    failure: Option<BackupFailure>,
}

#[derive(Serialize, ToSchema)]
struct BackupFailure {
    /// The first of the failed tries since the server started.
    #[schema(value_type = String, format = DateTime)]
    since: LocalTime,
    /// The last of them.
    #[schema(value_type = String, format = DateTime)]
    at: LocalTime,
    message: crate::catalogue::Message,
}

/// The copies in the server's backup folder, newest first; for admins
#[utoipa::path(get, path = "/api/backups", params(Paging),
    responses((status = 200, body = [Backup])))]
async fn backups(session: Session, Query(paging): Query<Paging>) -> Listed {
    let backups = session.app.options.backups.clone();
    session.list(paging, move |caller, sink| caller.backups(&backups, sink)).await
}

/// Whether the daily backup is failing; for admins
#[utoipa::path(get, path = "/api/backups/status", responses((status = 200, body = BackupStatus)))]
async fn backup_status(session: Session) -> Reply {
    let (daily, trouble) = (session.app.options.backs_up_daily, session.app.daily_backup.trouble());
    session
        .read(move |caller| {
            caller.check_may_see_backups()?;
            let failure = match trouble {
                Some(Trouble { since, at, message }) => Some(BackupFailure {
                    since: caller.local(since)?,
                    at: caller.local(at)?,
                    message,
                }),
                None => None,
            };
            Json::of(&BackupStatus { daily, failure })
        })
        .await
}

/// Add a checked copy to the server's backup folder; for admins
#[utoipa::path(post, path = "/api/backups", responses((status = 200, body = Backup)))]
async fn back_up(session: Session) -> Reply {
    let backups = session.app.options.backups.clone();
    let made = session.copy(move |caller| Json::of(&caller.back_up_into(&backups)?)).await?;
    // An admin who has mended the folder sees the warning go at once.
    if session.app.daily_backup.trouble().is_some() {
        daily_backup::attempt(&session.app).await;
    }
    Ok(made)
}
