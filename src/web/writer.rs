//! The one thread that writes. Members take turns, and requests that wait together share one commit.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::pool;
use super::room::{Hold, Room, Size};
use super::turns::{Turns, Who};
use crate::catalogue::Language;
use crate::error::{Error, Result, crashed};
use crate::service::Club;

/// A group takes no more requests after this long, so that its first is answered soon.
const LONGEST_GROUP: Duration = Duration::from_millis(10);
/// After a request that outlasts a group, that member's next one joins none that others wait on.
const SLOWNESS_REMEMBERED: Duration = Duration::from_secs(10);
/// Waiting for it after every group would slow all writes while, say, a backup is made.
const PAUSE_FOR_A_LONG_READ: Duration = Duration::from_secs(1);
/// A file that is lost must be saved before the server is stopped, and not only at the next write.
const BETWEEN_LOOKS_AT_THE_FILES: Duration = Duration::from_millis(200);
/// The system's time-zone rules may be updated while the server runs, and booking may close.
const BETWEEN_LOOKS_AT_THE_CLOCK: Duration = Duration::from_secs(1);
/// For an erasure whose scrub a long read or a full disk held up.
const BETWEEN_TRIES_TO_SCRUB: Duration = Duration::from_secs(60);

pub struct Writer {
    room: Room,
    turns: Arc<Turns<Box<dyn Job>>>,
    /// `None` only while it is dropped.
    thread: Option<JoinHandle<()>>,
}

trait Job: Send {
    /// Keeps the outcome, in place of any earlier one.
    fn attempt(&mut self, club: &Club);
    fn fail(&mut self, error: &Error);
    fn answer(self: Box<Self>);
    /// Whether it must run outside any transaction, and so after the group that it ends.
    fn goes_alone(&self) -> bool;
}

struct Request<T, Work> {
    work: Work,
    outcome: Option<Result<T>>,
    reply: oneshot::Sender<Result<T>>,
    hold: Hold,
    goes_alone: bool,
}

impl<T: Send, Work: Fn(&Club) -> Result<T> + Send> Job for Request<T, Work> {
    fn attempt(&mut self, club: &Club) {
        self.outcome = catch_unwind(AssertUnwindSafe(|| (self.work)(club))).ok();
    }

    fn fail(&mut self, error: &Error) {
        self.outcome = Some(Err(error.clone()));
    }

    fn answer(self: Box<Self>) {
        drop(self.hold);
        let _ = self.reply.send(self.outcome.unwrap_or_else(|| Err(crashed())));
    }

    fn goes_alone(&self) -> bool {
        self.goes_alone
    }
}

impl Writer {
    pub fn start(size: Size, club: Club) -> Result<Self> {
        club.expect_many_writes()?;
        let turns = Arc::<Turns<_>>::default();
        let mut worker = Worker {
            club,
            turns: Arc::clone(&turns),
            slow_until: HashMap::new(),
            next_look_at_log: Instant::now(),
            next_look_at_clock: Instant::now(),
            next_look_for_a_scrub: Instant::now() + BETWEEN_TRIES_TO_SCRUB,
            has_lost_its_files: false,
        };
        let thread = pool::spawn("writer", move || {
            while !worker.turns.has_ended() {
                // A panic undoes the group and drops its replies, which tells whoever waits for them.
                let _ = catch_unwind(AssertUnwindSafe(|| worker.take_a_turn()));
            }
            worker.look_at_the_files();
        })?;
        Ok(Self { room: Room::new(size), turns, thread: Some(thread) })
    }

    pub async fn run<T: Send + 'static>(
        &self,
        who: &str,
        work: impl Fn(&Club) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let language = Language::current();
        self.enqueue(who, move |club| language.speak(|| work(club)), false).await
    }

    /// See `Club::scrub`.
    pub async fn scrub(&self, who: &str) -> Result<bool> {
        self.enqueue(who, Club::scrub, true).await
    }

    async fn enqueue<T: Send + 'static>(
        &self,
        who: &str,
        work: impl Fn(&Club) -> Result<T> + Send + 'static,
        goes_alone: bool,
    ) -> Result<T> {
        let (hold, (reply, outcome)) = (self.room.hold(who)?, oneshot::channel());
        let who = Arc::clone(&hold.who);
        self.turns.join(who, Box::new(Request { work, outcome: None, reply, hold, goes_alone }));
        outcome.await.map_err(|_| crashed())?
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.turns.close();
        drop(self.thread.take().map(JoinHandle::join));
    }
}

