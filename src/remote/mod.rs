//! A club on a server. A request goes to its route, and comes back as its reply or its error.

mod address;
mod connection;
mod lists;
mod retry;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;

pub use self::address::Address;
use self::connection::{Call, Connection};
use self::lists::Download;
use crate::club::login::Token;
use crate::club::names::is_path_step;
use crate::error::{Result, crashed};
use crate::routes::Routed;
use crate::service::languages::ChosenLanguages;
use crate::service::{ListCase, Sink, UseCase, Who};

pub struct Remote {
    connection: Connection,
    reads_lists_whole: bool,
}

impl Remote {
    /// `reads_lists_whole` is only a guess, which saves a request.
    pub fn reach(address: Address, reads_lists_whole: bool) -> Result<Self> {
        Ok(Self { connection: Connection::open(address)?, reads_lists_whole })
    }

    pub fn address(&self) -> &Address {
        &self.connection.address
    }

    /// Gives up soon on a server that does not answer.
    pub fn in_haste<T>(&self, look: impl FnOnce() -> T) -> T {
        self.connection.in_haste.set(true);
        let seen = look();
        self.connection.in_haste.set(false);
        seen
    }

    pub fn call<R: UseCase + Routed>(
        &self,
        token: Option<&Token>,
        request: &R,
    ) -> Result<R::Reply> {
        let token = token.filter(|_| R::WHO != Who::Anyone);
        let (_, reply) = self.connection.exchange(&call_for(request, token)?)?;
        serde_json::from_slice(&reply).map_err(|_| self.connection.unreadable())
    }

    pub fn chosen_languages(&self, token: Option<&Token>) -> Result<ChosenLanguages> {
        let call = Call { method: "GET", target: "/api/languages".into(), body: Vec::new(), token };
        let (_, reply) = self.in_haste(|| self.connection.exchange(&call))?;
        serde_json::from_slice(&reply).map_err(|_| self.connection.unreadable())
    }

    pub fn list<R: ListCase + Routed>(
        &self,
        token: Option<&Token>,
        request: &R,
        sink: Sink<R::Item>,
    ) -> Result<()> {
        let mut sink = |item| sink(item);
        let mut download = Download::new(&self.connection, call_for(request, token)?, &mut sink);
        if !self.reads_lists_whole && download.first_page()?.is_break() {
            return Ok(());
        }
        download.the_rest()
    }
}

fn call_for<'a, R: Routed + Serialize>(request: &R, token: Option<&'a Token>) -> Result<Call<'a>> {
    let mut target = path_with(R::PATH, request.subject().to_string());
    if R::has_a_body() {
        let body = serde_json::to_vec(request).map_err(|_| crashed())?;
        return Ok(Call { method: R::METHOD, target, body, token });
    }
    let query = serde_urlencoded::to_string(request).map_err(|_| crashed())?;
    if !query.is_empty() {
        target = format!("{target}?{query}");
    }
    Ok(Call { method: R::METHOD, target, body: Vec::new(), token })
}

fn path_with(pattern: &str, mut subject: String) -> String {
    let Some((start, rest)) = pattern.split_once('{') else { return pattern.to_owned() };
    // A path could not hold these, and the server ignores a space after a name.
    if subject.is_empty() || is_path_step(&subject) {
        subject.push(' ');
    }
    let end = rest.split_once('}').map_or("", |(_, end)| end);
    format!("{start}{}{end}", utf8_percent_encode(&subject, NON_ALPHANUMERIC))
}
