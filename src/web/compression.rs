//! Compressing replies, for clients that accept it.
//!
//! The size of a compressed reply tells an eavesdropper whether text that they planted matches a
//! secret beside it. So only what any member may read is compressed.

use std::io::Write;

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::{MatchedPath, Request};
use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_LENGTH, VARY};
use axum::http::{HeaderMap, HeaderValue, Method};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::failure::Failure;
use crate::error::crashed;

/// The routes whose long replies hold nothing private, unless they have one of `PRIVATE_FIELDS`.
const OPEN_ROUTES: [&str; 6] = [
    "/api/trips",
    "/api/trips/{id}/manifest",
    "/api/vehicles",
    "/api/leaderboards",
    "/api/leaderboards/{game}",
    "/api/openapi.json",
];
/// How each begins in JSON when it holds something.
const PRIVATE_FIELDS: [&str; 4] =
    [r#""phone":""#, r#""note":""#, r#""payer":""#, r#""dependants":[{"#];
/// Less than this fits one packet anyway.
const FEWEST_BYTES: u64 = 1 << 10;
/// More would hold up the other requests of the thread.
const MOST_BYTES: u64 = 512 << 10;

pub fn accepts_gzip(headers: &HeaderMap) -> bool {
    let lines = headers.get_all(ACCEPT_ENCODING).iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).any(|choice| {
        let (name, terms) = choice.split_once(';').unwrap_or((choice, ""));
        let weight = terms.split_once('=').map(|(_, weight)| weight.trim().parse());
        name.trim().eq_ignore_ascii_case("gzip") && weight != Some(Ok(0.0))
    })
}

pub fn gzip(plain: &[u8], effort: Compression) -> Bytes {
    let mut encoder = GzEncoder::new(Vec::new(), effort);
    let packed = encoder.write_all(plain).and_then(|()| encoder.finish());
    packed.expect("writing to memory cannot fail").into()
}

/// The reply with one of its two bodies: `packed` if there is that, and else `plain`.
pub fn either(head: impl IntoResponse, plain: Bytes, packed: Option<Bytes>) -> Response {
    let mut response = head.into_response();
    let headers = response.headers_mut();
    headers.insert(VARY, ACCEPT_ENCODING.into());
    headers.remove(CONTENT_LENGTH);
    if packed.is_some() {
        headers.insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    }
    response.map(|_| Body::from(packed.unwrap_or(plain)))
}

/// A layer around the API.
pub async fn of_replies(route: MatchedPath, request: Request, next: Next) -> Response {
    let is_wanted = request.method() == Method::GET
        && accepts_gzip(request.headers())
        && OPEN_ROUTES.contains(&route.as_str());
    let response = next.run(request).await;
    // A list that is sent as it is read has no size.
    let size = response.body().size_hint().exact().unwrap_or(0);
    if !is_wanted || !(FEWEST_BYTES..=MOST_BYTES).contains(&size) {
        return response;
    }
    let (head, body) = response.into_parts();
    let Ok(plain) = to_bytes(body, usize::MAX).await else {
        return Failure::from(crashed()).into_response();
    };
    let is_open = |json: &str| !PRIVATE_FIELDS.iter().any(|field| json.contains(field));
    let is_open = str::from_utf8(&plain).is_ok_and(is_open);
    let packed = is_open.then(|| gzip(&plain, Compression::fast()));
    either(head, plain, packed)
}
