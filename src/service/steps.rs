//! Work in several steps, written once. A use case says what each step is, and whoever runs it
//! says where: the terminal does them one after another, and the server each on its own threads.

use std::any::Any;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::access::{Origin, Sender, Who};
use super::club::Club;
use super::repeats::{KeyedRequest, from_json, must_be_the_first, to_json};
use crate::club::member::Member;
use crate::error::{Code, Result, crashed};
use crate::monitor::Monitor;
use crate::store::{Access, Tx};

/// An `async fn` of a use case, boxed. It may await nothing but its `Steps`.
pub type Stages<T> = Pin<Box<dyn Future<Output = Result<Finish<T>>> + Send>>;

/// How the steps end.
pub enum Finish<T> {
    /// A small reply.
    With(T),
    /// One that may be large, so that the server must make it on a reader.
    Reading(LastRead<T>),
}

pub type LastRead<T> = Box<dyn FnOnce(&Tx, &Member) -> Result<T> + Send>;

impl<T> Finish<T> {
    pub fn reading(read: impl FnOnce(&Tx, &Member) -> Result<T> + Send + 'static) -> Self {
        Self::Reading(Box::new(read))
    }
}

/// The kinds of slow work. The server has a queue for each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slow {
    Hash,
    Hint,
    Tournament,
}

pub type Outcome = Result<Box<dyn Any + Send>>;

/// One step, for whoever runs the use case to carry out.
pub enum Job {
    Read(Box<dyn FnOnce(&Club) -> Outcome + Send>),
    Write(Box<dyn Fn(&Club) -> Outcome + Send>),
    /// `Club::scrub`, on the writer and outside any transaction.
    Scrub,
    /// Count the request against its address, like a wrong password.
    Guess,
    /// Hold a place in this queue for the next slow step.
    Queue(Slow),
    Slow(Slow, Box<dyn FnOnce(&Monitor) -> Outcome + Send>),
}

#[derive(Default)]
struct Exchange {
    job: Option<Job>,
    outcome: Option<Outcome>,
}

pub struct Steps {
    pub(super) sender: Sender,
    pub(super) repeat: Option<KeyedRequest>,
    who: Who,
    exchange: Arc<Mutex<Exchange>>,
}

/// A use case that is under way.
pub struct Run<T> {
    stages: Stages<T>,
    exchange: Arc<Mutex<Exchange>>,
}

pub enum Next<T> {
    Job(Job),
    Finish(Finish<T>),
}

impl<T> Run<T> {
    pub fn start(
        who: Who,
        sender: Sender,
        repeat: Option<KeyedRequest>,
        stages: impl FnOnce(Steps) -> Stages<T>,
    ) -> Self {
        let exchange = Arc::default();
        let steps = Steps { sender, repeat, who, exchange: Arc::clone(&exchange) };
        Self { stages: stages(steps), exchange }
    }

    /// `outcome` is that of the job before, if there was one.
    pub fn resume(&mut self, outcome: Option<Outcome>) -> Result<Next<T>> {
        locked(&self.exchange).outcome = outcome;
        match self.stages.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(finish) => finish.map(Next::Finish),
            Poll::Pending => locked(&self.exchange).job.take().map(Next::Job).ok_or_else(crashed),
        }
    }
}

fn locked(exchange: &Mutex<Exchange>) -> MutexGuard<'_, Exchange> {
    exchange.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn outcome<T: Send + 'static>(result: Result<T>) -> Outcome {
    Ok(Box::new(result?))
}

