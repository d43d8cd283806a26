//! Answering any use case's route: reading its request, and giving each step to the right threads.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Request};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};

use super::app::App;
use super::extract::{MOST_BODY_BYTES, Query, is_small, path_word, read_object};
use super::failure::Failure;
use super::lists::Paging;
use super::peer::Peer;
use super::pool::Place;
use super::session::Session;
use super::stream::whole_list;
use super::task::{Ending, Fields, InSteps, Rows, Sent, Task};
use crate::club::login::LOGIN_LIFE;
use crate::error::{Code, Error, Result, crashed};
use crate::monitor::Monitor;
use crate::service::steps::{Job, Next, Outcome, Run, outcome};
use crate::service::{Caller, Finish, Slow, Who};

/// What must be known of a use case before its request is read.
#[derive(Clone)]
pub struct Case {
    pub who: Who,
    pub has_a_body: bool,
    pub most_file_bytes: usize,
    pub task: fn(Sent) -> Result<Task>,
}

pub async fn answer(case: Case, app: Arc<App>, request: Request) -> Result<Response, Failure> {
    let (mut head, body) = request.into_parts();
    let session = match case.who {
        Who::Anyone => Session::of_a_visitor(&head, app)?,
        _ => Session::from_request_parts(&mut head, &app).await?,
    };
    let subject = path_word(&mut head).await?;
    let subject = subject.as_deref();
    let mut _upload = None;
    let task = if case.has_a_body {
        if case.most_file_bytes > 0 && !is_small(&body) {
            // Only those who may ask get to fill this much memory, and only a few at a time.
            let who = case.who.clone();
            session.fetch(move |caller| caller.must_be_among(&who)).await?;
            _upload = Some(session.app.uploads.acquire().await);
        }
        let object = read_object(&head, body, MOST_BODY_BYTES + case.most_file_bytes).await?;
        (case.task)(Sent { subject, fields: Fields::Body(&object) })?
    } else {
        (case.task)(Sent { subject, fields: query(&head) })?
    };
    Ok(match task {
        Task::Read(work) => {
            let share = Arc::clone(&session.share);
            session.fetch(move |caller| work(caller, &share)).await?.into_response()
        }
        Task::Write(work) => session.write(work).await?.into_response(),
        Task::InSteps(task) => in_steps(&session, case.who, task).await?,
    })
}

pub async fn answer_list(
    rows: fn(Sent) -> Result<Rows>,
    session: Session,
    mut head: Parts,
) -> Result<Response, Failure> {
    let subject = path_word(&mut head).await?;
    let rows = rows(Sent { subject: subject.as_deref(), fields: query(&head) })?;
    let Query::<Paging>(paging) = Query::from_request_parts(&mut head, &()).await?;
    if paging.all {
        let peer = head.extensions.get::<Arc<Peer>>().cloned().ok_or_else(crashed)?;
        return whole_list(session, peer, rows, paging.offset.unwrap_or(0)).await;
    }
    Ok(session.list_from(paging, rows).await?.into_response())
}

fn query(head: &Parts) -> Fields<'_> {
    Fields::Query(head.uri.query().unwrap_or_default())
}

async fn in_steps(session: &Session, who: Who, task: InSteps) -> Result<Response, Failure> {
    let repeat = session.keyed_request(task.without_passwords.as_deref());
    let mut run = Run::start(who.clone(), session.sender(), repeat, task.stages);
    let mut worker = Worker { session, place: None, has_written: false, has_hashed: false };
    let mut outcome = None;
    let finish = loop {
        let job = match run.resume(outcome).inspect_err(|error| worker.note_refusal(error))? {
            Next::Job(job) => job,
            Next::Finish(finish) => break finish,
        };
        outcome = Some(worker.carry_out(job).await);
    };
    let Ending { reply, login } = match finish {
        Finish::With(ending) => ending,
        finish => {
            let last_read = move |caller: &Caller| Ok(caller.finish(&who, finish)?.reply);
            return Ok(match worker.has_written {
                true => session.read_back(last_read).await?.into_response(),
                false => session.read(last_read).await?.into_response(),
            });
        }
    };
    // A browser's login follows that of the reply.
    let Session { app, visitor, .. } = session;
    let cookies = match login {
        Some((token, member)) => {
            app.shares.remember(&token, &member);
            Some(app.credentials.set_cookies(*visitor, &token.0, LOGIN_LIFE))
        }
        None => task.logs_out.then(|| app.credentials.set_cookies(*visitor, "", 0)),
    };
    Ok((cookies, reply).into_response())
}

struct Worker<'a> {
    session: &'a Session,
    place: Option<Place<'a, ()>>,
    has_written: bool,
    has_hashed: bool,
}

impl<'a> Worker<'a> {
    async fn carry_out(&mut self, job: Job) -> Outcome {
        let Session { app, visitor, .. } = self.session;
        match job {
            Job::Read(work) => self.session.on_a_reader(work).await.map_err(|it| it.error),
            Job::Write(work) => {
                self.has_written = true;
                self.session.on_the_writer(work).await.map_err(|it| it.error)
            }
            Job::Scrub => outcome(app.scrub(&self.session.share.who).await),
            Job::Guess => outcome(app.throttle.count_try(&visitor.network())),
            Job::Queue(kind) => outcome(self.queue(kind).map(|place| self.place = Some(place))),
            Job::Slow(kind, work) => {
                let place = self.place.take().map_or_else(|| self.queue(kind), Ok)?;
                let (throttle, network) = (app.throttle.clone(), visitor.network());
                self.has_hashed |= kind == Slow::Hash;
                let in_its_turn = move |_: &()| {
                    // Asked again here, or tries made side by side would all pass.
                    if kind == Slow::Hash {
                        throttle.must_allow(&network)?;
                    }
                    work(&Monitor::default())
                };
                place.run(in_its_turn).await
            }
        }
    }

    fn queue(&self, kind: Slow) -> Result<Place<'a, ()>> {
        let Session { app, visitor, share, .. } = self.session;
        match kind {
            Slow::Hash => {
                let network = visitor.network();
                app.throttle.must_allow(&network).and_then(|()| app.hashers.reserve(&network))
            }
            Slow::Hint => app.solvers.reserve(&share.who),
            Slow::Tournament => app.simulators.reserve(&share.who),
        }
    }

    /// A wrong password or code counts against the address that it came from.
    fn note_refusal(&self, error: &Error) {
        let Session { app, visitor, .. } = self.session;
        let is_a_guess = self.has_hashed || self.session.sender().token.is_none();
        if is_a_guess
            && matches!(error.code, Code::WrongPassword | Code::Forbidden | Code::KeyReused)
        {
            app.throttle.count_failure(&visitor.network());
        }
    }
}
