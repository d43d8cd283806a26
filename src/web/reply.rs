//! A reply that is ready to send.

use std::marker::PhantomData;

use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::failure::Failure;
use crate::error::{Result, crashed};

pub type Reply<T> = Result<Encoded<T>, Failure>;

/// The JSON of a `T`.
pub struct Encoded<T>(Bytes, PhantomData<fn() -> T>);

impl<T> Encoded<T> {
    pub fn of(value: &T) -> Result<Self>
    where
        T: Serialize,
    {
        Ok(Self::from_json(serde_json::to_vec(value).map_err(|_| crashed())?.into()))
    }

    pub fn from_json(json: Bytes) -> Self {
        Self(json, PhantomData)
    }

    pub fn into_json(self) -> Bytes {
        self.0
    }
}

impl<T> IntoResponse for Encoded<T> {
    fn into_response(self) -> Response {
        ([(CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}