impl Steps {
    pub fn origin(&self) -> &Origin {
        &self.sender.origin
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Tx, &Member) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (sender, who) = (self.sender.clone(), self.who.clone());
        self.on_a_reader(move |club| sender.transact(club, &who, Access::Read, work)).await
    }

    /// The use case's one write. What it gives is kept for a repeat, so it should be small.
    /// It goes within `once`, with the steps that lead to it.
    pub async fn save<Note: Serialize + Send + 'static>(
        &self,
        work: impl Fn(&Tx, &Member) -> Result<Note> + Send + 'static,
    ) -> Result<Note> {
        let (sender, who) = (self.sender.clone(), self.who.clone());
        let repeat = self.repeat.clone();
        self.on_the_writer(move |club| {
            club.once(repeat.as_ref(), |is_repeat| {
                must_be_the_first(is_repeat)?;
                let note = sender.transact(club, &who, Access::Write, &work)?;
                let kept = to_json(&note)?;
                Ok((note, kept))
            })
        })
        .await
    }

    /// For steps that end in `save`. A repeat that they refuse gets what was saved the first time.
    pub async fn once<Note: DeserializeOwned + Send + 'static>(
        &self,
        steps: impl Future<Output = Result<Note>>,
    ) -> Result<Note> {
        match steps.await {
            Err(refusal) if refusal.is_about_input() || refusal.code == Code::LoginRequired => {
                self.saved_before().await?.ok_or(refusal)
            }
            outcome => outcome,
        }
    }

    /// What was kept when this very request was first carried out, if it was.
    pub async fn saved_before<Note: DeserializeOwned + Send + 'static>(
        &self,
    ) -> Result<Option<Note>> {
        let Some(repeat) = self.repeat.clone() else { return Ok(None) };
        self.on_a_reader(move |club| {
            club.first_reply(&repeat)?.as_deref().map(from_json).transpose()
        })
        .await
    }

    /// For a reply that must not be stored. `work` gives it, and a note that is stored instead.
    /// For a repeat, `work` runs again and is given that note.
    pub async fn save_secret<T: Send + 'static, Note: Serialize + DeserializeOwned>(
        &self,
        work: impl Fn(&Tx, &Member, Option<Note>) -> Result<(T, Note)> + Send + 'static,
    ) -> Result<T> {
        let (sender, who) = (self.sender.clone(), self.who.clone());
        let repeat = self.repeat.clone();
        self.on_the_writer(move |club| {
            club.once(repeat.as_ref(), |_| {
                let first = repeat.as_ref().map(|it| club.first_reply(it)).transpose()?.flatten();
                let note = first.as_deref().map(from_json).transpose()?;
                let (reply, note) = sender
                    .transact(club, &who, Access::Write, |tx, actor| work(tx, actor, note))?;
                Ok((reply, to_json(&note)?))
            })
        })
        .await
    }

    /// See `Club::scrub`.
    pub async fn scrub(&self) -> Result<bool> {
        self.perform(Job::Scrub).await
    }

    /// For what anyone may ask without a login, and so could ask without end.
    pub(super) async fn count_as_a_guess(&self) -> Result<()> {
        self.perform(Job::Guess).await
    }

    /// Makes sure of a place for the next slow step, before doing what would be a pity to waste.
    pub async fn queue_for(&self, kind: Slow) -> Result<()> {
        self.perform(Job::Queue(kind)).await
    }

    /// At a terminal, the monitor of a tournament shows its progress and hears Ctrl-C.
    pub async fn slow<T: Send + 'static>(
        &self,
        kind: Slow,
        work: impl FnOnce(&Monitor) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.perform(Job::Slow(kind, Box::new(|monitor| outcome(work(monitor))))).await
    }

    /// Checks no login.
    pub(super) async fn on_a_reader<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Club) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.perform(Job::Read(Box::new(|club| outcome(work(club))))).await
    }

    /// Checks no login.
    pub(super) async fn on_the_writer<T: Send + 'static>(
        &self,
        work: impl Fn(&Club) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.perform(Job::Write(Box::new(move |club| outcome(work(club))))).await
    }

    async fn perform<T: 'static>(&self, job: Job) -> Result<T> {
        locked(&self.exchange).job = Some(job);
        let done =
            poll_fn(|_| locked(&self.exchange).outcome.take().map_or(Poll::Pending, Poll::Ready));
        done.await?.downcast().map(|value| *value).map_err(|_| crashed())
    }
}
