//! Many rounds of one card game between two players.
//!
//! `reference` says plainly which cards a seed deals, and `fast` plays the same rounds side by side.

mod fast;
mod plan;
mod reference;
mod simulation;
mod tally;
#[cfg(test)]
mod tests;

pub use fast::Instructions;
pub use plan::{Dealing, MOST_ROUNDS, Plan, Rounds};
pub use reference::Round;
pub use simulation::{MOST_THREADS, Threads, Watcher, simulate};
pub use tally::Tally;
