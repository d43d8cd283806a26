//! Serving a domain with no proxy: its certificate, and the redirect from plain HTTP.

mod authority;
mod certificate;
mod domain;
mod redirect;
mod shelf;
mod trouble;

use std::net::SocketAddr;

pub use authority::Authority;
pub use certificate::{Certificate, HTTP_1, HTTP_2};
pub use domain::Domain;
pub use redirect::redirect_to;

pub struct Tls {
    pub domain: Domain,
    pub authority: Authority,
    pub redirect_from: Option<SocketAddr>,
}
