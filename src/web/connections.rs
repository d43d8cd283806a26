//! Accepting connections, dropping those that only take up room, and stopping in good order.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::watch;
use tokio::task::{self, AbortHandle, JoinSet};
use tokio::time;

use super::lock::locked;
use crate::error::{Attempt, Code, Error, Result};

/// With the database's files, this stays under the usual limit of 1,024 open files.
const MOST_CONNECTIONS: usize = 900;
/// Those connections, and the club's own files.
pub const FILES_FOR_REQUESTS: u64 = MOST_CONNECTIONS as u64 + 80;
const MOST_HEADER_BYTES: usize = 32 << 10;
/// For a client to send a request's head, to send its body, or to take a reply and ask again.
const PATIENCE: Duration = Duration::from_secs(30);
const PATIENCE_WHEN_STOPPING: Duration = Duration::from_secs(5);
const PATIENCE_AFTER_THE_END: Duration = Duration::from_secs(2);
const PATIENCE_AFTER_A_STREAM: Duration = Duration::from_millis(500);
const ROUND_OF_CHECKS: Duration = Duration::from_millis(500);

/// The other end of a connection.
pub struct Peer {
    pub address: IpAddr,
    state: Mutex<State>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// The server is at work for it.
    Served,
    AwaitedSince(Instant),
    /// It is not idle, and takes no room from requests.
    Watching,
    /// Its stream has ended, and it only has to take the rest.
    DismissedAt(Instant),
}

impl Peer {
    pub fn is_now_awaited(&self) {
        let mut state = locked(&self.state);
        if matches!(*state, State::Served | State::AwaitedSince(_)) {
            *state = State::AwaitedSince(Instant::now());
        }
    }

    pub fn is_now_served(&self) {
        *locked(&self.state) = State::Served;
    }

    pub fn is_now_watching(&self) {
        *locked(&self.state) = State::Watching;
    }

    pub fn has_no_more_events(&self) {
        *locked(&self.state) = State::DismissedAt(Instant::now());
    }

    fn is_watching(&self) -> bool {
        *locked(&self.state) == State::Watching
    }

    fn awaited_for(&self) -> Option<Duration> {
        match *locked(&self.state) {
            State::Served | State::Watching => None,
            State::AwaitedSince(since) => Some(since.elapsed()),
            State::DismissedAt(end) if end.elapsed() > PATIENCE_AFTER_A_STREAM => {
                Some(Duration::MAX)
            }
            State::DismissedAt(end) => Some(end.elapsed()),
        }
    }
}

pub fn listen(address: SocketAddr) -> Result<TcpListener> {
    let attempt = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would let a second server take the same port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(1024)
    };
    attempt().map_err(|error: io::Error| {
        let hint = match error.kind() {
            ErrorKind::AddrInUse => msg!(port_in_use),
            ErrorKind::PermissionDenied => msg!(port_reserved),
            _ => msg!(address_not_ours),
        };
        let (address, cause) = (address.to_string(), error.to_string());
        Error::new(Code::Io, msg!(cannot_listen, address, cause)).hint(hint)
    })
}

/// Ctrl-C or SIGTERM, from the moment that this is made.
pub struct StopSignal {
    #[cfg(unix)]
    signals: [tokio::signal::unix::Signal; 2],
    #[cfg(windows)]
    signals: (tokio::signal::windows::CtrlC, tokio::signal::windows::CtrlClose),
}

