//! Handing a request over, to the file or to a server, with the same outcome either way.

use crate::club::login::Token;
use crate::error::Result;
use crate::remote::Remote;
use crate::routes::Routed;
use crate::service::accounts::WhoAmI;
use crate::service::members::MemberView;
use crate::service::{Caller, ListCase, Sink, UseCase, Who, collect};

pub enum Client<'a> {
    File(Caller<'a>),
    Server(&'a Remote, Option<Token>),
}

impl Client<'_> {
    pub fn call<R: UseCase + Routed>(&self, request: R) -> Result<R::Reply> {
        match self {
            Self::File(caller) => caller.call(request),
            Self::Server(remote, token) => remote.call(token.as_ref(), &request),
        }
    }

    pub fn list<R: ListCase + Routed>(&self, request: &R, sink: Sink<R::Item>) -> Result<()> {
        match self {
            Self::File(caller) => caller.list(request, sink),
            Self::Server(remote, token) => remote.list(token.as_ref(), request, sink),
        }
    }

    pub fn first<R: ListCase + Routed>(&self, most: usize, request: &R) -> Result<Vec<R::Item>> {
        collect(most, |sink| self.list(request, sink))
    }

    pub fn me(&self) -> Result<MemberView> {
        self.call(WhoAmI {})
    }

    /// For refusing before questions are asked in vain: `client.must_be_among(&Request::WHO)`.
    pub fn must_be_among(&self, who: &Who) -> Result<()> {
        who.admit(self.me()?.admin)
    }
}
