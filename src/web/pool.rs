//! A few threads behind a bounded queue, in which everyone who waits gets a turn in rotation.

use std::collections::{HashMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use anyhow::Context;
use tokio::sync::oneshot;

use super::app::locked;
use super::failure::{busy, crashed};
use crate::error::{Code, Error, Result};

/// How many jobs may be waiting or running.
#[derive(Clone, Copy)]
pub struct Room {
    pub for_all: usize,
    pub for_one: usize,
}

/// Each thread has a `Tool` of its own, such as a connection to the club.
pub struct Pool<Tool> {
    /// What the jobs are, in the plural.
    name: &'static str,
    room: Room,
    held: Arc<Mutex<Held>>,
    queue: Arc<(Mutex<Queue<Tool>>, Condvar)>,
    threads: Vec<JoinHandle<()>>,
}

type Job<Tool> = Box<dyn FnOnce(&Tool) + Send>;

struct Queue<Tool> {
    turns: VecDeque<(Arc<str>, VecDeque<Job<Tool>>)>,
    is_closed: bool,
}

#[derive(Default)]
struct Held {
    by_all: usize,
    by_each: HashMap<Arc<str>, usize>,
}

/// Lasts until its job has ended, even if whoever asked has gone.
struct Hold {
    who: Arc<str>,
    held: Arc<Mutex<Held>>,
}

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
    Ok(thread::Builder::new().name(name.to_owned()).spawn(work).context("Cannot start a thread")?)
}

impl<Tool: Send + 'static> Pool<Tool> {
    pub fn start(
        name: &'static str,
        room: Room,
        threads: usize,
        make_tool: impl Fn() -> Result<Tool>,
    ) -> Result<Self> {
        let queue = Mutex::new(Queue { turns: VecDeque::new(), is_closed: false });
        let queue = Arc::new((queue, Condvar::new()));
        let mut pool = Self { name, room, held: Arc::default(), queue, threads: Vec::new() };
        for _ in 0..threads {
            let (tool, queue) = (make_tool()?, Arc::clone(&pool.queue));
            pool.threads.push(spawn(name, move || {
                while let Some(job) = next_job(&queue) {
                    // A panic drops the job's reply, which tells whoever waits for it.
                    let _ = catch_unwind(AssertUnwindSafe(|| job(&tool)));
                }
            })?);
        }
        Ok(pool)
    }

    pub fn reserve(&self, who: &str) -> Result<Place<'_, Tool>> {
        let mut held = locked(&self.held);
        if held.by_each.get(who).is_some_and(|count| *count >= self.room.for_one) {
            return Err(Error::new(
                Code::TooManyAttempts,
                format!("Too many of your {} are under way at once.", self.name),
            )
            .hint("Let them finish, then try again."));
        }
        if held.by_all >= self.room.for_all {
            return Err(busy(self.name));
        }
        let who = Arc::<str>::from(who);
        held.by_all += 1;
        *held.by_each.entry(Arc::clone(&who)).or_default() += 1;
        Ok(Place { pool: self, hold: Hold { who, held: Arc::clone(&self.held) } })
    }
}

fn next_job<Tool>((queue, arrival): &(Mutex<Queue<Tool>>, Condvar)) -> Option<Job<Tool>> {
    let mut queue = arrival
        .wait_while(locked(queue), |queue| queue.turns.is_empty() && !queue.is_closed)
        .unwrap_or_else(PoisonError::into_inner);
    let (who, mut jobs) = queue.turns.pop_front()?;
    let job = jobs.pop_front();
    if !jobs.is_empty() {
        queue.turns.push_back((who, jobs));
    }
    job
}

impl<Tool> Place<'_, Tool> {
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce(&Tool) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let Self { pool, hold } = self;
        let who = Arc::clone(&hold.who);
        let (reply, outcome) = oneshot::channel();
        let job: Job<Tool> = Box::new(move |tool| {
            if !reply.is_closed() {
                let outcome = work(tool);
                drop(hold);
                let _ = reply.send(outcome);
            }
        });
        {
            let turns = &mut locked(&pool.queue.0).turns;
            match turns.iter_mut().find(|(other, _)| *other == who) {
                Some((_, jobs)) => jobs.push_back(job),
                None => turns.push_back((who, VecDeque::from([job]))),
            }
        }
        pool.queue.1.notify_one();
        outcome.await.map_err(|_| crashed())?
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

impl<Tool> Drop for Pool<Tool> {
    fn drop(&mut self) {
        locked(&self.queue.0).is_closed = true;
        self.queue.1.notify_all();
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}
