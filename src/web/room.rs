//! How many jobs of one kind may be waiting or running, in all and for each who asks.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::lock::locked;
use super::turns::Who;
use crate::catalogue::Arg;
use crate::error::{Code, Error, Result};

/// What waits.
#[derive(Clone, Copy, Debug)]
pub enum Queue {
    Requests,
    Changes,
    Logins,
    Hints,
    Tournaments,
    Backups,
    Lists,
    Replies,
    LargeReplies,
    Streams,
}

impl Queue {
    pub fn full(self) -> Error {
        Error::new(Code::Busy, msg!(queue_full, queue = Arg::variant(self)))
            .hint(msg!(try_again_soon))
    }

    pub fn too_many_of_yours(self) -> Error {
        Error::new(Code::TooManyAttempts, msg!(too_many_of_yours, queue = Arg::variant(self)))
            .hint(msg!(let_them_finish))
    }
}

#[derive(Clone, Copy)]
pub struct Size {
    pub queue: Queue,
    pub for_all: usize,
    pub for_one: usize,
}

pub struct Room {
    size: Size,
    held: Arc<Mutex<Held>>,
}

#[derive(Default)]
struct Held {
    by_all: usize,
    by_each: HashMap<Who, usize>,
}

/// Lasts until its job has ended, even if whoever asked has gone.
pub struct Hold {
    pub who: Who,
    held: Arc<Mutex<Held>>,
}

impl Room {
    pub fn new(size: Size) -> Self {
        Self { size, held: Arc::default() }
    }

    pub fn hold(&self, who: &str) -> Result<Hold> {
        let mut held = locked(&self.held);
        if held.by_each.get(who).is_some_and(|count| *count >= self.size.for_one) {
            return Err(self.size.queue.too_many_of_yours());
        }
        if held.by_all >= self.size.for_all {
            return Err(self.size.queue.full());
        }
        let who = Who::from(who);
        held.by_all += 1;
        *held.by_each.entry(Arc::clone(&who)).or_default() += 1;
        Ok(Hold { who, held: Arc::clone(&self.held) })
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut held = locked(&self.held);
        held.by_all -= 1;
        match held.by_each.get_mut(&self.who) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(held.by_each.remove(&self.who)),
        }
    }
}
