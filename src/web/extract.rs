//! Reading a request. Whatever cannot be read is refused in the same JSON as any other error.
//!
//! `Path` and `Query` keep axum's names, which is how the OpenAPI generator knows them.

use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

use super::failure::Failure;
use super::idempotency::IdempotencyKey;
use super::peer::Peer;
use super::reading::{from_path, from_query};
use super::unreadable::{Part, unreadable};
use super::visitor::text;
use crate::club::names::is_path_step;
use crate::error::{Error, Result};

pub const MOST_BODY_BYTES: usize = 64 << 10;

pub struct Path<T>(pub T);
pub struct Query<T>(pub T);

pub fn is_small(body: &Body) -> bool {
    body.size_hint().exact().is_some_and(|bytes| bytes <= MOST_BODY_BYTES as u64)
}

pub async fn read_body(head: &Parts, body: Body, most_bytes: usize) -> Result<Bytes, Failure> {
    let too_large = || Failure {
        status: StatusCode::PAYLOAD_TOO_LARGE,
        error: Error::over_limit(msg!(body_too_large, most = most_bytes)).hint(msg!(send_less)),
    };
    if body.size_hint().lower() > most_bytes as u64 {
        return Err(too_large());
    }
    let peer = head.extensions.get::<Arc<Peer>>();
    peer.inspect(|peer| peer.is_now_awaited());
    let bytes = to_bytes(body, most_bytes).await;
    peer.inspect(|peer| peer.is_now_served());
    if let (Some(key), Ok(bytes)) = (head.extensions.get::<Arc<IdempotencyKey>>(), &bytes) {
        key.note_body(bytes);
    }
    bytes.map_err(|error| {
        match error.into_inner().source().is_some_and(|cause| cause.is::<hyper::Error>()) {
            true => unreadable(msg!(request_cut_short, part = Part::Body)).into(),
            false => too_large(),
        }
    })
}

/// The text of a JSON object. No body at all stands for `{}`.
pub async fn read_object(head: &Parts, body: Body, most_bytes: usize) -> Result<Bytes, Failure> {
    let bytes = read_body(head, body, most_bytes).await?;

    // A form on another site can send any text, but cannot call it JSON.
    let kind = text(&head.headers, "content-type").and_then(|kind| kind.split(';').next());
    if !bytes.is_empty()
        && !kind.is_some_and(|kind| kind.trim().eq_ignore_ascii_case("application/json"))
    {
        return Err(Failure {
            status: StatusCode::UNSUPPORTED_MEDIA_TYPE,
            error: Error::invalid(msg!(body_not_json)).hint(msg!(send_it_as_json)),
        });
    }
    match bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii() {
        [] => Ok(Bytes::from_static(b"{}")),
        json @ [b'{', ..] => Ok(bytes.slice_ref(json)),
        _ => Err(unreadable(msg!(request_not_an_object, part = Part::Body)).into()),
    }
}

/// The part of the path that its route leaves open, if there is one.
pub async fn path_word(head: &mut Parts) -> Result<Option<String>, Failure> {
    let words = RawPathParams::from_request_parts(head, &()).await;
    let words = words.map_err(|_| unreadable(msg!(request_malformed, part = Part::Path)))?;
    Ok(words.iter().next().map(|(_, word)| {
        // A path cannot hold these without the space.
        let bare = word.strip_suffix(' ').filter(|bare| bare.is_empty() || is_path_step(bare));
        bare.unwrap_or(word).to_owned()
    }))
}

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Failure;

    async fn from_request_parts(head: &mut Parts, _: &S) -> Result<Self, Failure> {
        Ok(Self(from_path(&path_word(head).await?.unwrap_or_default())?))
    }
}

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Failure;

    async fn from_request_parts(head: &mut Parts, _: &S) -> Result<Self, Failure> {
        Ok(Self(from_query(head.uri.query().unwrap_or_default())?))
    }
}
