//! A list of any length, from one read of the club, sent as it is read.
//!
//! It is a JSON array with one row a line, so that a client can tell a list that was cut short.

use std::io;
use std::ops::ControlFlow;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use hyper::body::Frame;
use tokio::sync::mpsc;

use super::failure::Failure;
use super::peer::Peer;
use super::session::Session;
use super::task::Rows;
use crate::catalogue::Language;
use crate::error::{Result, crashed};
use crate::service::Caller;

const CHUNK_BYTES: usize = 64 << 10;
/// An open read keeps the write-ahead log from being emptied, so a slow client is cut off.
const LONGEST_STREAM: Duration = Duration::from_secs(120);

struct Chunks {
    first: Option<Bytes>,
    rest: mpsc::Receiver<Result<Bytes>>,
    peer: Arc<Peer>,
}

pub async fn whole_list(
    session: Session,
    peer: Arc<Peer>,
    rows: Rows,
    skipped: usize,
) -> Result<Response, Failure> {
    let (chunks, mut rest) = mpsc::channel(2);
    tokio::spawn(Language::current().speak_during(async move {
        let (sender, refusals) = (session.sender(), chunks.clone());
        let send = async {
            let place = session.app.streamers.reserve(&session.share.who)?;
            place.run(move |club| send(&club.caller_from(sender), rows, skipped, &chunks)).await
        };
        if let Err(error) = send.await {
            let _ = refusals.send(Err(error.without_paths())).await;
        }
    }));
    // Until the first rows have gone, a refusal can still have its own status.
    let first = Some(rest.recv().await.ok_or_else(crashed)??);
    Ok(([(CONTENT_TYPE, "application/json")], Body::new(Chunks { first, rest, peer }))
        .into_response())
}

fn send(
    caller: &Caller,
    rows: Rows,
    skipped: usize,
    chunks: &mpsc::Sender<Result<Bytes>>,
) -> Result<()> {
    let started = Instant::now();
    let (mut chunk, mut gap, mut is_cut_off) = (b"[".to_vec(), "\n", false);
    rows(caller, skipped, &mut |row| {
        chunk.extend(std::mem::replace(&mut gap, ",\n").as_bytes());
        chunk.extend(row.get().as_bytes());
        is_cut_off = chunk.len() >= CHUNK_BYTES
            && (chunks.blocking_send(Ok(std::mem::take(&mut chunk).into())).is_err()
                || started.elapsed() > LONGEST_STREAM);
        Ok(if is_cut_off { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    chunk.extend(b"\n]\n");
    // A client that has gone needs no word.
    let _ = chunks.blocking_send(if is_cut_off { Err(crashed()) } else { Ok(chunk.into()) });
    Ok(())
}

impl hyper::body::Body for Chunks {
    type Data = Bytes;
    type Error = io::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<io::Result<Frame<Bytes>>>> {
        // A client that keeps taking chunks is not idle.
        self.peer.is_now_awaited();
        let next = match self.first.take() {
            Some(first) => Poll::Ready(Some(Ok(first))),
            None => self.rest.poll_recv(context),
        };
        next.map_ok(Frame::data).map_err(|_| io::ErrorKind::UnexpectedEof.into())
    }
}