struct Worker {
    club: Club,
    turns: Arc<Turns<Box<dyn Job>>>,
    slow_until: HashMap<Who, Instant>,
    next_look_at_log: Instant,
    next_look_at_clock: Instant,
    next_look_for_a_scrub: Instant,
    has_lost_its_files: bool,
}

impl Worker {
    fn take_a_turn(&mut self) {
        self.follow_the_clock();
        self.finish_a_scrub();
        let Some((who, first)) = self.turns.next_within(BETWEEN_LOOKS_AT_THE_FILES) else {
            return self.look_at_the_files();
        };
        let mut group = vec![first];
        if self.write(who, &mut group).is_err() {
            self.look_at_the_files();
        }
        for mut job in group {
            if job.goes_alone() {
                job.attempt(&self.club);
            }
            job.answer();
        }
        if !self.has_lost_its_files
            && Instant::now() >= self.next_look_at_log
            && !self.club.keep_log_short()
        {
            self.next_look_at_log = Instant::now() + PAUSE_FOR_A_LONG_READ;
        }
    }

    fn follow_the_clock(&mut self) {
        if self.has_lost_its_files || Instant::now() < self.next_look_at_clock {
            return;
        }
        self.next_look_at_clock = Instant::now() + BETWEEN_LOOKS_AT_THE_CLOCK;
        // Whatever keeps the club from being written, each request reports.
        for news in self.club.follow_zone_rules().unwrap_or_default() {
            tracing::info!("{}", news.for_terminal());
        }
        let _ = self.club.catch_up();
    }

    fn finish_a_scrub(&mut self) {
        if !self.has_lost_its_files && Instant::now() >= self.next_look_for_a_scrub {
            if let Err(error) = self.club.scrub() {
                tracing::error!("{}", error.message.for_terminal());
            }
            self.next_look_for_a_scrub = Instant::now() + BETWEEN_TRIES_TO_SCRUB;
        }
    }

    fn look_at_the_files(&mut self) {
        if !self.has_lost_its_files
            && let Err(error) = self.club.must_hold_its_files()
        {
            self.has_lost_its_files = true;
            tracing::error!("{}", error.with_its_hint().for_terminal());
        }
    }

    /// Adds to `group` those who wait, and leaves each with its outcome.
    fn write(&mut self, mut who: Who, group: &mut Vec<Box<dyn Job>>) -> Result<()> {
        let Self { club, turns, slow_until, .. } = self;
        let (mut has_begun, mut is_shared) = (false, false);
        let committed = club.together(|| {
            has_begun = true;
            let group_started = Instant::now();
            slow_until.retain(|_, until| *until > group_started);
            while let Some(newest) = group.last_mut() {
                let started = Instant::now();
                if newest.goes_alone() {
                    break;
                }
                newest.attempt(club);
                if started.elapsed() > LONGEST_GROUP {
                    slow_until.insert(Arc::clone(&who), Instant::now() + SLOWNESS_REMEMBERED);
                } else {
                    slow_until.remove(&who);
                }
                if !club.is_still_together() {
                    return Err(crashed());
                }
                // A member's own requests may wait for each other.
                let may_join = |next: &Who| {
                    group_started.elapsed() < LONGEST_GROUP
                        && (!slow_until.contains_key(next) || (!is_shared && *next == who))
                };
                let Some((next, job)) = turns.next_if(may_join) else { break };
                is_shared |= next != who;
                who = next;
                group.push(job);
            }
            Ok(())
        });
        match &committed {
            Ok(()) => {}
            // Nothing of the group was kept. Alone, each request meets only its own fault.
            Err(_) if has_begun => group.iter_mut().for_each(|job| job.attempt(club)),
            // Another program holds the lock, and those in line would each wait as long again.
            Err(error) => {
                group.extend(std::iter::from_fn(|| turns.next_if(|_| true)).map(|(_, job)| job));
                group.iter_mut().for_each(|job| job.fail(error));
            }
        }
        committed
    }
}
