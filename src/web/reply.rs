//! A reply that is ready to send.

use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::failure::Failure;
use crate::error::{Result, crashed};

pub type Reply = Result<Json, Failure>;

pub struct Json(pub Bytes);

impl Json {
    pub fn of(value: &impl Serialize) -> Result<Self> {
        Ok(Self(serde_json::to_vec(value).map_err(|_| crashed())?.into()))
    }
}

impl IntoResponse for Json {
    fn into_response(self) -> Response {
        ([(CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}
