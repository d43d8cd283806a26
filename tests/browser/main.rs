//! The pages, in a real browser, against the real server.

// The other test binary uses the rest of these two.
#[allow(dead_code)]
#[path = "../circolo/harness.rs"]
mod harness;
#[allow(dead_code)]
#[path = "../circolo/server.rs"]
mod server;
#[path = "../circolo/rides/seasons/ski_season.rs"]
mod ski_season;
#[allow(dead_code)]
#[path = "../circolo/smtp.rs"]
mod smtp;

mod audits;
mod browser;
mod cash;
mod club;
mod door;
mod games;
mod languages;
mod loading;
mod news;
mod once;
mod rides;
mod story;
mod words;
