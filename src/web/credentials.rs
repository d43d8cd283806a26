//! Where a request carries its token: a header, or a cookie.

use std::path::Path;

use axum::http::{HeaderMap, HeaderName, header};
use axum::response::AppendHeaders;
use sha2::{Digest, Sha256};

use super::visitor::{Visitor, text};
use crate::club::login::Token;

/// Scripts know the cookie by this name.
pub const COMMON_COOKIE: &str = "circolo_token";

pub type SetCookies = AppendHeaders<[(HeaderName, String); 2]>;

/// A browser sends a host's cookies to all of its ports, so each club has a cookie of its own too.
pub struct Credentials {
    own_cookie: String,
}

impl Credentials {
    /// A copy of a club has the same ID, but another path.
    pub fn of_club(id: &str, database: &Path) -> Self {
        let hash =
            Sha256::new().chain_update(id).chain_update(database.as_os_str().as_encoded_bytes());
        Self { own_cookie: format!("{COMMON_COOKIE}_{}", hex::encode(&hash.finalize()[..4])) }
    }

    pub fn token(&self, headers: &HeaderMap) -> Option<Token> {
        let token = bearer(headers)
            .or_else(|| cookie(headers, &self.own_cookie))
            .or_else(|| cookie(headers, COMMON_COOKIE));
        token.map(|token| Token(token.to_owned()))
    }

    pub fn set_cookies(&self, visitor: Visitor, token: &str, life: i64) -> SetCookies {
        let secure = if visitor.uses_tls { "; Secure" } else { "" };
        let terms = format!("Path=/; Max-Age={life}; HttpOnly; SameSite=Strict{secure}");
        let names = [COMMON_COOKIE, &self.own_cookie];
        AppendHeaders(names.map(|name| (header::SET_COOKIE, format!("{name}={token}; {terms}"))))
    }
}

/// A proxy may add an Authorization header of another kind.
fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = text(headers, "authorization")?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// Another program's cookie on the same host may hold any bytes.
fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    let lines = headers.get_all(header::COOKIE).iter();
    let cookies = lines.flat_map(|line| line.as_bytes().split(|byte| *byte == b';'));
    cookies
        .filter_map(|cookie| str::from_utf8(cookie).ok())
        .find_map(|cookie| cookie.trim().strip_prefix(name)?.strip_prefix('='))
}
