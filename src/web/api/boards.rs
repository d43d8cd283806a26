use utoipa_axum::routes;

use super::Routes;
use super::lists::{Listed, Paging};
use crate::service::boards::BoardView;
use crate::web::extract::{Path, Query};
use crate::web::reply::Reply;
use crate::web::session::Session;

pub fn routes() -> Routes {
    Routes::default().routes(routes!(boards)).routes(routes!(board))
}

/// The goose's boards: the built-in one, then the others by name
#[utoipa::path(get, path = "/api/boards", params(Paging),
    responses((status = 200, body = [BoardView])))]
async fn boards(session: Session, Query(paging): Query<Paging>) -> Listed<BoardView> {
    session.list(paging, |caller, sink| caller.boards(sink)).await
}

/// A board's latest revision
#[utoipa::path(get, path = "/api/boards/{name}", params(("name" = String, Path)),
    responses((status = 200, body = BoardView)))]
async fn board(session: Session, Path(name): Path<String>) -> Reply<BoardView> {
    session.read(move |caller| caller.board(&name, None)).await
}
