//! The `Idempotency-Key` header, and what a request that carries one asks for.

use std::sync::{Arc, OnceLock};

use axum::extract::Request;
use sha2::{Digest, Sha256};

use super::language;
use crate::club::login::Token;
use crate::error::{Error, Result};
use crate::routes::KEY_HEADER;
use crate::service::repeats::KeyedRequest;

const MOST_KEY_CHARACTERS: usize = 255;

pub struct IdempotencyKey {
    key: String,
    route: String,
    body_hash: OnceLock<[u8; 32]>,
}

impl IdempotencyKey {
    /// Puts the key of a write, if it has one, among the request's extensions.
    pub fn attach(request: &mut Request) -> Result<()> {
        let Some(key) = request.headers().get(KEY_HEADER).filter(|_| !request.method().is_safe())
        else {
            return Ok(());
        };
        let key = key.to_str().ok().filter(|key| (1..=MOST_KEY_CHARACTERS).contains(&key.len()));
        let key = key.ok_or_else(|| {
            Error::invalid(msg!(bad_key, most = MOST_KEY_CHARACTERS)).hint(msg!(use_a_random_key))
        })?;
        let route = format!("{} {}", request.method(), language::without_it(request.uri()));
        let key = Self { key: key.to_owned(), route, body_hash: OnceLock::new() };
        request.extensions_mut().insert(Arc::new(key));
        Ok(())
    }

    pub fn note_body(&self, body: &[u8]) {
        if !body.is_empty() {
            self.body_hash.get_or_init(|| Sha256::digest(body).into());
        }
    }

    /// For a body with a password in it, which a quick hash would give away, `content` is the rest.
    pub fn request(&self, content: Option<&str>, token: Option<&Token>) -> KeyedRequest {
        let body_hash = || self.body_hash.get().map_or(&[][..], |hash| hash);
        let content = content.map_or_else(body_hash, str::as_bytes);
        let hash = Sha256::new().chain_update(&self.route).chain_update("\n").chain_update(content);
        KeyedRequest { key: self.key.clone(), hash: hash.finalize().into(), token: token.cloned() }
    }
}
