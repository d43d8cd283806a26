//! Sharing a tournament's blocks among threads.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use super::{Instructions, Plan, Tally};
use crate::error::{Error, Result};

pub const MOST_THREADS: usize = 1024;

/// Told, from any thread, of each lot of rounds just played. `Break` abandons the tournament.
pub type Watcher<'a> = &'a (dyn Fn(u64) -> ControlFlow<()> + Sync);

#[derive(Clone, Copy, Debug)]
pub struct Threads(usize);

impl Default for Threads {
    fn default() -> Self {
        Self::ONE
    }
}

impl Threads {
    pub const ONE: Self = Self(1);

    pub fn new(count: usize) -> Result<Self> {
        if !(1..=MOST_THREADS).contains(&count) {
            let message = msg!(tournament_threads_rule, most = MOST_THREADS);
            return Err(Error::invalid(message).hint(msg!(tournament_use_every_core)));
        }
        Ok(Self(count))
    }

    pub fn one_a_core() -> Self {
        Self(thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS))
    }
}

/// Plays every round, in constant memory. `None` if the watcher stopped it.
pub fn simulate(
    plan: &Plan,
    threads: Threads,
    instructions: Instructions,
    watcher: Watcher,
) -> Option<Tally> {
    let blocks = plan.blocks();
    let next_block = AtomicU64::new(0);
    let work = || {
        let mut tally = Tally::default();
        loop {
            let block = next_block.fetch_add(1, Relaxed);
            if block >= blocks {
                return Some(tally);
            }
            tally += instructions.play_block(plan, block);
            if watcher(plan.rounds_in(block)).is_break() {
                next_block.store(blocks, Relaxed);
                return None;
            }
        }
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others play its share.
        let workers: Vec<_> = (1..blocks.min(threads.0 as u64))
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let mut tally = work()?;
        for worker in workers {
            tally += worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        }
        Some(tally)
    })
}
