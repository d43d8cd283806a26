//! Who sent a request, by its connection and what proxies say of it.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::{HeaderMap, HeaderName};

use super::Options;
use crate::club::device::Device;

/// Whoever sent a request, logged in or not.
#[derive(Clone, Copy)]
pub struct Visitor {
    pub address: IpAddr,
    /// Whether they may be anywhere but at this machine.
    pub is_remote: bool,
    pub uses_tls: bool,
    pub device: Device,
}

pub fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or("?"))
}

impl Visitor {
    pub fn of(peer: IpAddr, headers: &HeaderMap, options: &Options) -> Self {
        let device = Device::of_user_agent(text(headers, "user-agent").unwrap_or_default());
        // With TLS of its own the server has no proxy, whatever the headers say.
        if options.tls.is_some() {
            return Self { address: peer, is_remote: true, uses_tls: true, device };
        }
        let is_proxied = options.behind_proxy || has_proxy_headers(headers);
        // Anyone can write these headers: only a proxy on this machine, or a declared one, is believed.
        let is_believed = is_proxied && (options.behind_proxy || peer.is_loopback());
        let scheme = text(headers, "x-forwarded-proto")
            .or_else(|| forwarded(headers, "proto"))
            .or_else(|| text(headers, "origin"));
        Self {
            address: is_believed.then(|| forwarded_address(headers)).flatten().unwrap_or(peer),
            is_remote: is_proxied || !options.listen.ip().is_loopback(),
            uses_tls: scheme.map_or(options.behind_proxy, |scheme| {
                scheme.to_ascii_lowercase().starts_with("https")
            }),
            device,
        }
    }

    /// One name for all the addresses of a household, which in IPv6 has a whole /64.
    /// No member's ID can be the same.
    pub fn network(self) -> String {
        match self.address.to_canonical() {
            IpAddr::V6(address) => {
                format!("@{}", Ipv6Addr::from_bits(address.to_bits() >> 64 << 64))
            }
            address => format!("@{address}"),
        }
    }
}

pub fn has_proxy_headers(headers: &HeaderMap) -> bool {
    let mut names = headers.keys().map(HeaderName::as_str);
    names.any(|name| {
        name.starts_with("x-forwarded-") || ["forwarded", "x-real-ip", "via"].contains(&name)
    })
}

/// The nearest proxy adds its entry last. Those before it are the client's own word.
pub fn last_entry<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get_all(name).iter().next_back()?.to_str().ok()?.rsplit(',').next().map(str::trim)
}

pub fn forwarded<'a>(headers: &'a HeaderMap, wanted: &str) -> Option<&'a str> {
    let mut pairs =
        last_entry(headers, "forwarded")?.split(';').filter_map(|pair| pair.split_once('='));
    pairs
        .find(|(name, _)| name.trim().eq_ignore_ascii_case(wanted))
        .map(|(_, value)| value.trim_matches('"'))
}

fn forwarded_address(headers: &HeaderMap) -> Option<IpAddr> {
    let named = last_entry(headers, "x-forwarded-for").or_else(|| forwarded(headers, "for"))?;
    named.parse().map(|with_port: SocketAddr| with_port.ip()).ok().or_else(|| read_address(named))
}

pub fn read_address(host: &str) -> Option<IpAddr> {
    host.trim_matches(['[', ']']).parse().ok()
}
