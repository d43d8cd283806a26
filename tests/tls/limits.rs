//! The server's limits, over TLS and HTTP/2.

use std::io::Read;
use std::net::TcpStream;
use std::sync::Arc;
use std::time::Duration;

use axum::http::Request;
use h2::client::{ResponseFuture, SendRequest};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use crate::harness::{admin, says};
use crate::pebble::Site;

const PATIENCE: Duration = Duration::from_secs(90);

struct Connection {
    requests: SendRequest<axum::body::Bytes>,
    ended: JoinHandle<Result<(), h2::Error>>,
}

impl Connection {
    /// Each reply can run `window` bytes ahead of its reading.
    async fn to(site: &Site, window: u32) -> Self {
        let mut roots = rustls::RootCertStore::empty();
        roots.add(CertificateDer::from_pem_file(site.organiser.path("root.pem")).unwrap()).unwrap();
        #[allow(deprecated)]
        let ring = Arc::new(rustls::crypto::ring::default_provider());
        let config = rustls::ClientConfig::builder_with_provider(ring);
        let config = config.with_safe_default_protocol_versions().unwrap();
        let mut config = config.with_root_certificates(roots).with_no_client_auth();
        config.alpn_protocols = vec![b"h2".to_vec()];
        let socket = tokio::net::TcpStream::connect(("127.0.0.1", site.port)).await.unwrap();
        let connector = tokio_rustls::TlsConnector::from(Arc::new(config));
        let secure = connector.connect("localhost".try_into().unwrap(), socket).await.unwrap();
        let handshake = h2::client::Builder::new().initial_window_size(window).handshake(secure);
        let (requests, connection) = handshake.await.unwrap();
        Self { requests, ended: tokio::spawn(connection) }
    }

    /// A POST's body is left to the caller.
    async fn ask(&mut self, method: &str, path: &str, token: &str) -> Option<Asked> {
        let request = Request::builder().method(method).uri(format!("https://localhost{path}"));
        let request = request.header("authorization", format!("Bearer {token}"));
        let request = request.header("content-type", "application/json").body(()).unwrap();
        std::future::poll_fn(|context| self.requests.poll_ready(context)).await.ok()?;
        self.requests.send_request(request, method == "GET").ok()
    }

    async fn is_answered(&mut self) -> bool {
        let Some((reply, _)) = self.ask("GET", "/api/me", "").await else { return false };
        reply.await.is_ok()
    }

    /// Other requests on it must not keep it open.
    async fn is_closed_though_busy(&mut self) -> bool {
        let until_closed = async {
            while self.is_answered().await {
                sleep(Duration::from_millis(500)).await;
            }
        };
        timeout(PATIENCE, until_closed).await.is_ok()
    }
}

type Asked = (ResponseFuture, h2::SendStream<axum::body::Bytes>);

fn is_closed(mut socket: TcpStream) -> bool {
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    matches!(socket.read(&mut [0]), Ok(0))
}

#[test]
fn large_bodies_and_headers_are_refused() {
    let ada = admin();
    let site = Site::of(&ada);
    let _server = site.serve();
    ada.write("large", vec![b' '; 65 << 10]);
    ada.write("header", format!("x-filling: {}", "x".repeat(56 << 10)));
    ada.write("roster", format!("{{\"file\": \"TmFtZQpWaWMK\"{}}}", " ".repeat(2 << 20)));
    for version in ["--http2", "--http1.1"] {
        for length in ["", "-H 'transfer-encoding: chunked'"] {
            let reply = site.fetch(&format!("{version} {length} --json @large ~/api/login"));
            says(&reply, "limit_exceeded");
        }
        let status =
            |rest: &str| site.fetch(&format!("{version} -o /dev/null -w %{{http_code}} {rest}"));
        assert_eq!(status("-H @header ~/api/me"), "431");
        let upload = format!("--oauth2-bearer {} --json @roster ~/api/roster/preview", ada.token());
        assert_eq!(status(&upload), "200");
    }
}

#[tokio::test]
async fn the_slow_and_the_idle_are_closed_but_not_whoever_watches() {
    let ada = admin();
    let site = Site::of(&ada);
    let _server = site.serve();
    let mut watcher = Connection::to(&site, 1 << 16).await;
    let _events = watcher.ask("GET", "/api/events", &ada.token()).await.unwrap().0.await.unwrap();
    assert!(watcher.is_answered().await);

    let silent = [site.port, site.plain_port].map(|port| TcpStream::connect(("127.0.0.1", port)));
    let idle = Connection::to(&site, 1 << 16).await;
    let mut sender = Connection::to(&site, 1 << 16).await;
    let _unfinished = sender.ask("POST", "/api/login", "").await.unwrap();
    let mut reader = Connection::to(&site, 1 << 10).await;
    let _unread = reader.ask("GET", "/api/openapi.json", "").await.unwrap().0.await.unwrap();

    let closed = tokio::join!(sender.is_closed_though_busy(), reader.is_closed_though_busy());
    assert_eq!(closed, (true, true));
    assert!(timeout(PATIENCE, idle.ended).await.is_ok());
    assert_eq!(silent.map(|socket| is_closed(socket.unwrap())), [true; 2]);
    assert!(watcher.is_answered().await);
}

#[tokio::test]
async fn unfinished_requests_count_like_connections() {
    let site = Site::of(&admin());
    let _server = site.serve();
    let (mut crowded, mut unfinished) = (Vec::new(), Vec::new());
    for _ in 0..10 {
        let mut connection = Connection::to(&site, 1 << 16).await;
        for _ in 0..95 {
            unfinished.push(connection.ask("POST", "/api/login", "").await);
        }
        crowded.push(connection);
    }
    while !crowded.iter().any(|connection| connection.ended.is_finished()) {
        sleep(Duration::from_millis(20)).await;
    }
    // Had their time run out, they would all have gone.
    let mut open = 0;
    for connection in &mut crowded {
        open += usize::from(connection.is_answered().await);
    }
    assert_eq!(open, 9);
}

#[test]
fn handshakes_that_never_come_give_way_to_a_member() {
    assert!(rlimit::increase_nofile_limit(4096).unwrap() >= 2048, "too few files may be open");
    let site = Site::of(&admin());
    let server = site.serve();
    let connect = |_| TcpStream::connect(("127.0.0.1", site.port)).unwrap();
    let mut silent = Vec::from_iter((0..950).map(connect));
    says(&site.fetch("~/api/me"), "login_required");
    silent.iter().for_each(|socket| socket.set_nonblocking(true).unwrap());
    silent.retain_mut(|socket| socket.read(&mut [0]).is_err());
    assert!(silent.len() <= 900, "{} are open", silent.len());
    server.signal("TERM");
    server.ended();
}

#[tokio::test]
async fn a_request_in_flight_is_answered_before_the_server_stops() {
    let ada = admin();
    let site = Site::of(&ada);
    let server = site.serve();
    let mut connection = Connection::to(&site, 1 << 16).await;
    let (reply, mut body) = connection.ask("POST", "/api/vehicles", &ada.token()).await.unwrap();
    let _never_finished = connection.ask("POST", "/api/login", "").await.unwrap();
    assert!(connection.is_answered().await);
    server.signal("TERM");
    crate::server::wait_until(|| server.log().contains("stopping"));
    body.send_data(r#"{"kind": "taxi", "number": "T1"}"#.into(), true).unwrap();
    assert_eq!(reply.await.unwrap().status(), 200);
    server.ended();
    says(&ada.ok("vehicle list"), "T1");
}
