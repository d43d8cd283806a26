//! The club over TLS: behind nginx, and by itself with a certificate from pebble.
//! Needs `nginx`, `pebble`, `openssl` and `curl`, so it runs only when asked for: cargo test --test tls

#![cfg(unix)]

#[allow(dead_code)]
#[path = "../circolo/harness.rs"]
mod harness;
#[allow(dead_code)]
#[path = "../circolo/server.rs"]
mod server;
#[allow(dead_code)]
#[path = "../circolo/stream.rs"]
mod stream;

mod certificates;
mod domain;
mod limits;
mod pebble;
mod proxy;
mod refusals;
