//! Fault trials: whatever was confirmed is still there, and anything else is whole or absent.
//!
//! `cargo test --test faults` runs a seeded sample, and `CIRCOLO_FAULTS=all` every fault of every
//! step in `steps.txt`. They need Linux, `strace`, `prlimit` and `faketime`.

#![cfg(target_os = "linux")]

mod clocks;
mod contents;
mod coverage;
mod disk;
mod extent;
mod failing_server;
mod failing_writes;
mod fault;
mod folder;
// This, `server` and `smtp` serve other test programs as well, which use more of them.
#[allow(dead_code)]
#[path = "../circolo/harness.rs"]
mod harness;
mod kills;
mod limits;
mod mail_sender;
mod many_payments;
mod power_cuts;
mod record;
#[allow(dead_code)]
#[path = "../circolo/server.rs"]
mod server;
mod server_limits;
#[allow(dead_code)]
#[path = "../circolo/smtp.rs"]
mod smtp;
mod steps;
mod strace;
mod trial;
mod unsynced_folders;
mod upgrading;
