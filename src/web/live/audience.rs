//! Those who are watching, each with a short queue of their own.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use axum::body::Bytes;
use tokio::sync::mpsc;

use super::wire::Batch;
use crate::club::MemberId;
use crate::club::login::Token;
use crate::club::time::Timestamp;
use crate::error::Result;
use crate::service::live::{Changes, Position, Pulse, Watcher};
use crate::web::connections::FILES_FOR_REQUESTS;
use crate::web::lock::locked;
use crate::web::peer::Peer;
use crate::web::room::Queue;

const MOST_STREAMS: u64 = 4000;
/// Whoever is this many batches behind is cut off, and resumes when they can.
const LONGEST_QUEUE: usize = 32;

/// Some events, and how far they bring whoever gets them. A ping is for anyone, however far they are.
pub type Part = (Option<Position>, Bytes);

pub struct Audience {
    room: Mutex<Room>,
    arrival: Condvar,
    most: usize,
}

#[derive(Default)]
struct Room {
    /// By their tickets, so the oldest first.
    seats: BTreeMap<u64, Seat>,
    streams_of: HashMap<MemberId, usize>,
    last_ticket: u64,
    /// From where the first to come into an empty room must be told.
    start: Option<Pulse>,
    is_closed: bool,
}

struct Seat {
    watcher: Watcher,
    queue: mpsc::Sender<Part>,
    peer: Arc<Peer>,
}

/// A client that has stopped reading would never come to its stream's end.
impl Drop for Seat {
    fn drop(&mut self) {
        self.peer.has_no_more_events();
    }
}

impl Room {
    fn dismiss(&mut self, ticket: u64) {
        let Some(member) = self.seats.remove(&ticket).map(|seat| seat.watcher.member) else {
            return;
        };
        match self.streams_of.get_mut(&member) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(self.streams_of.remove(&member)),
        }
    }

    /// `tell` gives whether that stream goes on.
    fn go_round(&mut self, mut tell: impl FnMut(&Seat) -> bool) {
        let ended = self.seats.iter().filter(|(_, seat)| !tell(seat)).map(|(ticket, _)| *ticket);
        Vec::from_iter(ended).into_iter().for_each(|ticket| self.dismiss(ticket));
    }

    /// The oldest stream of the member who has most, so that nobody can keep the others out.
    fn least_needed(&self, newcomer: MemberId) -> Option<u64> {
        let (&member, _) = (self.streams_of.iter())
            .map(|(member, count)| (member, count + usize::from(*member == newcomer)))
            .filter(|(_, count)| *count > 1)
            .max_by_key(|(_, count)| *count)?;
        self.seats.iter().find(|(_, seat)| seat.watcher.member == member).map(|(ticket, _)| *ticket)
    }
}

impl Audience {
    /// Streams get only the open files that requests do not need.
    pub fn new() -> Self {
        let wanted = FILES_FOR_REQUESTS + MOST_STREAMS;
        let allowed = rlimit::increase_nofile_limit(wanted).unwrap_or(1024).min(wanted);
        let most = allowed.saturating_sub(FILES_FOR_REQUESTS) as usize;
        Self { room: Mutex::default(), arrival: Condvar::new(), most }
    }

    /// Gives a ticket to leave with.
    pub fn admit(&self, watcher: Watcher, peer: Arc<Peer>) -> Result<(u64, mpsc::Receiver<Part>)> {
        let mut room = locked(&self.room);
        if room.seats.len() >= self.most
            && let Some(ticket) = room.least_needed(watcher.member)
        {
            room.dismiss(ticket);
        }
        if room.is_closed || room.seats.len() >= self.most {
            return Err(Queue::Streams.full());
        }
        let (queue, parts) = mpsc::channel(LONGEST_QUEUE);
        room.last_ticket += 1;
        let ticket = room.last_ticket;
        room.start.get_or_insert(watcher.pulse);
        *room.streams_of.entry(watcher.member).or_default() += 1;
        peer.is_now_watching();
        room.seats.insert(ticket, Seat { watcher, queue, peer });
        if room.seats.len() == 1 {
            self.arrival.notify_one();
        }
        Ok((ticket, parts))
    }

    pub fn dismiss(&self, ticket: u64) {
        locked(&self.room).dismiss(ticket);
    }

    /// Ends every stream, and admits no more.
    pub fn close(&self) {
        let mut room = locked(&self.room);
        room.is_closed = true;
        room.go_round(|_| false);
        self.arrival.notify_one();
    }

    /// Waits out the pause, and for as long as nobody is watching. Gives the pulse from which to
    /// tell, which is `told` unless the room was empty, or `None` once it is closed.
    pub(super) fn await_a_turn(&self, told: Option<Pulse>, pause: Duration) -> Option<Pulse> {
        let waited = self.arrival.wait_timeout_while(locked(&self.room), pause, |it| !it.is_closed);
        let mut room = waited.unwrap_or_else(PoisonError::into_inner).0;
        let told = told.filter(|_| !room.seats.is_empty());
        if room.seats.is_empty() {
            room.start = None;
        }
        let waited = self.arrival.wait_while(room, |it| it.seats.is_empty() && !it.is_closed);
        let room = waited.unwrap_or_else(PoisonError::into_inner);
        told.or(room.start).filter(|_| !room.is_closed)
    }

    pub(super) fn is_watching(&self, member: MemberId) -> bool {
        locked(&self.room).streams_of.contains_key(&member)
    }

    pub(super) fn logins(&self) -> Vec<(u64, Token)> {
        let room = locked(&self.room);
        room.seats.iter().map(|(ticket, seat)| (*ticket, seat.watcher.token.clone())).collect()
    }

    /// Gives whether there was anything for everyone.
    pub(super) fn tell(&self, changes: &Changes, now: Timestamp) -> bool {
        let position = changes.pulse.position;
        let shared = Batch::default().and_shared(changes).ended(Some(position));
        if shared.is_some() || !changes.personal.is_empty() {
            self.send(Some(position), now, |member| {
                let own = Batch::default().and_personal(changes.personal.get(&member));
                [own.ended(shared.is_none().then_some(position)), shared.clone()]
            });
        }
        shared.is_some()
    }

    pub(super) fn ping(&self, position: Position, now: Timestamp) {
        let ping = Batch::ping().ended(Some(position));
        self.send(None, now, |_| [ping.clone(), None]);
    }

    fn send(
        &self,
        to: Option<Position>,
        now: Timestamp,
        parts: impl Fn(MemberId) -> [Option<Bytes>; 2],
    ) {
        locked(&self.room).go_round(|Seat { watcher, queue, .. }| {
            let mut parts = parts(watcher.member).into_iter().flatten();
            now < watcher.login_ends && parts.all(|part| queue.try_send((to, part)).is_ok())
        });
    }
}
