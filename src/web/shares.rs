//! Each member's share of the readers, and of the memory that replies take until they are sent.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::Bytes;
use serde::Serialize;
use tokio::sync::{self, OwnedMutexGuard, watch};

use super::lock::locked;
use super::reply::Json;
use super::room::Queue;
use super::turns::Who;
use crate::club::login::Token;
use crate::error::Result;

const MOST_LOGINS_REMEMBERED: usize = 50_000;
/// Past this, a member's next request waits until they have taken their replies.
const UNSENT_FOR_ONE: usize = 4 << 20;
const PATIENCE: Duration = Duration::from_secs(30);
/// The connections cannot hold enough of these to matter.
const SMALL_REPLY: usize = 32 << 10;
/// Larger replies may not fill all the room, so that they cannot crowd out ordinary ones.
const ORDINARY_REPLY: usize = 1 << 20;
const UNSENT_FOR_LARGE: usize = 32 << 20;
const UNSENT_FOR_ALL: usize = 64 << 20;

#[derive(Default)]
pub struct Shares {
    known: Mutex<Known>,
    unsent: Arc<AtomicUsize>,
    encoding: Arc<Mutex<()>>,
}

/// A token stands for one member for good. Whether it is still valid is each use case's to check.
#[derive(Default)]
struct Known {
    by_token: HashMap<[u8; 32], Arc<Share>>,
    by_member: HashMap<Who, Arc<Share>>,
}

pub struct Share {
    pub who: Who,
    reading: Arc<sync::Mutex<()>>,
    unsent: watch::Sender<usize>,
    unsent_by_all: Arc<AtomicUsize>,
    /// Held by the one reader that is encoding a large reply.
    encoding: Arc<Mutex<()>>,
}

/// A reply's bytes, which count until the connection lets go of them.
struct Unsent {
    bytes: Bytes,
    share: Arc<Share>,
}

impl Shares {
    pub fn of(&self, token: &Token) -> Option<Arc<Share>> {
        locked(&self.known).by_token.get(&token.hash()).cloned()
    }

    /// Only for a token that was just found to be `member`'s.
    pub fn remember(&self, token: &Token, member: &str) -> Arc<Share> {
        let mut known = locked(&self.known);
        if known.by_token.len().max(known.by_member.len()) >= MOST_LOGINS_REMEMBERED {
            *known = Known::default();
        }
        let share = known.by_member.entry(member.into()).or_insert_with(|| self.apart(member));
        let share = Arc::clone(share);
        known.by_token.insert(token.hash(), Arc::clone(&share));
        share
    }

    pub fn forget(&self, token: &Token) {
        locked(&self.known).by_token.remove(&token.hash());
    }

    /// A share that no other request uses.
    pub fn apart(&self, who: &str) -> Arc<Share> {
        Arc::new(Share {
            who: who.into(),
            reading: Arc::default(),
            unsent: watch::Sender::new(0),
            unsent_by_all: Arc::clone(&self.unsent),
            encoding: Arc::clone(&self.encoding),
        })
    }
}

impl Share {
    /// Waits while the member has left too many bytes untaken.
    pub async fn room_for_a_reply(&self) -> Result<()> {
        if *self.unsent.borrow() < UNSENT_FOR_ONE {
            return Ok(());
        }
        let mut unsent = self.unsent.subscribe();
        let room = tokio::time::timeout(PATIENCE, unsent.wait_for(|bytes| *bytes < UNSENT_FOR_ONE));
        room.await.map(drop).map_err(|_| Queue::Replies.too_many_of_yours())
    }

    /// A member reads one thing at a time, so nobody takes all the readers.
    pub async fn turn_to_read(&self) -> Result<OwnedMutexGuard<()>> {
        let turn = async {
            let turn = Arc::clone(&self.reading).lock_owned().await;
            self.room_for_a_reply().await.map(|()| turn)
        };
        tokio::time::timeout(PATIENCE, turn)
            .await
            .map_err(|_| Queue::Requests.too_many_of_yours())?
    }

