//! Answering any use case's route: reading its request, and giving each step to the right threads.

use std::any::Any;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;

use super::app::App;
use super::connections::Peer;
use super::extract::{MOST_BODY_BYTES, Path, Query, is_small, read_json};
use super::failure::Failure;
use super::lists::Paging;
use super::pool::Place;
use super::reply::Encoded;
use super::session::Session;
use super::stream::whole_list;
use crate::club::login::{LOGIN_LIFE, Token};
use crate::error::{Code, Error, Result, crashed};
use crate::monitor::Monitor;
use crate::routes::Routed;
use crate::service::accounts::{LogOut, Login};
use crate::service::steps::{Job, Next, Outcome, Run, outcome};
use crate::service::{Finish, ListCase, Slow, UseCase, Who, Work};

pub async fn answer<R: Routed + UseCase>(
    State(app): State<Arc<App>>,
    request: Request,
) -> Result<Response, Failure> {
    let (mut head, body) = request.into_parts();
    let session = match R::WHO {
        Who::Anyone => Session::of_a_visitor(&head, app)?,
        _ => Session::from_request_parts(&mut head, &app).await?,
    };
    let subject = subject::<R>(&mut head).await?;
    let mut _upload = None;
    let mut request: R = if R::has_a_body() {
        if R::MOST_FILE_BYTES > 0 && !is_small(&body) {
            // Only those who may ask get to fill this much memory, and only a few at a time.
            session.fetch(|caller| caller.must_be_among(&R::WHO)).await?;
            _upload = Some(session.app.uploads.acquire().await);
        }
        read_json(Request::from_parts(head, body), MOST_BODY_BYTES + R::MOST_FILE_BYTES).await?
    } else {
        query(&mut head).await?
    };
    subject.into_iter().for_each(|subject| request.set_subject(subject));
    Ok(match request.work() {
        Work::Read(work) => {
            session.read(move |caller| caller.reading(&request, work)).await?.into_response()
        }
        Work::Write(work) => {
            session.write(move |caller| caller.writing(&request, work)).await?.into_response()
        }
        Work::InSteps(stages) => {
            let repeat = session.keyed_request(request.without_passwords().as_deref());
            let logs_out = (&request as &dyn Any).is::<LogOut>();
            let run = Run::start(R::WHO, session.sender(), repeat, |steps| stages(request, steps));
            in_steps::<R>(&session, run, logs_out).await?
        }
    })
}

pub async fn answer_list<R: Routed + ListCase>(
    session: Session,
    mut head: Parts,
) -> Result<Response, Failure> {
    let subject = subject::<R>(&mut head).await?;
    let mut request: R = query(&mut head).await?;
    subject.into_iter().for_each(|subject| request.set_subject(subject));
    let paging: Paging = query(&mut head).await?;
    if paging.all {
        let peer = head.extensions.get::<Arc<Peer>>().cloned().ok_or_else(crashed)?;
        return whole_list(session, peer, request, paging.offset.unwrap_or(0)).await;
    }
    let page = session
        .list_from(paging, move |caller, skipped, sink| caller.list_after(&request, skipped, sink));
    Ok(page.await?.into_response())
}

async fn subject<R: Routed>(head: &mut Parts) -> Result<Option<R::Subject>, Failure> {
    if !R::PATH.contains('{') {
        return Ok(None);
    }
    Ok(Some(Path::from_request_parts(head, &()).await?.0))
}

async fn query<T: DeserializeOwned>(head: &mut Parts) -> Result<T, Failure> {
    Ok(Query::from_request_parts(head, &()).await?.0)
}

async fn in_steps<R: UseCase>(
    session: &Session,
    mut run: Run<R::Reply>,
    logs_out: bool,
) -> Result<Response, Failure> {
    let mut worker = Worker { session, place: None, has_written: false, has_hashed: false };
    let mut outcome = None;
    let finish = loop {
        let job = match run.resume(outcome).inspect_err(|error| worker.note_refusal(error))? {
            Next::Job(job) => job,
            Next::Finish(finish) => break finish,
        };
        outcome = Some(worker.carry_out(job).await);
    };
    let reply = match finish {
        Finish::With(reply) => reply,
        finish if worker.has_written => {
            return Ok(session.read_back(|it| it.finish::<R>(finish)).await?.into_response());
        }
        finish => return Ok(session.read(|it| it.finish::<R>(finish)).await?.into_response()),
    };
    // A browser's login follows that of the reply.
    let Session { app, visitor, .. } = session;
    let cookies = match (&reply as &dyn Any).downcast_ref::<Login>() {
        Some(Login { token, member }) => {
            app.shares.remember(&Token(token.clone()), &member.id);
            Some(app.credentials.set_cookies(*visitor, token, LOGIN_LIFE))
        }
        None => logs_out.then(|| app.credentials.set_cookies(*visitor, "", 0)),
    };
    Ok((cookies, Encoded::of(&reply)?).into_response())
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
