use utoipa_axum::routes;

use super::Routes;
use super::lists::{Listed, Paging};
use crate::service::notices::Notice;
use crate::web::extract::Query;
use crate::web::reply::Reply;
use crate::web::session::Session;

pub fn routes() -> Routes {
    Routes::default().routes(routes!(notices)).routes(routes!(see_notices))
}

/// What others did to your seats, newest first
#[utoipa::path(get, path = "/api/notices", params(Paging),
    responses((status = 200, body = [Notice])))]
async fn notices(session: Session, Query(paging): Query<Paging>) -> Listed<Notice> {
    session.list(paging, |caller, sink| caller.notices(sink)).await
}

/// The notices that you have not seen, which count as seen from now on
#[utoipa::path(post, path = "/api/notices/seen", responses((status = 200, body = [Notice])))]
async fn see_notices(session: Session) -> Reply<Vec<Notice>> {
    session.write(|caller| caller.take_unseen_notices()).await
}
