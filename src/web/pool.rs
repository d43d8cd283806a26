//! A few threads behind a bounded queue, in which everyone who waits gets a turn in rotation.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tokio::sync::oneshot;

use super::room::{Hold, Room, Size};
use super::turns::Turns;
use crate::catalogue::Language;
use crate::error::{Attempt, Result, crashed};

/// Each thread has a `Tool` of its own, such as a connection to the club.
pub struct Pool<Tool> {
    room: Room,
    turns: Arc<Turns<Job<Tool>>>,
    threads: Vec<JoinHandle<()>>,
}

type Job<Tool> = Box<dyn FnOnce(&Tool) + Send>;

/// A place in the queue, which can be secured before doing what would be a pity to waste.
pub struct Place<'a, Tool> {
    pool: &'a Pool<Tool>,
    hold: Hold,
}

/// Leaves the other half to the rest of the server.
pub fn half_the_cores() -> usize {
    thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).clamp(1, 4))
}

pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> Result<JoinHandle<()>> {
    thread::Builder::new().name(name.to_owned()).spawn(work).or_say(|| msg!(cannot_start_a_thread))
}

impl<Tool: Send + 'static> Pool<Tool> {
    pub fn start(size: Size, threads: usize, make_tool: impl Fn() -> Result<Tool>) -> Result<Self> {
        let mut pool = Self { room: Room::new(size), turns: Arc::default(), threads: Vec::new() };
        for _ in 0..threads {
            let (tool, turns) = (make_tool()?, Arc::clone(&pool.turns));
            pool.threads.push(spawn(&format!("{:?}", size.queue), move || {
                while let Some((_, job)) = turns.next_within(Duration::MAX) {
                    // A panic drops the job's reply, which tells whoever waits for it.
                    let _ = catch_unwind(AssertUnwindSafe(|| job(&tool)));
                }
            })?);
        }
        Ok(pool)
    }

    pub fn reserve(&self, who: &str) -> Result<Place<'_, Tool>> {
        Ok(Place { pool: self, hold: self.room.hold(who)? })
    }
}

impl<Tool> Place<'_, Tool> {
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce(&Tool) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let Self { pool, hold } = self;
        let (who, language) = (Arc::clone(&hold.who), Language::current());
        let (reply, outcome) = oneshot::channel();
        let job: Job<Tool> = Box::new(move |tool| {
            if !reply.is_closed() {
                let outcome = language.speak(|| work(tool));
                drop(hold);
                let _ = reply.send(outcome);
            }
        });
        pool.turns.join(who, job);
        outcome.await.map_err(|_| crashed())?
    }
}

impl<Tool> Drop for Pool<Tool> {
    fn drop(&mut self) {
        self.turns.close();
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}
