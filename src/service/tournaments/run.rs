//! One tournament, from its terms to its saved tally.

use super::views::{TournamentView, view};
use crate::club::{MemberId, TournamentId};
use crate::error::{Code, Error, Result};
use crate::games::Ranking;
use crate::games::cards::Contest;
use crate::games::draws::Seed;
use crate::games::tournament::{
    self, Dealing, Instructions, Plan, Rounds, Tally, Threads, Watcher,
};
use crate::journal::Event;
use crate::service::members::find_member;
use crate::service::{Caller, results};
use crate::store::Tx;
use crate::store::results::Source;
use crate::store::tournaments::TournamentRow;

/// How a tournament, or each of a league's, is played.
pub struct Terms {
    pub contest: Contest,
    pub dealing: Dealing,
    pub rounds: Rounds,
    pub seed: Option<String>,
}

impl Terms {
    /// A chosen deal and varied rules both make practice.
    pub(super) fn is_ranked(&self) -> bool {
        self.seed.is_none() && !self.contest.is_ace_high()
    }

    pub(super) fn plan(&self) -> Result<Plan> {
        let unchosen = || Ok(Seed::from_entropy(rand::random()));
        let seed = self.seed.as_deref().map_or_else(unchosen, Seed::new)?;
        Ok(Plan { contest: self.contest, dealing: self.dealing, rounds: self.rounds, seed })
    }
}

/// A tournament that has passed its checks, and is yet to be played.
#[derive(Clone)]
pub struct PreparedTournament {
    pub(super) plan: Plan,
    pub(super) ranked: bool,
    pub(super) first: MemberId,
    pub(super) second: Option<MemberId>,
}

#[derive(Clone)]
pub struct PlayedTournament(PreparedTournament, Tally);

impl PreparedTournament {
    /// Fails with `Code::Interrupted` if the watcher stops it.
    pub fn simulate(self, threads: Threads, watcher: Watcher) -> Result<PlayedTournament> {
        match tournament::simulate(&self.plan, threads, Instructions::fastest(), watcher) {
            Some(tally) => Ok(PlayedTournament(self, tally)),
            None => {
                Err(Error::new(Code::Interrupted, "Play was interrupted, and nothing was saved.")
                    .hint("Run it again, with fewer rounds if it took too long."))
            }
        }
    }
}

impl PlayedTournament {
    /// Its results are left to `count`.
    pub(super) fn save(
        self,
        tx: &Tx,
        run_by: MemberId,
        league: Option<TournamentId>,
    ) -> Result<TournamentRow> {
        let Self(PreparedTournament { plan, ranked, first, second }, tally) = self;
        let (id, played_at) = (tx.next_tournament_id()?, tx.now);
        let row = TournamentRow {
            id,
            plan,
            ranked,
            league,
            run_by,
            first,
            second,
            tally,
            played_at,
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
        Error::invalid("You cannot play a tournament against yourself.")
            .hint("Name another member, or play the house.")
    })
}

impl Caller<'_> {
    pub fn check_opponent(&self, id: &str) -> Result<()> {
        self.read(|tx, caller| find_opponent(tx, caller.id, id).map(drop))
    }

    /// With nobody to play `against`, the opponent is the house.
    pub fn prepare_tournament(
        &self,
        terms: &Terms,
        against: Option<&str>,
    ) -> Result<PreparedTournament> {
        self.read(|tx, caller| {
            let second = against.map(|id| find_opponent(tx, caller.id, id)).transpose()?;
            Ok(PreparedTournament {
                plan: terms.plan()?,
                ranked: terms.is_ranked(),
                first: caller.id,
                second,
            })
        })
    }

    pub fn save_tournament(&self, played: PlayedTournament) -> Result<TournamentView> {
        self.write(|tx, caller| {
            let row = played.save(tx, caller.id, None)?;
            tx.record(caller.id, Event::TournamentRun { tournament: row.id, member: row.second })?;
            count(tx, std::slice::from_ref(&row))?;
            view(tx, row)
        })
    }
}
