//! Reading on for a moment after a refusal. Bytes that are left unread reset the connection, or in
//! HTTP/2 the request, and the client would miss why it was refused.

use std::io::ErrorKind;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use http_body_util::BodyExt;
use hyper::body::{Body, Bytes, Frame, Incoming, SizeHint};
use tokio::net::TcpStream;
use tokio::runtime::Handle;
use tokio::{task, time};

const PATIENCE: Duration = Duration::from_secs(2);

pub async fn discard_the_rest(stream: &TcpStream) {
    let discard = async {
        let mut bytes = vec![0; 16 << 10];
        while stream.readable().await.is_ok() {
            match stream.try_read(&mut bytes) {
                Ok(1..) => task::yield_now().await,
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                _ => break,
            }
        }
    };
    let _ = time::timeout(PATIENCE, discard).await;
}

/// A request's body, whose rest is discarded when it is dropped.
pub struct Drained(Option<Incoming>);

impl Drained {
    pub fn new(body: Incoming) -> Self {
        Self(Some(body))
    }
}

impl Drop for Drained {
    fn drop(&mut self) {
        let unread = self.0.take().filter(|body| !body.is_end_stream());
        if let (Some(mut body), Ok(runtime)) = (unread, Handle::try_current()) {
            runtime.spawn(async move {
                let discard = async { while let Some(Ok(_)) = body.frame().await {} };
                let _ = time::timeout(PATIENCE, discard).await;
            });
        }
    }
}

impl Body for Drained {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        self.0.as_mut().map_or(Poll::Ready(None), |body| Pin::new(body).poll_frame(context))
    }

    fn is_end_stream(&self) -> bool {
        self.0.as_ref().is_none_or(Incoming::is_end_stream)
    }

    fn size_hint(&self) -> SizeHint {
        self.0.as_ref().map(Incoming::size_hint).unwrap_or_default()
    }
}
