//! The `Idempotency-Key` header, and what a request that carries one asks for.

use std::sync::{Arc, OnceLock};

use axum::extract::Request;
use sha2::{Digest, Sha256};

use crate::club::login::Token;
use crate::error::{Error, Result};
use crate::service::repeats::KeyedRequest;

pub const HEADER: &str = "Idempotency-Key";
pub const MOST_KEY_CHARACTERS: usize = 255;

pub struct IdempotencyKey {
    key: String,
    route: String,
    body_hash: OnceLock<[u8; 32]>,
}

impl IdempotencyKey {
    /// Puts the key of a write, if it has one, among the request's extensions.
    pub fn attach(request: &mut Request) -> Result<()> {
        let Some(key) = request.headers().get(HEADER).filter(|_| !request.method().is_safe())
        else {
            return Ok(());
        };
        let key = key.to_str().ok().filter(|key| (1..=MOST_KEY_CHARACTERS).contains(&key.len()));
        let key = key.ok_or_else(|| {
            Error::invalid(format!("An {HEADER} is 1 to {MOST_KEY_CHARACTERS} ASCII characters."))
                .hint("Use a random one, such as a UUID.")
        })?;
        let route = format!("{} {}", request.method(), request.uri());
        let key = Self { key: key.to_owned(), route, body_hash: OnceLock::new() };
        request.extensions_mut().insert(Arc::new(key));
        Ok(())
    }

    pub fn note_body(&self, body: &[u8]) {
        if !body.is_empty() {
            self.body_hash.get_or_init(|| Sha256::digest(body).into());
        }
    }

    pub fn request(&self, token: &Token) -> KeyedRequest {
        self.request_for(self.body_hash.get().map_or(&[], |hash| hash), Some(token))
    }

    /// For a body with a password in it, which a quick hash would give away: `content` is the rest.
    pub fn request_for(&self, content: &[u8], token: Option<&Token>) -> KeyedRequest {
        let hash = Sha256::new().chain_update(&self.route).chain_update("\n").chain_update(content);
        KeyedRequest { key: self.key.clone(), hash: hash.finalize().into(), token: token.cloned() }
    }
}

/// Stops the work of a repeat. Whoever gets it looks the first reply up.
pub fn must_be_the_first(is_repeat: bool) -> Result<()> {
    if is_repeat {
        return Err(
            Error::conflict("This request was carried out before.").hint("Look at its result.")
        );
    }
    Ok(())
}
