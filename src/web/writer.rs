//! The one thread that writes. Requests that wait at the same time share one commit.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::failure::{busy, crashed};
use super::pool;
use crate::error::{Error, Result};
use crate::service::Club;

const MOST_WAITING: usize = 1024;
/// A group takes no more requests after this long, so that its first is answered soon.
const LONGEST_GROUP: Duration = Duration::from_millis(10);
/// Waiting for it after every group would slow all writes while, say, a backup is made.
const PAUSE_FOR_A_LONG_READ: Duration = Duration::from_secs(1);

pub struct Writer {
    /// Both are `None` only while it is dropped.
    queue: Option<SyncSender<Box<dyn Job>>>,
    thread: Option<JoinHandle<()>>,
}

trait Job: Send {
    /// Keeps the outcome, in place of any earlier one.
    fn attempt(&mut self, club: &Club);
    fn fail(&mut self, error: &Error);
    fn answer(self: Box<Self>);
}

struct Request<T, Work> {
    work: Work,
    outcome: Option<Result<T>>,
    reply: oneshot::Sender<Result<T>>,
}

impl<T: Send, Work: Fn(&Club) -> Result<T> + Send> Job for Request<T, Work> {
    fn attempt(&mut self, club: &Club) {
        self.outcome = catch_unwind(AssertUnwindSafe(|| (self.work)(club))).ok();
    }

    fn fail(&mut self, error: &Error) {
        self.outcome = Some(Err(error.clone()));
    }

    fn answer(self: Box<Self>) {
        let _ = self.reply.send(self.outcome.unwrap_or_else(|| Err(crashed())));
    }
}

impl Writer {
    pub fn start(mut club: Club) -> Result<Self> {
        let (queue, waiting) = mpsc::sync_channel(MOST_WAITING);
        club.expect_many_writes()?;
        let thread = pool::spawn("writer", move || {
            let mut next_look_at_log = Instant::now();
            while let Ok(first) = waiting.recv() {
                write_group(&club, first, &waiting);
                if Instant::now() >= next_look_at_log && !club.keep_log_short() {
                    next_look_at_log = Instant::now() + PAUSE_FOR_A_LONG_READ;
                }
            }
        })?;
        Ok(Self { queue: Some(queue), thread: Some(thread) })
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl Fn(&Club) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, outcome) = oneshot::channel();
        let job = Box::new(Request { work, outcome: None, reply });
        self.queue
            .as_ref()
            .and_then(|queue| queue.try_send(job).ok())
            .ok_or_else(|| busy("changes"))?;
        outcome.await.map_err(|_| crashed())?
    }
}

fn write_group(club: &Club, first: Box<dyn Job>, waiting: &Receiver<Box<dyn Job>>) {
    let mut group = vec![first];
    let mut has_begun = false;
    let committed = club.together(|| {
        has_begun = true;
        let started = Instant::now();
        while let Some(newest) = group.last_mut() {
            newest.attempt(club);
            if !club.is_still_together() {
                return Err(crashed());
            }
            match (started.elapsed() < LONGEST_GROUP).then(|| waiting.try_recv()) {
                Some(Ok(next)) => group.push(next),
                _ => break,
            }
        }
        Ok(())
    });
    match committed {
        Ok(()) => {}
        // Nothing of the group was kept. Alone, each request meets only its own fault.
        Err(_) if has_begun => group.iter_mut().for_each(|job| job.attempt(club)),
        // Another program holds the lock, and those in line would each wait as long again.
        Err(error) => {
            group.extend(waiting.try_iter().take(MOST_WAITING));
            group.iter_mut().for_each(|job| job.fail(&error));
        }
    }
    group.into_iter().for_each(Job::answer);
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.queue = None;
        drop(self.thread.take().map(JoinHandle::join));
    }
}
