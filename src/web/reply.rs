//! A reply that is ready to send.

use std::io::{self, Write};

use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::failure::Failure;
use crate::error::{Error, Result, crashed};

pub type Reply = Result<Json, Failure>;

pub struct Json(pub Bytes);

impl Json {
    pub fn of(value: &impl Serialize) -> Result<Self> {
        Self::asking_past(usize::MAX, value, &mut || Ok(()))
    }

    /// Once the text passes `size` bytes, `leave` is asked whether to write the rest.
    pub fn asking_past(size: usize, value: &impl Serialize, leave: Leave) -> Result<Self> {
        let mut draft = Draft { text: Vec::with_capacity(128), size, leave, refusal: None };
        match serde_json::to_writer(&mut draft, value) {
            Ok(()) => Ok(Self(draft.text.into())),
            Err(_) => Err(draft.refusal.unwrap_or_else(crashed)),
        }
    }
}

type Leave<'a> = &'a mut dyn FnMut() -> Result<()>;

struct Draft<'a> {
    text: Vec<u8>,
    size: usize,
    leave: Leave<'a>,
    refusal: Option<Error>,
}

impl Draft<'_> {
    #[cold]
    fn ask(&mut self) -> io::Result<()> {
        self.size = usize::MAX;
        self.refusal = (self.leave)().err();
        if self.refusal.is_some() { Err(io::ErrorKind::OutOfMemory.into()) } else { Ok(()) }
    }
}

impl Write for Draft<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.text.extend_from_slice(bytes);
        if self.text.len() > self.size { self.ask() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl IntoResponse for Json {
    fn into_response(self) -> Response {
        ([(CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}
