//! The pages, scripts and styles, which are part of the program.

use std::sync::Arc;

use askama::filters::{Html, escape};
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{self, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use sha2::{Digest, Sha256};

use super::app::App;
use super::boundary::{Visitor, text};
use super::extract::Path;
use super::failure::Failure;
use crate::error::{Error, quoted};

/// Every file in `assets/` with its name, as `build.rs` lists them.
const ASSETS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));
const SHELL: &str = include_str!("assets/index.html");

pub fn router() -> Router<Arc<App>> {
    let tag = |(_, bytes): &(_, &[u8])| format!("\"{}\"", hex::encode(&Sha256::digest(bytes)[..8]));
    let tags: Arc<[String]> = ASSETS.iter().map(tag).collect();
    Router::new().route("/", get(shell)).route(
        "/assets/{*name}",
        get(move |Path(name): Path<String>, headers| async move { asset(&name, &headers, &tags) }),
    )
}

/// The one page. Its `<body>` carries what the pages must know before anyone logs in.
async fn shell(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
) -> Result<response::Html<String>, Failure> {
    let club = app.read(&visitor.network(), |club| club.doorplate()).await?;
    let Ok(name) = escape(club.name.unwrap_or_default(), Html);
    let body = format!(
        r#"<body data-club="{name}" data-join-code="{}" data-needs-admin="{}""#,
        visitor.is_remote, !club.has_admin
    );
    Ok(response::Html(SHELL.replacen("<body", &body, 1)))
}

fn asset(name: &str, headers: &HeaderMap, tags: &[String]) -> Result<Response, Failure> {
    let found = ASSETS.iter().zip(tags).find(|((known, _), _)| *known == name);
    let ((_, bytes), tag) =
        found.ok_or_else(|| Error::not_found(format!("There is no asset {}.", quoted(name))))?;
    // A browser keeps the file but asks each time, so an upgrade shows at once.
    let caching = [(ETAG, tag.as_str()), (CACHE_CONTROL, "no-cache")];
    if text(headers, "if-none-match").is_some_and(|held| held.contains(tag)) {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    Ok((caching, [(CONTENT_TYPE, media_type(name))], *bytes).into_response())
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json" | "webmanifest") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("wav") => "audio/wav",
        _ => "application/octet-stream",
    }
}
