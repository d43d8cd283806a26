//! The address at which members reach the club.

use std::fmt::{self, Display};
use std::net::IpAddr;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::names::{Field, free_text};
use super::{AnnouncementId, GameId, TripId};
use crate::error::{Error, Result, quoted};

/// Where a server listens unless told otherwise.
const USUAL_ADDRESS: &str = "http://127.0.0.1:8080";
/// In a route, it stands for what lets someone in without a login.
pub const SECRET: &str = "{secret}";
pub const FEED_ROUTE: &str = "/calendar/{secret}/trips.ics";
pub const UNSUBSCRIBE_ROUTE: &str = "/unsubscribe/{secret}";
pub const CONFIRM_ROUTE: &str = "/confirm/{secret}";

/// `http` or `https`, a host and perhaps a port. The pages work only at the root of an address.
pub struct PublicUrl {
    url: String,
    host: String,
}

impl PublicUrl {
    pub fn new(typed: &str) -> Result<Self> {
        let url = free_text(Field::Setting, typed)?.to_lowercase();
        let url = url.trim_end_matches(['/', '#']);
        let site = url.strip_prefix("https://").or_else(|| url.strip_prefix("http://"));
        match site.and_then(host_of) {
            Some(host) => Ok(Self { url: url.to_owned(), host: host.to_owned() }),
            None => Err(Error::invalid(msg!(not_a_public_url, typed = quoted(typed)))
                .hint(msg!(write_a_public_url_like))),
        }
    }

    /// Whether it leads each device to itself.
    pub fn is_local(&self) -> bool {
        let is_own = |address: IpAddr| address.is_loopback() || address.is_unspecified();
        self.host.rsplit('.').next() == Some("localhost") || self.host.parse().is_ok_and(is_own)
    }

    /// The club's own, or else the one by which whoever asks has reached it, or else `serve`'s.
    pub fn of_club(setting: Option<String>, reached_at: Option<&str>) -> Result<Self> {
        Self::new(setting.as_deref().or(reached_at).unwrap_or(USUAL_ADDRESS))
    }

    pub fn trip(&self, id: TripId) -> String {
        format!("{self}/#/rides/{id}")
    }

    pub fn game(&self, id: GameId) -> String {
        format!("{self}/#/games/{id}")
    }

    pub fn announcement(&self, id: AnnouncementId) -> String {
        format!("{self}/#/announcements/{id}")
    }

    /// `route` is one that holds `SECRET`.
    pub fn with_secret(&self, route: &str, secret: &str) -> String {
        format!("{self}{}", route.replace(SECRET, secret))
    }

    /// Where a code is typed.
    pub fn entrance(&self) -> String {
        format!("{self}/#/code")
    }

    /// The same page, filled in. A browser sends nothing after `#` to the server or a proxy.
    pub fn entrance_for(&self, id: &str, code: &str) -> String {
        const ESCAPED: &percent_encoding::AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');
        let [id, code] = [id, code].map(|text| utf8_percent_encode(text, ESCAPED));
        format!("{}?id={id}&code={code}", self.entrance())
    }
}

fn host_of(site: &str) -> Option<&str> {
    let host = match site.rsplit_once(':').filter(|_| !site.ends_with(']')) {
        Some((host, port)) => port.parse::<u16>().is_ok().then_some(host)?,
        None => site,
    };
    if let Some(address) = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        return address.parse::<IpAddr>().is_ok().then_some(address);
    }
    let is_a_label = |label: &str| {
        !label.is_empty() && label.chars().all(|sign| sign.is_alphanumeric() || "-_".contains(sign))
    };
    host.split('.').all(is_a_label).then_some(host)
}

impl Display for PublicUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.url)
    }
}
