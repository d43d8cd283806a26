//! The routes under `/api`: those of the use cases, and the few that have handlers of their own.

mod backups;
mod cash_documents;
mod declared;
mod downloads;
mod events;
mod languages;
mod member_documents;
mod openapi;
mod ride_documents;

use std::sync::Arc;

use axum::{Router, middleware};
use utoipa_axum::router::OpenApiRouter;

use super::app::App;
use super::compression;

type Routes = OpenApiRouter<Arc<App>>;

/// A route enters the router and the OpenAPI document in one step, so they cannot differ.
pub fn router() -> Router<Arc<App>> {
    let topics = [
        member_documents::routes(),
        ride_documents::routes(),
        cash_documents::routes(),
        declared::routes(),
        backups::routes(),
        events::routes(),
        languages::routes(),
    ];
    openapi::described(topics.into_iter().fold(Routes::default(), Routes::merge))
        .route_layer(middleware::from_fn(compression::of_replies))
}
