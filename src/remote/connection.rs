//! Talking to one server: making sure what it is, and sending again what got no answer.

use std::cell::Cell;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use ureq::http::{Request, Response, header};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, AsSendBody, Body, Proxy};

use super::address::Address;
use super::retry::{Fault, persistently};
use crate::catalogue::{Language, Message};
use crate::club::login::Token;
use crate::error::{Code, Error, Result, WordedError, quoted};
use crate::routes::{KEY_HEADER, LANGUAGE_PARAMETER, LEVEL, LEVEL_HEADER, WORDING_HEADER};

const PATIENCE_TO_CONNECT: Duration = Duration::from_secs(15);
/// A hint or a tournament may wait its turn on the server.
const PATIENCE: Duration = Duration::from_secs(60);
const PATIENCE_IN_HASTE: Duration = Duration::from_secs(4);
const MOST_REPLY_BYTES: u64 = 512 << 20;
const MOST_REFUSAL_BYTES: u64 = 1 << 20;
/// What a proxy answers when the server behind it is away.
const GATEWAY_STATUSES: [u16; 3] = [502, 503, 504];

pub struct Connection {
    pub address: Address,
    /// While a screen only looks for news, and its keys wait for that.
    pub in_haste: Cell<bool>,
    agent: Agent,
}

pub struct Call<'a> {
    pub method: &'static str,
    /// The path and the query.
    pub target: String,
    pub body: Vec<u8>,
    pub token: Option<&'a Token>,
}

impl Connection {
    /// No password, login or change goes to a server before it is known to be a circolo that has
    /// this program's routes. An older one would carry a repeat out twice.
    pub fn open(address: Address) -> Result<Self> {
        // The provider that rustls prefers takes minutes to build, which every install would pay.
        #[allow(deprecated)]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder()
            .unversioned_rustls_crypto_provider(provider)
            .root_certs(RootCerts::PlatformVerifier);
        // A proxy could read a login that is sent in plain HTTP, and cannot reach this machine.
        let proxy = Proxy::try_from_env().filter(|_| address.uses_tls && !address.is_loopback);
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .proxy(proxy)
            .max_redirects(0)
            .http_status_as_error(false)
            .user_agent(concat!("circolo/", env!("CARGO_PKG_VERSION")))
            .timeout_resolve(Some(PATIENCE_TO_CONNECT))
            .timeout_connect(Some(PATIENCE_TO_CONNECT))
            .timeout_per_read(Some(PATIENCE))
            .timeout_per_write(Some(PATIENCE));
        let connection = Self { address, in_haste: Cell::new(false), agent: config.build().into() };
        persistently(false, || connection.ask_what_it_is()).map(|()| connection)
    }

    fn ask_what_it_is(&self) -> Result<(), Fault> {
        let request = self.agent.get(format!("{}/api/me", self.address));
        let request = request.config().timeout_global(Some(PATIENCE_TO_CONNECT)).build();
        let mut reply = request.call().map_err(|error| match error {
            // Only a connection that was made, and then dropped, is worth trying again.
            ureq::Error::Io(ref cause) if was_dropped(cause) => self.dropped(&error),
            _ => self.unreachable(&error).into(),
        })?;
        let url = self.address.to_string();
        match level_of(&reply) {
            Some(level) if level >= LEVEL => {
                // Read to its end, so that the connection serves the next request.
                refusal_in(&mut reply);
                Ok(())
            }
            None if refusal_in(&mut reply).is_none() => Err(self.strange(&reply).into()),
            _ => Err(Error::new(Code::ServerOlder, msg!(server_is_older, url))
                .hint(msg!(ask_for_an_upgrade))
                .into()),
        }
    }

    /// A change keeps one key through all its tries, so it is made once.
    pub fn exchange(&self, call: &Call) -> Result<(Response<()>, Vec<u8>)> {
        let key = (call.method != "GET").then(|| hex::encode(rand::random::<[u8; 16]>()));
        let attempt = || {
            let (head, mut body) = self.send(call, key.as_deref())?.into_parts();
            let read = body.with_config().limit(MOST_REPLY_BYTES).read_to_vec();
            Ok((Response::from_parts(head, ()), read.map_err(|error| self.dropped(&error))?))
        };
        let mut may_be_made = false;
        let outcome = persistently(self.in_haste.get(), || {
            attempt().inspect_err(|fault: &Fault| may_be_made |= fault.is_unanswered())
        });
        outcome.map_err(|error| match key.is_some() && may_be_made && !is_a_verdict(&error) {
            true => error.hint(msg!(change_may_be_made)),
            false => error,
        })
    }

