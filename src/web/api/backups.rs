//! Backups. They stay on the server: no request names a file.

use utoipa_axum::routes;

use super::Routes;
use crate::service::upkeep::Backup;
use crate::web::reply::Reply;
use crate::web::session::Session;

pub fn routes() -> Routes {
    Routes::default().routes(routes!(backups, back_up))
}

/// The copies in the server's backup folder, newest first; for admins
#[utoipa::path(get, path = "/api/backups", responses((status = 200, body = [Backup])))]
async fn backups(session: Session) -> Reply<Vec<Backup>> {
    let backups = session.app.options.backups.clone();
    session.read(move |caller| caller.backups(&backups)).await
}

/// Add a checked copy to the server's backup folder; for admins
#[utoipa::path(post, path = "/api/backups", responses((status = 200, body = Backup)))]
async fn back_up(session: Session) -> Reply<Backup> {
    let backups = session.app.options.backups.clone();
    session.copy(move |caller| caller.back_up_into(&backups)).await
}
