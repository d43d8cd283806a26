//! The pages, scripts and styles, which are part of the program.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use askama::filters::{Html, escape};
use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{self, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::app::App;
use super::extract::Path;
use super::failure::Failure;
use super::visitor::{Visitor, text};
use crate::catalogue::{Audience, pseudo_language};
use crate::error::{Error, quoted};

/// Every file in `assets/` with its name.
const ASSETS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));
const SHELL: &str = include_str!("assets/index.html");
/// The messages that the scripts say, as JSON.
const MESSAGES: &str = include_str!(concat!(env!("OUT_DIR"), "/page_words.json"));
const WORKER: &str = include_str!("worker/service-worker.js");
/// By this header of the page, a service worker knows that what it keeps is outdated.
const RELEASE_HEADER: &str = "circolo-release";
/// The one asset that is no file.
const CATALOGUE: &str = "words/catalogue.js";

struct Asset {
    content: Bytes,
    tag: String,
}

impl Asset {
    fn new(content: Bytes) -> Self {
        Self { tag: format!("\"{}\"", hex::encode(&Sha256::digest(&content)[..8])), content }
    }
}

pub fn router() -> Router<Arc<App>> {
    let files = ASSETS.iter().map(|(name, content)| (*name, Bytes::from_static(content)));
    let all = files.chain([(CATALOGUE, catalogue_module().into())]);
    let assets = Arc::new(HashMap::from_iter(all.map(|(name, it)| (name, Asset::new(it)))));
    let release = release_of(&assets);
    let worker = ([(CONTENT_TYPE, media_type("js"))], worker_script(&release, &assets));
    let page = async move |app, visitor| ([(RELEASE_HEADER, release)], shell(app, visitor).await);
    // A worker serves only what lies under its own address.
    Router::new().route("/", get(page)).route("/service-worker.js", get(async move || worker)).route(
        "/assets/{*name}",
        get(
            move |Path(name): Path<String>, headers| async move { asset(&name, &headers, &assets) },
        ),
    )
}

/// Changes with any file of the pages.
fn release_of(assets: &HashMap<&str, Asset>) -> String {
    let tags = BTreeMap::from_iter(assets.iter().map(|(name, asset)| (name, &asset.tag)));
    hex::encode(&Sha256::digest(format!("{tags:?}"))[..8])
}

fn worker_script(release: &str, assets: &HashMap<&str, Asset>) -> Bytes {
    let files = BTreeSet::from_iter(assets.keys().map(|name| format!("/assets/{name}")));
    format!("const RELEASE = {};\nconst FILES = {};\n{WORKER}", json!(release), json!(files)).into()
}

fn catalogue_module() -> String {
    let in_pseudo_language = pseudo_language().and_then(|disguised| {
        let mut messages = serde_json::from_str(MESSAGES).ok()?;
        rewrite_text(&mut messages, disguised);
        Some(messages.to_string())
    });
    let messages = in_pseudo_language.as_deref().unwrap_or(MESSAGES);
    format!("export const language = \"en\";\nexport const messages = {messages};\n")
}

/// A message's text is the strings in its lists. Other strings name arguments and variants.
fn rewrite_text(value: &mut Value, rewritten: fn(&str) -> Cow<'_, str>) {
    match value {
        Value::Array(parts) => parts.iter_mut().for_each(|part| match part {
            Value::String(text) => *text = rewritten(text).into_owned(),
            _ => rewrite_text(part, rewritten),
        }),
        Value::Object(fields) => fields.values_mut().for_each(|it| rewrite_text(it, rewritten)),
        _ => {}
    }
}

/// The one page. Its `<body>` carries what the pages must know before anyone logs in.
async fn shell(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
) -> Result<response::Html<String>, Failure> {
    let club = app.read(&visitor.network(), |club| club.public_facts()).await?;
    let Ok(name) = escape(club.name.unwrap_or_default(), Html);
    let Ok(currency) = escape(club.currency.unwrap_or_default(), Html);
    let body = format!(
        r#"<body data-club="{name}" data-join-code="{}" data-needs-admin="{}" data-currency="{currency}" data-mail="{}""#,
        visitor.is_remote, !club.has_admin, club.sends_mail
    );
    let Ok(apology) = escape(msg!(pages_need_javascript).worded(Audience::Web), Html);
    let page = SHELL.replacen("<noscript>", &format!("<noscript>{apology}"), 1);
    Ok(response::Html(page.replacen("<body", &body, 1)))
}

fn asset(
    name: &str,
    headers: &HeaderMap,
    assets: &HashMap<&str, Asset>,
) -> Result<Response, Failure> {
    let Asset { content, tag } = assets
        .get(name)
        .ok_or_else(|| Error::not_found(msg!(no_such_asset, name = quoted(name))))?;
    // A browser keeps the file but asks each time, so an upgrade shows at once.
    let caching = [(ETAG, tag.as_str()), (CACHE_CONTROL, "no-cache")];
    if text(headers, "if-none-match").is_some_and(|held| held.contains(tag)) {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    Ok((caching, [(CONTENT_TYPE, media_type(name))], content.clone()).into_response())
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
