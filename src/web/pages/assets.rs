//! The files of the pages, each at an address that holds a hash of its content.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, VARY};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use sha2::{Digest, Sha256};

use crate::error::{Error, Result, quoted};
use crate::web::compression::{accepts_gzip, either, gzip};
use crate::web::visitor::text;

const FOLDER: &str = "/assets/";
const FOR_GOOD: &str = "public, max-age=31536000, immutable";

struct Asset {
    content: Bytes,
    hash: String,
    address: String,
    /// Made when first asked for, so that the server starts no later.
    packed: OnceLock<Bytes>,
}

/// By their plain names, such as `app.js`.
#[derive(Default)]
pub struct Assets(BTreeMap<String, Asset>);

pub fn hash_of(content: &[u8]) -> String {
    hex::encode(&Sha256::digest(content)[..8])
}

impl Assets {
    pub fn add(&mut self, name: &str, content: impl Into<Bytes>) {
        let content = content.into();
        let hash = hash_of(&content);
        let address = format!("{FOLDER}{}", name.replacen('.', &format!(".{hash}."), 1));
        self.0.insert(name.to_owned(), Asset { content, hash, address, packed: OnceLock::new() });
    }

    pub fn address(&self, name: &str) -> &str {
        &self.0[name].address
    }

    pub fn addresses(&self) -> impl Iterator<Item = &str> {
        self.0.values().map(|asset| asset.address.as_str())
    }

    /// A script, with the address of each file whose plain one it quotes.
    pub fn linked(&self, script: &str) -> String {
        self.0.iter().fold(script.to_owned(), |script, (name, Asset { address, .. })| {
            script.replace(&format!("\"{FOLDER}{name}\""), &format!("\"{address}\""))
        })
    }

    /// Changes with any file.
    pub fn release(&self) -> String {
        hash_of(String::from_iter(self.addresses()).as_bytes())
    }

    /// Another release's address is not found, so no page is ever given a file that does not fit it.
    pub fn answer(&self, name: &str, headers: &HeaderMap) -> Result<Response> {
        let by_address = self.0.values().find(|asset| asset.address[FOLDER.len()..] == *name);
        let asset = (by_address.or_else(|| self.0.get(name)))
            .ok_or_else(|| Error::not_found(msg!(no_such_asset, name = quoted(name))))?;
        // Weak, as it stands for the compressed file too.
        let tag = format!("W/\"{}\"", asset.hash);
        let life = if by_address.is_some() { FOR_GOOD } else { "no-cache" };
        let caching = [(ETAG, tag.as_str()), (CACHE_CONTROL, life), (VARY, "accept-encoding")];
        if text(headers, "if-none-match").is_some_and(|held| held.contains(&asset.hash)) {
            return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
        }
        let pack = || asset.packed.get_or_init(|| gzip(&asset.content, Compression::best()));
        let packed = (accepts_gzip(headers) && !name.ends_with(".png")).then(pack).cloned();
        Ok(either((caching, [(CONTENT_TYPE, media_type(name))]), asset.content.clone(), packed))
    }
}

pub fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}
