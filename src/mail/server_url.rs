//! The mail server, which only the environment names, so that its password is in no club's file.

use std::fmt::{self, Display};
use std::net::IpAddr;
use std::time::Duration;

use percent_encoding::percent_decode_str;

use crate::catalogue::Arg;
use crate::error::{Code, Error, Result};

const VARIABLE: &str = "CIRCOLO_MAIL_URL";
const USUAL_TIMEOUT: u64 = 30;
const LONGEST_TIMEOUT: u64 = 600;

#[derive(Clone)]
pub struct MailServer {
    pub(super) host: String,
    pub(super) port: u16,
    /// `smtps://`, which speaks TLS from the first byte.
    pub(super) starts_secure: bool,
    /// A user and a password.
    pub(super) login: Option<(String, String)>,
    /// For each of its answers.
    pub(super) timeout: Duration,
}

/// No message quotes the URL, which holds a password.
#[derive(Debug, PartialEq)]
enum Fault {
    Scheme,
    Host,
    Port,
    Login,
    Rest,
}

impl MailServer {
    pub fn from_environment() -> Result<Option<Self>> {
        let url = std::env::var_os(VARIABLE).unwrap_or_default();
        match url.to_string_lossy().trim() {
            "" => Ok(None),
            url => Self::read(url).map(Some).map_err(|fault| {
                Error::invalid(msg!(mail_url_unreadable, fault = Arg::variant(fault)))
                    .hint(msg!(write_the_mail_url))
            }),
        }
    }

    pub fn required() -> Result<Self> {
        Self::from_environment()?.ok_or_else(|| {
            Error::new(Code::InvalidInput, msg!(mail_url_unset)).hint(msg!(set_the_mail_url))
        })
    }

    /// The host follows the last `@`, so a user such as `ada@example.org` needs no escape.
    fn read(url: &str) -> Result<Self, Fault> {
        let (starts_secure, rest) = match url.split_once("://") {
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("smtps") => (true, rest),
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("smtp") => (false, rest),
            _ => return Err(Fault::Scheme),
        };
        let (login, rest) = match rest.rsplit_once('@') {
            Some((login, rest)) => (Some(read_login(login).ok_or(Fault::Login)?), rest),
            None => (None, rest),
        };
        let (place, query) = rest.split_at(rest.find(['/', '?', '#']).unwrap_or(rest.len()));
        let (host, port) = match place.rsplit_once(':').filter(|_| !place.ends_with(']')) {
            Some((host, port)) => {
                (host, port.parse().ok().filter(|port| *port > 0).ok_or(Fault::Port)?)
            }
            None => (place, if starts_secure { 465 } else { 587 }),
        };
        let host = host.trim_matches(['[', ']']).to_ascii_lowercase();
        let is_of_a_host = |sign: char| sign.is_ascii_alphanumeric() || ".-_:".contains(sign);
        if host.is_empty() || !host.chars().all(is_of_a_host) {
            return Err(Fault::Host);
        }
        let seconds = match query.strip_prefix('/').unwrap_or(query) {
            "" => Some(USUAL_TIMEOUT),
            query => query.strip_prefix("?timeout=").and_then(|seconds| seconds.parse().ok()),
        };
        let seconds = seconds.filter(|it| (1..=LONGEST_TIMEOUT).contains(it)).ok_or(Fault::Rest)?;
        Ok(Self { host, port, starts_secure, login, timeout: Duration::from_secs(seconds) })
    }

    pub(super) fn is_on_this_machine(&self) -> bool {
        self.host == "localhost" || self.host.parse().is_ok_and(|it: IpAddr| it.is_loopback())
    }
}

fn read_login(login: &str) -> Option<(String, String)> {
    let decoded = |text| percent_decode_str(text).decode_utf8().ok().map(String::from);
    let (user, password) = login.split_once(':')?;
    Some((decoded(user)?, decoded(password)?))
}

/// Without the login.
impl Display for MailServer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.host.contains(':') {
            true => write!(formatter, "[{}]:{}", self.host, self.port),
            false => write!(formatter, "{}:{}", self.host, self.port),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_gives_its_host_port_and_login() {
        let server =
            MailServer::read("SMTPS://ada@example.org:p%40ss/w?rd@Mail.Example.org/").unwrap();
        assert_eq!(server.to_string(), "mail.example.org:465");
        assert_eq!(server.login, Some(("ada@example.org".into(), "p@ss/w?rd".into())));
        let server = MailServer::read("smtp://[::1]?timeout=5").unwrap();
        assert_eq!((server.to_string(), server.timeout.as_secs()), ("[::1]:587".into(), 5));
    }

    #[test]
    fn only_the_loopback_may_go_without_tls() {
        let is_spared =
            |host| MailServer::read(&format!("smtp://{host}")).unwrap().is_on_this_machine();
        assert!(["localhost", "127.0.0.2:25", "[::1]:25"].into_iter().all(is_spared));
        let others = ["localhost.example.org", "127.0.0.1.example.org", "192.0.2.7", "0.0.0.0"];
        assert!(!others.into_iter().any(is_spared));
    }

    #[test]
    fn each_fault_is_named() {
        for (url, fault) in [
            ("mail.example.org", Fault::Scheme),
            ("https://mail.example.org", Fault::Scheme),
            ("smtp://", Fault::Host),
            ("smtp://a b", Fault::Host),
            ("smtp://host:0", Fault::Port),
            ("smtp://ada:secret", Fault::Port),
            ("smtp://ada@host", Fault::Login),
            ("smtp://host?tls=no", Fault::Rest),
            ("smtp://host?timeout=0", Fault::Rest),
        ] {
            assert_eq!(MailServer::read(url).err(), Some(fault), "{url}");
        }
    }
}
