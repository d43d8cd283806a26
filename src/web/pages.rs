//! The pages, scripts and styles, which are part of the program.

mod assets;
mod contents;
mod manifest;

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, VARY};
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use flate2::Compression;

use self::assets::{Assets, hash_of, media_type};
use super::app::App;
use super::compression::{accepts_gzip, either, gzip};
use super::extract::Path;
use super::failure::Failure;
use super::language::of_the_browser;
use super::visitor::{Visitor, text};
use crate::catalogue::{Audience, Message};
use crate::error::crashed;

/// By this header of the page, a service worker knows that what it keeps is outdated.
const RELEASE_HEADER: &str = "circolo-release";
/// This saves a round trip. The page then finds out by itself whether it is still the right one.
const FOR_A_MONTH: &str = "private, max-age=2592000";

/// The one page. Its `<body>` carries what the pages must know before anyone logs in.
#[derive(Template)]
#[template(path = "web/assets/index.html")]
struct Shell<'a> {
    files: Files<'a>,
    /// For a device that has not chosen one.
    language: &'static str,
    /// A hash of all the rest.
    edition: String,
    club: String,
    currency: String,
    needs_join_code: bool,
    needs_admin: bool,
    sends_mail: bool,
    needs_javascript: String,
    too_old: String,
    rather_old: String,
}

struct Files<'a> {
    styles: &'a str,
    app: &'a str,
    translation: Option<&'a str>,
    browser_check: &'a str,
    icon: &'a str,
    touch_icon: &'a str,
}

type Shared = Extension<Arc<Assets>>;

pub fn router() -> Router<Arc<App>> {
    let assets = Arc::new(contents::assets());
    // A worker serves only what lies under its own address.
    let worker = ([(CONTENT_TYPE, media_type("js"))], contents::worker(&assets));
    Router::new()
        .route("/", get(shell))
        .route("/manifest.webmanifest", get(manifest::answer))
        .route("/service-worker.js", get(async move || worker))
        .route("/assets/{*name}", get(asset))
        .layer(Extension(assets))
}

async fn shell(
    State(app): State<Arc<App>>,
    Extension(assets): Shared,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
) -> Result<Response, Failure> {
    let club = app.read(&visitor.network(), |club| club.public_facts()).await?;
    let language = of_the_browser(&headers).or(club.language).unwrap_or_default();
    let words = |message: Message| language.speak(|| message.worded(Audience::Web));
    let mut shell = Shell {
        files: Files {
            styles: assets.address("app.css"),
            app: assets.address("app.js"),
            translation: contents::translation(&assets, language),
            browser_check: assets.address("browser-check.js"),
            icon: assets.address("icon.svg"),
            touch_icon: assets.address("icons/apple-touch.png"),
        },
        language: language.code(),
        edition: String::new(),
        club: club.name.unwrap_or_default(),
        currency: club.currency.unwrap_or_default(),
        needs_join_code: visitor.is_remote,
        needs_admin: !club.has_admin,
        sends_mail: club.sends_mail,
        needs_javascript: words(msg!(pages_need_javascript)),
        too_old: words(msg!(browser_is_too_old)),
        rather_old: words(msg!(browser_is_rather_old)),
    };
    shell.edition = hash_of(shell.render().map_err(|_| crashed())?.as_bytes());
    let page = shell.render().map_err(|_| crashed())?;
    let packed = accepts_gzip(&headers).then(|| gzip(page.as_bytes(), Compression::default()));
    let head = [(CONTENT_TYPE, media_type("html")), (CACHE_CONTROL, FOR_A_MONTH)];
    let page = either((head, [(RELEASE_HEADER, assets.release())]), page.into(), packed);
    Ok((AppendHeaders([(VARY, "accept-language")]), page).into_response())
}

async fn asset(
    Extension(assets): Shared,
    Path(name): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Failure> {
    // A service worker that fetches the script must not keep the stand-in.
    let is_to_be_run = text(&headers, "sec-fetch-dest").is_none_or(|it| it == "script");
    match assets.answer(&name, &headers) {
        Err(_) if is_to_be_run && name.starts_with("app.") && name.ends_with(".js") => {
            Ok(([(CONTENT_TYPE, media_type("js"))], contents::OUTDATED).into_response())
        }
        answer => Ok(answer?),
    }
}