impl StopSignal {
    pub fn catch() -> Result<Self> {
        let catch = || -> io::Result<_> {
            #[cfg(unix)]
            let signals = {
                use tokio::signal::unix::{SignalKind, signal};
                [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
            };
            #[cfg(windows)]
            let signals =
                (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
            Ok(Self { signals })
        };
        catch().or_say(|| msg!(cannot_catch_ctrl_c))
    }

    async fn arrives(&mut self) {
        #[cfg(unix)]
        let [interrupt, terminate] = &mut self.signals;
        #[cfg(windows)]
        let (interrupt, terminate) = &mut self.signals;
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }
}

#[derive(Default)]
struct Connections {
    tasks: JoinSet<()>,
    peers: HashMap<task::Id, (Arc<Peer>, AbortHandle)>,
}

impl Connections {
    /// Whether there is room for one more, if need be by dropping the one awaited longest.
    fn make_room(&mut self) -> bool {
        let requests = self.peers.values().filter(|(peer, _)| !peer.is_watching());
        self.peers.len() < MOST_CONNECTIONS
            || requests.count() < MOST_CONNECTIONS
            || self.drop_longest_awaited()
    }

    fn drop_longest_awaited(&mut self) -> bool {
        let waits =
            self.peers.iter().filter_map(|(id, (peer, _))| Some((peer.awaited_for()?, *id)));
        let longest =
            waits.max_by_key(|(wait, _)| *wait).and_then(|(_, id)| self.peers.remove(&id));
        longest.map(|(_, task)| task.abort()).is_some()
    }

    fn drop_those_awaited_for(&self, patience: Duration) {
        let slow = self.peers.values().filter(|(peer, _)| peer.awaited_for() > Some(patience));
        slow.for_each(|(_, task)| task.abort());
    }

    /// `None` when there is none left to end.
    async fn one_ends(&mut self) -> Option<()> {
        let ended = self.tasks.join_next_with_id().await?;
        self.peers.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
        Some(())
    }
}

/// `end_streams` is called when it is time to stop.
pub async fn serve(
    listener: TcpListener,
    router: Router,
    mut stop: StopSignal,
    end_streams: impl FnOnce(),
) {
    let (announce_stop, stopping) = watch::channel(());
    let mut open = Connections::default();
    let mut checks = time::interval(ROUND_OF_CHECKS);
    loop {
        tokio::select! {
            () = stop.arrives() => break,
            Some(()) = open.one_ends() => {}
            _ = checks.tick() => open.drop_those_awaited_for(PATIENCE),
            accepted = listener.accept() => match accepted {
                Ok((stream, address)) if open.make_room() => {
                    let state = Mutex::new(State::AwaitedSince(Instant::now()));
                    let peer = Arc::new(Peer { address: address.ip().to_canonical(), state });
                    let task = open.tasks.spawn(converse(stream, Arc::clone(&peer), router.clone(), stopping.clone()));
                    open.peers.insert(task.id(), (peer, task));
                }
                Ok(_) => tracing::warn!("a connection is refused, because all {MOST_CONNECTIONS} are busy"),
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
                // Most likely the system allows fewer open files than there may be connections.
                Err(error) => {
                    tracing::warn!("cannot accept a connection: {error}");
                    open.drop_longest_awaited();
                    time::sleep(Duration::from_millis(5)).await;
                }
            }
        }
    }
    drop(listener);
    tracing::info!("stopping once the requests in flight are answered");
    announce_stop.send_replace(());
    end_streams();
    loop {
        tokio::select! {
            () = stop.arrives() => break,
            ended = open.one_ends() => if ended.is_none() { break },
            _ = checks.tick() => open.drop_those_awaited_for(PATIENCE_WHEN_STOPPING),
        }
    }
}

async fn converse(
    mut stream: TcpStream,
    peer: Arc<Peer>,
    router: Router,
    mut stopping: watch::Receiver<()>,
) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        let peer = Arc::clone(&peer);
        peer.is_now_served();
        request.extensions_mut().insert(Arc::clone(&peer));
        let reply = router.call(request);
        async move {
            let reply = reply.await;
            peer.is_now_awaited();
            reply
        }
    });
    let mut http = http1::Builder::new();
    http.header_read_timeout(None).max_buf_size(MOST_HEADER_BYTES);
    {
        let mut connection = pin!(http.serve_connection(TokioIo::new(&mut stream), service));
        // An error here is the client's: it left, or did not speak HTTP.
        tokio::select! {
            // A request that has arrived is read before the connection counts as idle.
            biased;
            _ = &mut connection => {}
            _ = stopping.changed() => {
                connection.as_mut().graceful_shutdown();
                return drop(connection.await);
            }
        }
    }
    let _ = time::timeout(PATIENCE_AFTER_THE_END, discard_the_rest(&stream)).await;
}

/// Closing with bytes unread resets the connection, and the client would miss why it was refused.
async fn discard_the_rest(stream: &TcpStream) {
    let mut bytes = vec![0; 16 << 10];
    while stream.readable().await.is_ok() {
        match stream.try_read(&mut bytes) {
            Ok(1..) => task::yield_now().await,
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            _ => break,
        }
    }
}
