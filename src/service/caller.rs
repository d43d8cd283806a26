//! Carrying requests out on one connection to the club.

use std::ops::ControlFlow;

use super::access::{Origin, Sender, Who};
use super::club::Club;
use super::steps::{Finish, Job, Next, Outcome, Run, Slow, outcome};
use super::use_case::{AtOnce, ListCase, Rows, UseCase, Work};
use crate::club::login::Token;
use crate::error::Result;
use crate::monitor::Monitor;
use crate::store::{Access, Sink};

/// Runs a step that may take hours, with a monitor of its choosing.
pub type Watcher = fn(Box<dyn FnOnce(&Monitor) -> Outcome + Send>) -> Outcome;

/// Someone who makes requests. Each checks their login within its own transaction.
pub struct Caller<'a> {
    pub(super) club: &'a Club,
    pub(super) sender: Sender,
    watcher: Watcher,
}

impl Club {
    /// Someone at the file itself.
    pub fn caller(&self, token: impl Into<Option<Token>>) -> Caller<'_> {
        self.caller_from(Sender { token: token.into(), origin: Origin::File })
    }

    pub fn caller_from(&self, sender: Sender) -> Caller<'_> {
        Caller { club: self, sender, watcher: |work| work(&Monitor::default()) }
    }
}

impl Caller<'_> {
    #[must_use]
    pub fn watched_by(self, watcher: Watcher) -> Self {
        Self { watcher, ..self }
    }

    /// Does all of its work here, on this thread.
    pub fn call<R: UseCase>(&self, request: R) -> Result<R::Reply> {
        match request.work() {
            Work::Read(work) => self.reading(&request, work),
            Work::Write(work) => self.writing(&request, work),
            Work::InSteps(stages) => {
                let stages = |steps| stages(request, steps);
                let mut run = Run::start(R::WHO, self.sender.clone(), None, stages);
                let mut outcome = None;
                loop {
                    match run.resume(outcome)? {
                        Next::Job(job) => outcome = Some(self.carry_out(job)),
                        Next::Finish(finish) => return self.finish(&R::WHO, finish),
                    }
                }
            }
        }
    }

    pub fn list<R: ListCase>(&self, request: &R, sink: Sink<R::Item>) -> Result<()> {
        self.list_after(request, 0, sink)
    }

    pub fn list_after<R: ListCase>(
        &self,
        request: &R,
        skipped: usize,
        sink: Sink<R::Item>,
    ) -> Result<()> {
        self.club.read(|tx| match R::ROWS {
            Rows::ForAll(rows) => {
                self.sender.must_be_among(tx, &R::WHO)?;
                rows(request, tx, skipped, sink)
            }
            Rows::ForMember(rows) => {
                let mut to_skip = 0..skipped;
                rows(request, tx, &self.sender.admitted(tx, &R::WHO)?, &mut |row| {
                    if to_skip.next().is_some() { Ok(ControlFlow::Continue(())) } else { sink(row) }
                })
            }
        })
    }

    pub fn must_be_among(&self, who: &Who) -> Result<()> {
        self.club.read(|tx| self.sender.must_be_among(tx, who))
    }

    pub fn reading<R: UseCase>(&self, request: &R, work: AtOnce<R>) -> Result<R::Reply> {
        self.sender.transact(self.club, &R::WHO, Access::Read, |tx, actor| work(request, tx, actor))
    }

    pub fn writing<R: UseCase>(&self, request: &R, work: AtOnce<R>) -> Result<R::Reply> {
        self.sender
            .transact(self.club, &R::WHO, Access::Write, |tx, actor| work(request, tx, actor))
    }

    pub fn finish<T>(&self, who: &Who, finish: Finish<T>) -> Result<T> {
        match finish {
            Finish::With(reply) => Ok(reply),
            Finish::Reading(read) => self.sender.transact(self.club, who, Access::Read, read),
        }
    }

    fn carry_out(&self, job: Job) -> Outcome {
        match job {
            Job::Read(work) => work(self.club),
            Job::Write(work) => work(self.club),
            Job::Scrub => outcome(self.club.scrub()),
            Job::Guess | Job::Queue(_) => outcome(Ok(())),
            Job::Slow(Slow::Tournament, work) => (self.watcher)(work),
            Job::Slow(_, work) => work(&Monitor::default()),
        }
    }
}
