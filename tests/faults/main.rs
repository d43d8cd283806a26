//! Fault trials: whatever was confirmed is still there, and anything else is whole or absent.
//!
//! `cargo test --test faults` runs a quick, seeded sample. `CIRCOLO_FAULTS=all` makes it 2,000
//! random kills and every write of every step. They need Linux, `strace`, `prlimit` and `faketime`.

#![cfg(target_os = "linux")]

mod failing_writes;
// These two serve other test programs as well, which use more of them.
mod clocks;
#[allow(dead_code)]
#[path = "../circolo/harness.rs"]
mod harness;
mod kills;
mod limits;
#[allow(dead_code)]
#[path = "../circolo/server.rs"]
mod server;
mod trial;
mod unsynced_folders;
mod upgrading;

fn is_thorough() -> bool {
    std::env::var("CIRCOLO_FAULTS").is_ok_and(|extent| extent == "all")
}
