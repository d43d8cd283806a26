//! Running tournaments at a terminal, with a progress bar and Ctrl-C.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;

use crate::error::Result;
use crate::games::tournament::{Threads, Watcher};
use crate::service::Caller;
use crate::service::tournaments::{League, Terms, TournamentView};
use crate::terminal::interrupt::Watch;
use crate::text::Progress;

pub fn run_tournament(
    caller: &Caller,
    terms: &Terms,
    against: Option<&str>,
    threads: Threads,
) -> Result<TournamentView> {
    let prepared = caller.prepare_tournament(terms, against)?;
    caller.save_tournament(watched(terms.rounds.get(), |watcher| {
        prepared.simulate(threads, watcher)
    })?)
}

pub fn run_league(
    caller: &Caller,
    terms: &Terms,
    members: &[String],
    threads: Threads,
) -> Result<League> {
    let prepared = caller.prepare_league(terms, members)?;
    let played = watched(prepared.rounds(), |watcher| prepared.simulate(threads, watcher))?;
    caller.league(caller.save_league(played)?)
}

fn watched<T>(rounds: u64, simulate: impl FnOnce(Watcher) -> T) -> T {
    let (watch, progress) = (Watch::start(), Progress::new("rounds", Some(rounds)));
    simulate(&|played| {
        progress.advance(played);
        if watch.flag().load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })
}
