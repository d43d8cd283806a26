//! The name at which the club is served.

use rustls::pki_types::DnsName;

use crate::error::{Error, Result, quoted};

const USUAL_PORT: u16 = 443;

#[derive(Clone)]
pub struct Domain {
    pub name: String,
    /// Where a router forwards from, if that is not the port that the server listens on.
    port: Option<u16>,
}

impl Domain {
    /// It may be pasted from a browser, with `https://` in front.
    pub fn new(typed: &str) -> Result<Self> {
        let refusal = |hint| Error::invalid(msg!(not_a_domain, typed = quoted(typed))).hint(hint);
        if !typed.is_ascii() {
            return Err(refusal(msg!(write_the_domain_in_ascii)));
        }
        let site = typed.trim().to_ascii_lowercase();
        let site = site.trim_start_matches("https://").trim_end_matches('/');
        let (name, port) = site.split_once(':').map_or((site, None), |(a, b)| (a, Some(b.parse())));
        let name = name.strip_suffix('.').unwrap_or(name);
        match (DnsName::try_from(name), port.transpose()) {
            (Ok(_), Ok(port)) if port != Some(0) && !name.contains('_') => {
                Ok(Self { name: name.to_owned(), port })
            }
            _ => Err(refusal(msg!(write_a_domain_like))),
        }
    }

    pub fn url(&self, own_port: u16) -> String {
        match self.port.unwrap_or(own_port) {
            USUAL_PORT => format!("https://{}", self.name),
            port => format!("https://{}:{port}", self.name),
        }
    }
}
