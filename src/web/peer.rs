//! Who is waiting for whom on a connection, by which a slow or idle one is known.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use super::lock::locked;

const PATIENCE_AFTER_A_STREAM: Duration = Duration::from_millis(500);

/// A connection. With HTTP/1 it has one `Peer` throughout, and with HTTP/2 one for each request.
pub struct Line {
    address: IpAddr,
    states: Mutex<Vec<Weak<Mutex<State>>>>,
    last_active: Mutex<Instant>,
}

/// The other end of a request.
pub struct Peer {
    pub address: IpAddr,
    state: Arc<Mutex<State>>,
    line: Arc<Line>,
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
}

impl Drop for Peer {
    fn drop(&mut self) {
        *locked(&self.line.last_active) = Instant::now();
    }
}

impl State {
    fn awaited_for(self) -> Option<Duration> {
        match self {
            Self::Served | Self::Watching => None,
            Self::AwaitedSince(since) => Some(since.elapsed()),
            Self::DismissedAt(end) if end.elapsed() > PATIENCE_AFTER_A_STREAM => {
                Some(Duration::MAX)
            }
            Self::DismissedAt(end) => Some(end.elapsed()),
        }
    }
}

impl Line {
    pub fn to(address: IpAddr) -> Arc<Self> {
        let last_active = Mutex::new(Instant::now());
        Arc::new(Self { address: address.to_canonical(), states: Mutex::default(), last_active })
    }

    pub fn new_peer(self: &Arc<Self>) -> Arc<Peer> {
        let state = Arc::new(Mutex::new(State::AwaitedSince(Instant::now())));
        let mut states = locked(&self.states);
        states.retain(|state| state.strong_count() > 0);
        states.push(Arc::downgrade(&state));
        Arc::new(Peer { address: self.address, state, line: Arc::clone(self) })
    }

    fn states(&self) -> Vec<State> {
        locked(&self.states).iter().filter_map(Weak::upgrade).map(|it| *locked(&it)).collect()
    }

    pub fn is_watching(&self) -> bool {
        self.states().contains(&State::Watching)
    }

    /// The longest wait of any request, so that one which is served does not excuse the others.
    pub fn awaited_for(&self) -> Option<Duration> {
        match self.states().as_slice() {
            [] => Some(locked(&self.last_active).elapsed()),
            states => states.iter().filter_map(|state| state.awaited_for()).max(),
        }
    }

    pub fn count_awaited(&self) -> usize {
        self.states().into_iter().filter_map(State::awaited_for).count()
    }
}
