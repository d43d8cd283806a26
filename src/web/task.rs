//! A use case's work with its types put away. One piece of code then answers every route, where a
//! copy for each would slow the build and every start.

use std::any::Any;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};

use super::reading::{from_json, from_path, from_query};
use super::reply::Json;
use super::shares::Share;
use crate::club::login::Token;
use crate::error::{Result, crashed};
use crate::routes::Routed;
use crate::service::accounts::{LogOut, Login};
use crate::service::steps::{Stages, Steps};
use crate::service::{Caller, Finish, ListCase, Sink, UseCase, Work};

/// A request as it came.
pub struct Sent<'a> {
    /// The word in its path, if its route has one.
    pub subject: Option<&'a str>,
    pub fields: Fields<'a>,
}

pub enum Fields<'a> {
    Body(&'a [u8]),
    Query(&'a str),
}

pub enum Task {
    Read(Reading),
    Write(Writing),
    InSteps(InSteps),
}

type Reading = Box<dyn Fn(&Caller, &Arc<Share>) -> Result<Json> + Send>;
type Writing = Box<dyn Fn(&Caller) -> Result<Json> + Send>;

pub struct InSteps {
    pub without_passwords: Option<String>,
    pub logs_out: bool,
    pub stages: Box<dyn FnOnce(Steps) -> Stages<Ending> + Send>,
}

pub struct Ending {
    pub reply: Json,
    /// The token and the member's ID, if the reply is a login.
    pub login: Option<(Token, String)>,
}

/// It is given the number of rows to skip.
pub type Rows = Box<dyn FnOnce(&Caller, usize, Sink<Box<RawValue>>) -> Result<()> + Send>;

impl Sent<'_> {
    fn request<R: Routed + DeserializeOwned>(self) -> Result<R> {
        let subject = self.subject.map(from_path).transpose()?;
        let mut request: R = match self.fields {
            Fields::Body(object) => from_json(object)?,
            Fields::Query(query) => from_query(query)?,
        };
        subject.into_iter().for_each(|subject| request.set_subject(subject));
        Ok(request)
    }
}

pub fn task<R: Routed + UseCase>(sent: Sent) -> Result<Task> {
    let request: R = sent.request()?;
    Ok(match request.work() {
        Work::Read(work) => {
            Task::Read(Box::new(move |it, share| share.encode(&it.reading(&request, work)?)))
        }
        Work::Write(work) => {
            Task::Write(Box::new(move |it| Json::of(&it.writing(&request, work)?)))
        }
        Work::InSteps(stages) => Task::InSteps(InSteps {
            without_passwords: request.without_passwords(),
            logs_out: (&request as &dyn Any).is::<LogOut>(),
            stages: Box::new(move |steps| Box::pin(ending(stages(request, steps)))),
        }),
    })
}

pub fn rows<R: Routed + ListCase>(sent: Sent) -> Result<Rows> {
    let request: R = sent.request()?;
    Ok(Box::new(move |caller, skipped, sink| {
        caller.list_after(&request, skipped, &mut |row| {
            sink(to_raw_value(&row).map_err(|_| crashed())?)
        })
    }))
}

async fn ending<T: Serialize + 'static>(stages: Stages<T>) -> Result<Finish<Ending>> {
    let of = |reply: T| {
        let login = (&reply as &dyn Any).downcast_ref::<Login>();
        let login = login.map(|login| (Token(login.token.clone()), login.member.id.clone()));
        Ok(Ending { reply: Json::of(&reply)?, login })
    };
    Ok(match stages.await? {
        Finish::With(reply) => Finish::With(of(reply)?),
        Finish::Reading(read) => Finish::reading(move |tx, member| of(read(tx, member)?)),
    })
}
