//! The integration tests: one folder a subject, all through the real program.

mod bundling;
mod cash;
mod games;
mod harness;
mod http;
mod journal;
mod languages;
mod layout;
mod main_job;
mod manual;
mod members;
mod news;
mod promises;
mod remote;
mod rides;
mod server;
mod smtp;
mod story;
mod stream;
mod terminal;
mod upkeep;