    /// One try, as far as the head of a reply that is no refusal.
    pub fn send(&self, call: &Call, key: Option<&str>) -> Result<Response<Body>, Fault> {
        let mut request = Request::builder()
            .method(call.method)
            .uri(format!("{}{}", self.address, in_this_language(&call.target)))
            .header(header::CONTENT_TYPE, "application/json")
            .header(WORDING_HEADER, "terminal");
        if let Some(Token(token)) = call.token {
            request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        if let Some(key) = key {
            request = request.header(KEY_HEADER, key);
        }
        let sent = match call.body.as_slice() {
            [] => request.body(()).map(|request| self.run(request)),
            body => request.body(body).map(|request| self.run(request)),
        };
        let sent = sent.map_err(|_| Error::over_limit(msg!(too_long_to_send)))?;
        let mut reply = sent.map_err(|error| self.dropped(&error))?;
        match level_of(&reply) {
            Some(_) if reply.status().is_success() => Ok(reply),
            Some(_) => Err(match refusal_in(&mut reply) {
                Some(refusal) if refusal.code == Code::Busy => Fault::Passing(refusal),
                Some(refusal) => Fault::Lasting(refusal),
                None => Fault::Unanswered(self.unreadable()),
            }),
            None if reply.status().is_server_error() => Err(Fault::Unanswered(self.away(&reply))),
            None => Err(self.strange(&reply).into()),
        }
    }

    fn run(&self, request: Request<impl AsSendBody>) -> Result<Response<Body>, ureq::Error> {
        if !self.in_haste.get() {
            return self.agent.run(request);
        }
        let patience = Some(PATIENCE_IN_HASTE);
        let request = self.agent.configure_request(request).timeout_resolve(patience);
        self.agent.run(request.timeout_connect(patience).timeout_per_read(patience).build())
    }

    /// For a reply that is not circolo's.
    fn strange(&self, reply: &Response<Body>) -> Error {
        let (url, status) = (self.address.to_string(), reply.status().as_u16());
        if GATEWAY_STATUSES.contains(&status) {
            return self.away(reply);
        }
        let elsewhere = reply.headers().get(header::LOCATION).and_then(|to| to.to_str().ok());
        match elsewhere.filter(|_| reply.status().is_redirection()) {
            Some(to) => {
                let to = quoted(to.strip_suffix("/api/me").unwrap_or(to));
                Error::new(Code::ServerForeign, msg!(server_redirects, url, to))
                    .hint(msg!(redirects_are_not_followed))
            }
            None if [413, 414, 431].contains(&status) => Error::over_limit(msg!(too_long_to_send)),
            None => Error::new(Code::ServerForeign, msg!(server_is_foreign, url, status))
                .hint(msg!(give_the_clubs_address)),
        }
    }

    fn away(&self, reply: &Response<Body>) -> Error {
        let (url, status) = (self.address.to_string(), reply.status().as_u16());
        Error::new(Code::Unreachable, msg!(server_is_away, url, status))
            .hint(msg!(try_later_or_tell))
    }

    pub fn unreadable(&self) -> Error {
        Error::new(Code::ServerForeign, msg!(reply_unreadable, url = self.address.to_string()))
            .hint(msg!(upgrade_this_program))
    }

    pub fn dropped(&self, cause: &ureq::Error) -> Fault {
        let error = self.unreachable(cause);
        match cause {
            ureq::Error::Timeout(_) => Fault::Silent(error),
            ureq::Error::HostNotFound => Fault::Passing(error),
            ureq::Error::Io(io) if io.kind() == ErrorKind::ConnectionRefused => {
                Fault::Passing(error)
            }
            _ => Fault::Unanswered(error),
        }
    }

    fn unreachable(&self, error: &ureq::Error) -> Error {
        let url = self.address.to_string();
        let (problem, hint): (Message, _) = match (error, tls_fault(error)) {
            (_, Some(cause @ rustls::Error::InvalidCertificate(_))) => {
                let cause = cause.to_string();
                (msg!(certificate_refused, url, cause), msg!(tell_about_the_certificate))
            }
            (_, Some(cause)) => {
                (msg!(tls_failed, url, cause = cause.to_string()), msg!(give_the_clubs_address))
            }
            (ureq::Error::Timeout(_), _) => (msg!(server_is_silent, url), msg!(try_later_or_tell)),
            (ureq::Error::Protocol(_), _) => {
                let foreign = Error::new(Code::ServerForeign, msg!(server_speaks_no_http, url));
                return foreign.hint(msg!(give_the_clubs_address));
            }
            _ => {
                let cause = match error {
                    ureq::Error::Io(cause) => cause.to_string(),
                    other => other.to_string(),
                };
                (msg!(server_unreachable, url, cause), msg!(check_address_and_connection))
            }
        };
        Error::new(Code::Unreachable, problem).hint(hint)
    }
}

fn in_this_language(target: &str) -> String {
    match (Language::current(), if target.contains('?') { '&' } else { '?' }) {
        (Language::ENGLISH, _) => target.to_owned(),
        (language, mark) => format!("{target}{mark}{LANGUAGE_PARAMETER}={}", language.code()),
    }
}

/// Whether it shows that no try of the request was carried out. The others come before the server
/// has looked for the reply to an earlier try.
fn is_a_verdict(error: &Error) -> bool {
    use Code::{Busy, ServerForeign, TooManyAttempts, Unreachable};
    !matches!(error.code, Unreachable | ServerForeign | Busy | TooManyAttempts)
        && !error.is_about_storage()
}

fn was_dropped(cause: &io::Error) -> bool {
    use ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};
    matches!(cause.kind(), BrokenPipe | ConnectionAborted | ConnectionReset | UnexpectedEof)
}

fn tls_fault(error: &ureq::Error) -> Option<&rustls::Error> {
    match error {
        ureq::Error::Rustls(cause) => Some(cause),
        ureq::Error::Io(cause) => cause.get_ref()?.downcast_ref(),
        _ => None,
    }
}

fn level_of(reply: &Response<Body>) -> Option<u32> {
    reply.headers().get(LEVEL_HEADER)?.to_str().ok()?.parse().ok()
}

fn refusal_in(reply: &mut Response<Body>) -> Option<Error> {
    #[derive(Deserialize)]
    struct Refusal {
        error: WordedError,
    }
    let body = reply.body_mut().with_config().limit(MOST_REFUSAL_BYTES).read_to_vec().ok()?;
    Some(serde_json::from_slice::<Refusal>(&body).ok()?.error.into())
}
