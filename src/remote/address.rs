//! Where a club's server is.

use std::fmt::{self, Display};
use std::net::IpAddr;

use ureq::http::Uri;

use crate::error::{Code, Error, Result, quoted};

/// In one spelling for each server, since its login is kept under it.
#[derive(Clone)]
pub struct Address {
    /// With no slash at the end.
    url: String,
    pub is_loopback: bool,
    pub uses_tls: bool,
}

impl Address {
    /// Takes an address as it is copied from a browser, with a page's fragment or without a scheme.
    pub fn read(typed: &str, allows_http: bool) -> Result<Self> {
        let refusal = |fault| Error::new(Code::Usage, fault).hint(msg!(give_the_clubs_address));
        let not_an_address = || refusal(msg!(not_a_club_address, typed = quoted(typed)));
        let bare = typed.trim().split('#').next().unwrap_or_default();
        let (scheme, rest) = bare.split_once("://").map_or((None, bare), |it| (Some(it.0), it.1));
        let uri: Uri = format!("http://{rest}").parse().map_err(|_| not_an_address())?;
        let authority = uri.authority().ok_or_else(not_an_address)?;
        if authority.as_str().contains('@') {
            return Err(refusal(msg!(club_address_has_a_login)));
        }
        let (host, port) = (authority.host().to_ascii_lowercase(), authority.port_u16());
        let has_bad_port = port.is_none() && authority.as_str().len() > host.len();
        if host.is_empty() || has_bad_port || uri.query().is_some() {
            return Err(not_an_address());
        }
        let number = host.trim_matches(['[', ']']).parse::<IpAddr>();
        let is_loopback = host == "localhost" || number.is_ok_and(|it| it.is_loopback());
        let uses_tls = match scheme.map(str::to_ascii_lowercase).as_deref() {
            Some("https") => true,
            Some("http") => false,
            Some(_) => return Err(not_an_address()),
            None => !is_loopback,
        };
        let (scheme, usual_port) = if uses_tls { ("https", 443) } else { ("http", 80) };
        let port = port.filter(|port| *port != usual_port).map(|port| format!(":{port}"));
        let path = uri.path().trim_end_matches('/');
        let url = format!("{scheme}://{host}{}{path}", port.unwrap_or_default());
        if !uses_tls && !is_loopback && !allows_http {
            let refusal = Error::new(Code::Usage, msg!(plain_http_refused, url));
            return Err(refusal.hint(msg!(use_https_or_allow_http)));
        }
        Ok(Self { url, is_loopback, uses_tls })
    }
}

impl Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.url)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_one_spelling_and_is_plain_http_only_if_allowed() {
        let read = |typed| Address::read(typed, true).unwrap().to_string();
        assert_eq!(read(" Club.Example.org:443/#/trips "), "https://club.example.org");
        assert_eq!(read("https://example.org:8443/club/"), "https://example.org:8443/club");
        assert_eq!(read("[::1]:8080"), "http://[::1]:8080");
        assert_eq!(read("http://club.example.org:80"), "http://club.example.org");
        assert!(Address::read("http://club.example.org", false).is_err());
    }
}
