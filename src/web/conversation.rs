//! Speaking HTTP/1 or HTTP/2 on one connection, with TLS or without.

use std::convert::Infallible;
use std::pin::{Pin, pin};
use std::sync::Arc;

use axum::Router;
use axum::body::{Bytes, HttpBody};
use axum::http::{Request, header};
use axum::response::Response;
use http_body_util::BodyExt;
use hyper::body::{Frame, Incoming};
use hyper::server::conn::{http1, http2};
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioExecutor, TokioIo};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio_rustls::TlsAcceptor;

use super::draining::{Drained, discard_the_rest};
use super::peer::{Line, Peer};
use super::tls::{HTTP_1, HTTP_2};

const MOST_HEADER_BYTES: u32 = 32 << 10;
const MOST_REQUESTS_AT_ONCE: u32 = 100;
/// What a client may send ahead of the server's reading, for one request and for them all.
const REQUEST_WINDOW: u32 = 128 << 10;
const CONNECTION_WINDOW: u32 = 4 * REQUEST_WINDOW;

/// What answers at a port.
#[derive(Clone)]
pub struct Host {
    pub router: Router,
    pub tls: Option<TlsAcceptor>,
}

type Stopping = watch::Receiver<()>;

pub async fn converse(mut stream: TcpStream, line: Arc<Line>, host: Host, mut stopping: Stopping) {
    let _ = stream.set_nodelay(true);
    match host.tls {
        None => speak_http_1(&mut stream, &line, host.router, &mut stopping).await,
        Some(tls) => {
            let shaken = tokio::select! {
                shaken = tls.accept(&mut stream) => shaken,
                _ = stopping.changed() => return,
            };
            let Ok(secure) = shaken else { return };
            match secure.get_ref().1.alpn_protocol() {
                Some(HTTP_2) => speak_http_2(secure, &line, host.router, &mut stopping).await,
                Some(HTTP_1) | None => {
                    speak_http_1(secure, &line, host.router, &mut stopping).await;
                }
                // The certificate authority wanted only the handshake.
                Some(_) => return,
            }
        }
    }
    tokio::select! {
        () = discard_the_rest(&stream) => {}
        _ = stopping.changed() => {}
    }
}

async fn speak_http_1(
    stream: impl AsyncRead + AsyncWrite + Unpin,
    line: &Arc<Line>,
    router: Router,
    stopping: &mut Stopping,
) {
    let peer = line.new_peer();
    let service = service_fn(|request| answer(router.clone(), request, Arc::clone(&peer)));
    let mut http = http1::Builder::new();
    let most_bytes = MOST_HEADER_BYTES as usize;
    http.header_read_timeout(None).max_buf_size(most_bytes).max_header_size(most_bytes);
    let connection = http.serve_connection(TokioIo::new(stream), service);
    until_stopped(connection, stopping, http1::Connection::graceful_shutdown).await;
}

async fn speak_http_2(
    stream: impl AsyncRead + AsyncWrite + Unpin,
    line: &Arc<Line>,
    router: Router,
    stopping: &mut Stopping,
) {
    let service = service_fn(|mut request: Request<Incoming>| {
        if let Some(host) = request.uri().authority().and_then(|it| it.as_str().parse().ok()) {
            request.headers_mut().insert(header::HOST, host);
        }
        let peer = line.new_peer();
        let reply = answer(router.clone(), request.map(Drained::new), Arc::clone(&peer));
        let hold = move |frame: Frame<Bytes>| {
            frame.map_data(|bytes| Bytes::from_owner(Unsent { bytes, _peer: Arc::clone(&peer) }))
        };
        async move { reply.await.map(|reply| reply.map(|body| body.map_frame(hold))) }
    });
    let connection = http2::Builder::new(TokioExecutor::new())
        .max_header_list_size(MOST_HEADER_BYTES)
        .max_concurrent_streams(MOST_REQUESTS_AT_ONCE)
        .initial_stream_window_size(REQUEST_WINDOW)
        .initial_connection_window_size(CONNECTION_WINDOW)
        .serve_connection(TokioIo::new(stream), service);
    until_stopped(connection, stopping, http2::Connection::graceful_shutdown).await;
}

/// HTTP/2 buffers a reply whole. Its client is awaited until it has taken the last of that.
struct Unsent {
    bytes: Bytes,
    _peer: Arc<Peer>,
}

impl AsRef<[u8]> for Unsent {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

fn answer(
    router: Router,
    mut request: Request<impl HttpBody<Data = Bytes, Error = hyper::Error> + Send + 'static>,
    peer: Arc<Peer>,
) -> impl Future<Output = Result<Response, Infallible>> {
    peer.is_now_served();
    request.extensions_mut().insert(Arc::clone(&peer));
    let reply = TowerToHyperService::new(router).call(request);
    async move {
        let reply = reply.await;
        peer.is_now_awaited();
        reply
    }
}

/// An error of the connection is the client's: it left, or did not speak HTTP.
async fn until_stopped<Connection: Future>(
    connection: Connection,
    stopping: &mut Stopping,
    wind_down: fn(Pin<&mut Connection>),
) {
    let mut connection = pin!(connection);
    tokio::select! {
        // A request that has arrived is read before the connection counts as idle.
        biased;
        _ = &mut connection => return,
        _ = stopping.changed() => wind_down(connection.as_mut()),
    }
    connection.await;
    // What follows must not wait for a stop that has come already.
    stopping.mark_changed();
}
