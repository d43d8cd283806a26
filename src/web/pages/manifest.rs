//! The web manifest, by which a phone puts the club on its home screen.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use serde_json::json;

use super::assets::{Assets, media_type};
use crate::web::app::App;
use crate::web::failure::Failure;
use crate::web::visitor::Visitor;

/// `--paper` of the style sheet, so that nothing flashes as the pages open.
const PAPER: &str = "#f7f2e8";
const ICONS: [(&str, &str, &str); 3] = [
    ("icons/192.png", "192x192", "any"),
    ("icons/512.png", "512x512", "any"),
    ("icons/maskable.png", "512x512", "maskable"),
];

pub async fn answer(
    State(app): State<Arc<App>>,
    Extension(assets): Extension<Arc<Assets>>,
    Extension(visitor): Extension<Visitor>,
) -> Result<impl IntoResponse, Failure> {
    let club = app.read(&visitor.network(), |club| club.public_facts()).await?;
    let name = club.name.as_deref().unwrap_or("circolo");
    let icons = ICONS.map(|(file, sizes, purpose)| {
        let address = assets.address(file);
        json!({ "src": address, "type": media_type(file), "sizes": sizes, "purpose": purpose })
    });
    let manifest = json!({
        "id": "/",
        "name": name,
        "short_name": name,
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": icons,
    });
    Ok(([(CONTENT_TYPE, media_type("webmanifest"))], manifest.to_string()))
}
