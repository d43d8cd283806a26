//! A use case is a value: what is asked for, with its reply's type, who may ask, and its work.
//! The command line, the menu and the route all hand over that one value.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::Who;
use super::steps::{Stages, Steps};
use crate::club::member::Member;
use crate::error::Result;
use crate::store::{Sink, Tx};

pub trait UseCase: Serialize + DeserializeOwned + Send + 'static {
    type Reply: Serialize + DeserializeOwned + Send + 'static;
    const WHO: Who;
    /// The most bytes of files that it carries, on top of a request's usual size.
    const MOST_FILE_BYTES: usize = 0;

    fn work(&self) -> Work<Self>;

    /// For a request with a password in it, which a quick hash would give away: the rest of it,
    /// by which a repeat is known.
    fn without_passwords(&self) -> Option<String> {
        None
    }
}

/// The reply that has nothing to say.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Done {}

/// All of a use case, in one transaction. It is given the member who asks.
pub type AtOnce<R> = fn(&R, &Tx, &Member) -> Result<<R as UseCase>::Reply>;

pub enum Work<R: UseCase> {
    Read(AtOnce<R>),
    /// The server may run it twice, and keeps its reply for a repeat.
    Write(AtOnce<R>),
    /// For slow work, which must hold no transaction, and for a reply that must not be kept.
    InSteps(fn(R, Steps) -> Stages<R::Reply>),
}

/// A use case that reads a list of any length.
pub trait ListCase: Serialize + DeserializeOwned + Send + 'static {
    type Item: Serialize + DeserializeOwned + 'static;
    const WHO: Who;
    const ROWS: Rows<Self>;
}

pub enum Rows<R: ListCase> {
    /// As the member who asks sees them.
    ForMember(RowsFor<R, R::Item>),
    /// The same for all. It passes over the given number of rows itself, as it can do so cheaply.
    ForAll(RowsFrom<R, R::Item>),
}

type RowsFor<R, Item> = fn(&R, &Tx, &Member, Sink<Item>) -> Result<()>;
type RowsFrom<R, Item> = fn(&R, &Tx, usize, Sink<Item>) -> Result<()>;
