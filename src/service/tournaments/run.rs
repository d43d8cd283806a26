//! One tournament, from its terms to its saved tally.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

use super::terms::RunTournament;
use super::views::{TournamentView, view};
use crate::club::member::Member;
use crate::club::{MemberId, TournamentId};
use crate::error::{Code, Error, Result};
use crate::games::Ranking;
use crate::games::tournament::{self, Instructions, Plan, Tally, Threads};
use crate::journal::Event;
use crate::monitor::Monitor;
use crate::service::members::find_member;
use crate::service::{Done, Finish, Origin, Slow, Steps, UseCase, Who, Work, results};
use crate::store::Tx;
use crate::store::results::Source;
use crate::store::tournaments::TournamentRow;

/// A tournament that has passed its checks, and is yet to be played.
pub(super) struct Prepared {
    pub plan: Plan,
    pub ranked: bool,
    pub first: MemberId,
    pub second: Option<MemberId>,
}

pub(super) struct Played(Prepared, Tally);

/// Tells the monitor of the rounds played so far, out of `total`.
pub(super) struct RoundCounter<'a> {
    monitor: &'a Monitor,
    total: u64,
    played: Mutex<u64>,
}

impl<'a> RoundCounter<'a> {
    pub fn new(monitor: &'a Monitor, total: u64) -> Self {
        Self { monitor, total, played: Mutex::new(0) }
    }

    fn add(&self, rounds: u64) -> ControlFlow<()> {
        // The lock is held while telling, so that the count never seems to go back.
        let mut played = self.played.lock().unwrap_or_else(PoisonError::into_inner);
        *played += rounds;
        match self.monitor.report(|count| msg!(progress_rounds, count), *played, Some(self.total)) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    }
}

impl Prepared {
    /// Fails with `Code::Interrupted` if the monitor stops it.
    pub fn simulate(self, threads: Threads, counter: &RoundCounter) -> Result<Played> {
        let watcher = &|rounds| counter.add(rounds);
        match tournament::simulate(&self.plan, threads, Instructions::fastest(), watcher) {
            Some(tally) => Ok(Played(self, tally)),
            None => Err(Error::new(Code::Interrupted, msg!(tournament_interrupted))
                .hint(msg!(tournament_run_again))),
        }
    }
}

impl Played {
    /// Its results are left to `count`.
    pub fn save(
        &self,
        tx: &Tx,
        run_by: MemberId,
        league: Option<TournamentId>,
    ) -> Result<TournamentRow> {
        let Self(Prepared { ref plan, ranked, first, second }, tally) = *self;
        let row = TournamentRow {
            id: tx.next_tournament_id()?,
            plan: plan.clone(),
            ranked,
            league,
            run_by,
            first,
            second,
            tally,
            played_at: tx.now,
            void_reason: None,
        };
        tx.add_tournament(&row)?;
        Ok(row)
    }
}

pub(super) fn count(tx: &Tx, tournaments: &[TournamentRow]) -> Result<()> {
    let results = tournaments.iter().flat_map(|row| {
        row.entries().map(|(member, entry)| (member, Source::Tournament(row.id), entry))
    });
    results::enter(tx, Ranking::Tournament, results)
}

fn find_opponent(tx: &Tx, caller: MemberId, id: &str) -> Result<MemberId> {
    Some(find_member(tx, id)?.id).filter(|opponent| *opponent != caller).ok_or_else(|| {
        Error::invalid(msg!(tournament_against_yourself)).hint(msg!(tournament_name_another))
    })
}

/// Refused unless the caller could play a tournament against this member.
#[derive(Serialize, Deserialize, IntoParams)]
pub struct CheckOpponent {
    #[serde(skip)]
    pub id: String,
}

impl UseCase for CheckOpponent {
    type Reply = Done;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|opponent, tx, caller| {
            find_opponent(tx, caller.id, &opponent.id).map(|_| Done {})
        })
    }
}

impl UseCase for RunTournament {
    type Reply = TournamentView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|new, steps| Box::pin(run(new, steps)))
    }
}

async fn run(new: RunTournament, steps: Steps) -> Result<Finish<TournamentView>> {
    let (threads, origin) = (new.threads, steps.origin().clone());
    let stages = async {
        let prepared = steps.read(move |tx, caller| prepare(&new, &origin, tx, caller)).await?;
        let simulate = move |monitor: &Monitor| {
            let counter = RoundCounter::new(monitor, prepared.plan.rounds.get());
            prepared.simulate(threads, &counter)
        };
        let played = steps.slow(Slow::Tournament, simulate).await?;
        steps.save(move |tx, caller| save(&played, tx, caller)).await
    };
    steps.once(stages).await.map(Finish::With)
}

fn prepare(new: &RunTournament, origin: &Origin, tx: &Tx, caller: &Member) -> Result<Prepared> {
    if new.members.is_some() {
        return Err(Error::invalid(msg!(tournament_has_no_members))
            .hint(msg!(tournament_name_one_opponent)));
    }
    let terms = new.terms(origin)?;
    let second = new.against.as_ref().map(|id| find_opponent(tx, caller.id, id)).transpose()?;
    Ok(Prepared { plan: terms.plan()?, ranked: terms.is_ranked(), first: caller.id, second })
}

fn save(played: &Played, tx: &Tx, caller: &Member) -> Result<TournamentView> {
    let row = played.save(tx, caller.id, None)?;
    tx.record(caller.id, Event::TournamentRun { tournament: row.id, member: row.second })?;
    count(tx, std::slice::from_ref(&row))?;
    view(tx, caller, row)
}
