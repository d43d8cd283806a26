//! One member's stream: what they missed, then what happens.

use std::convert::Infallible;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use axum::body::{Body, Bytes};
use axum::http::header::{CACHE_CONTROL, CONNECTION, CONTENT_TYPE, HeaderName};
use axum::response::{IntoResponse, Response};
use hyper::body::Frame;
use tokio::sync::mpsc;

use super::audience::{Audience, Part};
use super::wire::{Batch, Hello};
use crate::service::live::Position;
use crate::web::failure::Failure;
use crate::web::peer::Peer;
use crate::web::session::Session;

const HEADERS: [(HeaderName, &str); 4] = [
    (CONTENT_TYPE, "text/event-stream"),
    // These two keep a proxy from holding events back, to buffer or to compress them.
    (CACHE_CONTROL, "no-store, no-transform"),
    (HeaderName::from_static("x-accel-buffering"), "no"),
    (CONNECTION, "close"),
];

struct Events {
    first: Option<Bytes>,
    /// How far the first bytes brought them.
    caught_up: Option<Position>,
    rest: mpsc::Receiver<Part>,
    audience: Arc<Audience>,
    ticket: u64,
}

/// `after` is the ID of the last event that they got.
pub async fn events(
    session: Session,
    peer: Arc<Peer>,
    after: Option<&str>,
) -> Result<Response, Failure> {
    let watcher = session.fetch(|caller| caller.watcher()).await?;
    let (member, id) = (watcher.member, watcher.id.clone());
    let after = after.map_or(watcher.pulse.position, Position::read);
    // They join before catching up, so that nothing falls between the two.
    let audience = Arc::clone(&session.app.live.audience);
    let (ticket, rest) = audience.admit(watcher, peer)?;
    let mut events = Events { first: None, caught_up: None, rest, audience, ticket };
    let catch_up = session.document_and(move |caller| {
        let (changes, unread) = caller.missed(after)?;
        let position = changes.pulse.position;
        let batch = Batch::hello(&Hello { member: id, unread, as_of: position.event });
        let batch = batch.and_personal(changes.personal.get(&member)).and_shared(&changes);
        Ok((batch.ended(Some(position)).unwrap_or_default(), position))
    });
    let (first, position) = catch_up.await?;
    (events.first, events.caught_up) = (Some(first), Some(position));
    Ok((HEADERS, Body::new(events)).into_response())
}

impl Drop for Events {
    fn drop(&mut self) {
        self.audience.dismiss(self.ticket);
    }
}

impl hyper::body::Body for Events {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        if let Some(first) = self.first.take() {
            return Poll::Ready(Some(Ok(Frame::data(first))));
        }
        while let Some((position, bytes)) = ready!(self.rest.poll_recv(context)) {
            if position.is_none_or(|position| !self.caught_up.is_some_and(|it| it.holds(position)))
            {
                return Poll::Ready(Some(Ok(Frame::data(bytes))));
            }
        }
        Poll::Ready(None)
    }
}
