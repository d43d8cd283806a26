//! The route by which a client learns which language to ask for.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::http::HeaderMap;
use utoipa_axum::routes;

use super::Routes;
use crate::service::Club;
use crate::service::languages::ChosenLanguages;
use crate::web::app::App;
use crate::web::reply::{Json, Reply};
use crate::web::visitor::Visitor;

pub fn routes() -> Routes {
    Routes::default().routes(routes!(languages))
}

/// The club's language, and that of the member if a login is sent
#[utoipa::path(get, path = "/api/languages", security(()),
    responses((status = 200, body = ChosenLanguages)))]
async fn languages(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
) -> Reply {
    let token = app.credentials.token(&headers);
    let read = move |club: &Club| Json::of(&club.chosen_languages(token.as_ref())?);
    Ok(app.read(&visitor.network(), read).await?)
}