    /// For the reply to a change, which must go out whatever its size.
    pub fn count(self: &Arc<Self>, bytes: Bytes) -> Bytes {
        if bytes.len() <= SMALL_REPLY {
            return bytes;
        }
        self.unsent_by_all.fetch_add(bytes.len(), Ordering::Relaxed);
        self.unsent.send_modify(|unsent| *unsent += bytes.len());
        Bytes::from_owner(Unsent { bytes, share: Arc::clone(self) })
    }

    /// For the reply to a read, which is refused while the server holds too many others.
    pub fn admit(self: &Arc<Self>, bytes: Bytes) -> Result<Bytes> {
        let room = if bytes.len() > ORDINARY_REPLY { UNSENT_FOR_LARGE } else { UNSENT_FOR_ALL };
        if bytes.len() > SMALL_REPLY {
            self.unsent_must_be_within(room)?;
        }
        Ok(self.count(bytes))
    }

    /// As `admit`, but large replies are encoded one at a time, and only while there is room.
    /// Otherwise every reader could hold tens of megabytes that will be refused.
    pub fn encode(self: &Arc<Self>, reply: &impl Serialize) -> Result<Json> {
        let mut _turn = None;
        let json = Json::asking_past(ORDINARY_REPLY, reply, &mut || {
            _turn = Some(locked(&self.encoding));
            self.unsent_must_be_within(UNSENT_FOR_LARGE)
        })?;
        self.admit(json.0).map(Json)
    }

    fn unsent_must_be_within(&self, room: usize) -> Result<()> {
        if self.unsent_by_all.load(Ordering::Relaxed) > room {
            return Err(Queue::LargeReplies.full());
        }
        Ok(())
    }
}

impl AsRef<[u8]> for Unsent {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Drop for Unsent {
    fn drop(&mut self) {
        self.share.unsent_by_all.fetch_sub(self.bytes.len(), Ordering::Relaxed);
        self.share.unsent.send_modify(|unsent| *unsent -= self.bytes.len());
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// A list of words of 1 KiB each, which counts those that were encoded.
    struct Words(usize, Cell<usize>);

    impl Serialize for Words {
        fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
            let words = (0..self.0).map(|_| "a".repeat(1021));
            to.collect_seq(words.inspect(|_| self.1.set(self.1.get() + 1)))
        }
    }

    #[test]
    fn a_large_reply_with_no_room_is_given_up_early_and_comes_whole_once_there_is_room() {
        let shares = Shares::default();
        let (ada, bo) = (shares.apart("ada"), shares.apart("bo"));
        let unread = ada.count(vec![0; UNSENT_FOR_LARGE + 1].into());
        let large = Words(3000, Cell::new(0));
        assert_eq!(bo.encode(&large).err(), Some(Queue::LargeReplies.full()));
        assert_eq!(large.1.get(), 1025);
        assert_eq!(bo.encode(&Words(100, Cell::new(0))).unwrap().0.len(), 100 * 1024 + 1);

        drop(unread);
        assert!(bo.encode(&large).unwrap().0 == serde_json::to_vec(&large).unwrap());
    }

    #[test]
    fn of_large_replies_made_at_once_only_those_that_fit_are_encoded_whole() {
        let shares = Shares::default();
        let words = UNSENT_FOR_LARGE / 1024 + 1;
        let encode = || {
            let large = Words(words, Cell::new(0));
            (shares.apart("ada").encode(&large), large.1.get())
        };
        let outcomes = std::thread::scope(|scope| {
            [(); 4].map(|()| scope.spawn(encode)).map(|reader| reader.join().unwrap())
        });
        let mut encoded = outcomes.each_ref().map(|(reply, words)| (reply.is_ok(), *words));
        encoded.sort_unstable();
        assert_eq!(encoded, [(false, 1025), (false, 1025), (false, 1025), (true, words)]);
    }
}
