//! The route of the live events.

use std::sync::Arc;

use axum::Extension;
use axum::http::HeaderMap;
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use crate::web::extract::Query;
use crate::web::failure::Failure;
use crate::web::live::{self, LiveEvents};
use crate::web::peer::Peer;
use crate::web::session::Session;
use crate::web::visitor::text;

pub fn routes() -> Routes {
    Routes::default().routes(routes!(events))
}

#[derive(Deserialize, IntoParams)]
struct Resumption {
    /// The ID of the last event that you got. The header `Last-Event-ID` goes before it.
    after: Option<String>,
}

/// What changes from now on, as server-sent events
#[utoipa::path(get, path = "/api/events", params(Resumption),
    responses((status = 200, body = LiveEvents, content_type = "text/event-stream")))]
async fn events(
    session: Session,
    Extension(peer): Extension<Arc<Peer>>,
    Query(Resumption { after }): Query<Resumption>,
    headers: HeaderMap,
) -> Result<Response, Failure> {
    let after = text(&headers, "last-event-id").or(after.as_deref());
    live::events(session, peer, after.filter(|id| !id.is_empty())).await
}
