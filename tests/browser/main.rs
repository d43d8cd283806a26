//! The pages, in headless Chromium, against the real server.

// The other test binary uses the rest of these two.
#[allow(dead_code)]
#[path = "../circolo/harness.rs"]
mod harness;
#[allow(dead_code)]
#[path = "../circolo/server.rs"]
mod server;

mod browser;
mod club;
mod games;
mod once;
mod rides;
mod story;
mod words;
