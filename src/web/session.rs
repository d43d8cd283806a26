//! A request from someone who is logged in.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use serde::Serialize;

use super::app::App;
use super::boundary::text;
use super::failure::Failure;
use super::pool::Place;
use super::reply::{Encoded, Reply};
use crate::club::login::Token;
use crate::error::{Code, Error, Result};
use crate::service::Caller;
use crate::service::members::MemberView;

pub const COOKIE: &str = "circolo_token";

/// Each use case checks the token within its own transaction.
pub struct Session {
    pub app: Arc<App>,
    pub token: Token,
}

fn token(headers: &HeaderMap) -> Option<&str> {
    // A proxy may add an Authorization header of another kind.
    let credentials = text(headers, "authorization").and_then(|value| value.split_once(' '));
    if let Some((_, token)) =
        credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
    {
        return Some(token.trim());
    }
    // Another program's cookie on the same host may hold any bytes.
    let lines = headers.get_all(header::COOKIE).iter();
    let cookies = lines.flat_map(|line| line.as_bytes().split(|byte| *byte == b';'));
    cookies
        .filter_map(|cookie| str::from_utf8(cookie).ok())
        .find_map(|cookie| cookie.trim().strip_prefix(COOKIE)?.strip_prefix('='))
}

impl FromRequestParts<Arc<App>> for Session {
    type Rejection = Failure;

    async fn from_request_parts(head: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        let token = token(&head.headers)
            .ok_or_else(|| Error::new(Code::LoginRequired, "You are not logged in."))?;
        Ok(Self { app: Arc::clone(app), token: Token(token.to_owned()) })
    }
}

impl Session {
    /// For a step on the way to a reply.
    pub async fn fetch<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Caller) -> Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let token = self.token.clone();
        Ok(self.app.read(&self.token.0, move |club| work(&club.caller(token))).await?)
    }

    pub async fn read<T: Serialize + 'static>(
        &self,
        work: impl FnOnce(&Caller) -> Result<T> + Send + 'static,
    ) -> Reply<T> {
        self.fetch(|caller| Encoded::of(&work(caller)?)).await
    }

    /// A reply that is not JSON.
    pub async fn document<T: Into<Bytes>>(
        &self,
        work: impl FnOnce(&Caller) -> Result<T> + Send + 'static,
    ) -> Result<Bytes, Failure> {
        self.fetch(|caller| work(caller).map(Into::into)).await
    }

    pub async fn write<T: Serialize + 'static>(
        &self,
        work: impl Fn(&Caller) -> Result<T> + Send + 'static,
    ) -> Reply<T> {
        let token = self.token.clone();
        Ok(self.app.write(move |club| Encoded::of(&work(&club.caller(token.clone()))?)).await?)
    }

    /// A write, then slow work in `place` that gives the reply. A retry may run both again.
    pub async fn write_then<Written: Send + 'static, T: Serialize + 'static>(
        &self,
        work: impl Fn(&Caller) -> Result<Written> + Send + 'static,
        place: Place<'_, ()>,
        finish: impl FnOnce(Written) -> Result<T> + Send + 'static,
    ) -> Reply<T> {
        let token = self.token.clone();
        let written = self.app.write(move |club| work(&club.caller(token.clone()))).await?;
        Ok(place.run(|()| Encoded::of(&finish(written)?)).await?)
    }

    /// Work on the connection that makes backups.
    pub async fn copy<T: Serialize + 'static>(
        &self,
        work: impl FnOnce(&Caller) -> Result<T> + Send + 'static,
    ) -> Reply<T> {
        let (place, token) =
            (self.app.copier.reserve(&self.member().await?.id)?, self.token.clone());
        Ok(place.run(move |club| Encoded::of(&work(&club.caller(token))?)).await?)
    }

    /// Checks the login before work that is costly, or that no use case would check it for.
    pub async fn member(&self) -> Result<MemberView, Failure> {
        self.fetch(|caller| caller.whoami()).await
    }
}
