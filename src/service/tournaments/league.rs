//! A league: one tournament for every pair of its members, saved all together or not at all.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::league_views::{League, as_played};
use super::run::{Played, Prepared, RoundCounter, count};
use super::terms::{RunTournament, Terms, must_be_few};
use crate::club::member::Member;
use crate::club::{MemberId, TournamentId};
use crate::error::{Error, Result};
use crate::games::draws::Seed;
use crate::games::tournament::{Plan, Threads};
use crate::journal::Event;
use crate::monitor::Monitor;
use crate::service::members::find_member;
use crate::service::{Finish, Origin, Slow, Steps, UseCase, Who, Work};
use crate::store::Tx;

const MOST_MEMBERS: usize = 100;

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = NewLeague)]
pub struct RunLeague(RunTournament);

impl RunLeague {
    pub fn new(terms: &Terms, members: Vec<String>, threads: Threads) -> Self {
        let mut new = RunTournament::new(terms, None, threads);
        new.members = Some(members);
        Self(new)
    }
}

impl UseCase for RunLeague {
    type Reply = League;
    const WHO: Who = Who::Admin(msg!(only_admin_runs_leagues));

    fn work(&self) -> Work<Self> {
        Work::InSteps(|Self(new), steps| Box::pin(run(new, steps)))
    }
}

async fn run(new: RunTournament, steps: Steps) -> Result<Finish<League>> {
    let (threads, origin) = (new.threads, steps.origin().clone());
    let stages = async {
        let prepared = steps.read(move |tx, _| prepare(&new, &origin, tx)).await?;
        let simulate = move |monitor: &Monitor| -> Result<Vec<Played>> {
            let counter = RoundCounter::new(monitor, rounds_in(&prepared));
            prepared.into_iter().map(|pair| pair.simulate(threads, &counter)).collect()
        };
        let played = steps.slow(Slow::Tournament, simulate).await?;
        steps.save(move |tx, caller| save(&played, tx, caller)).await
    };
    let id = steps.once(stages).await?;
    Ok(Finish::reading(move |tx, caller| as_played(tx, caller, id)))
}

fn rounds_in(tournaments: &[Prepared]) -> u64 {
    tournaments.iter().map(|tournament| tournament.plan.rounds.get()).sum()
}

fn prepare(new: &RunTournament, origin: &Origin, tx: &Tx) -> Result<Vec<Prepared>> {
    if new.against.is_some() {
        return Err(
            Error::invalid(msg!(league_has_no_opponent)).hint(msg!(league_name_all_members))
        );
    }
    let terms = new.terms(origin)?;
    let players = find_players(tx, new.members.as_deref().unwrap_or_default())?;
    let plan = terms.plan()?;
    let pairs = (0..players.len())
        .flat_map(|first| (first + 1..players.len()).map(move |second| (first, second)));
    let prepare = |(first, second): (usize, usize)| {
        let seed = Seed::from_entropy(plan.seed.key(&format!("league {first} {second}")));
        Prepared {
            plan: Plan { seed, ..plan },
            ranked: terms.is_ranked(),
            first: players[first],
            second: Some(players[second]),
        }
    };
    let tournaments: Vec<Prepared> = pairs.map(prepare).collect();
    must_be_few(rounds_in(&tournaments), origin).map(|()| tournaments)
}

fn find_players(tx: &Tx, ids: &[String]) -> Result<Vec<MemberId>> {
    let rule = || msg!(league_size_rule, most = MOST_MEMBERS, named = ids.len().to_string());
    if ids.len() < 2 {
        return Err(Error::invalid(rule()).hint(msg!(league_name_everyone)));
    } else if ids.len() > MOST_MEMBERS {
        return Err(Error::over_limit(rule()).hint(msg!(league_split_them)));
    }
    let mut players = Vec::new();
    for id in ids {
        let member = find_member(tx, id)?;
        if players.contains(&member.id) {
            return Err(Error::invalid(msg!(league_named_twice, member = member.handle))
                .hint(msg!(league_name_each_once)));
        }
        players.push(member.id);
    }
    Ok(players)
}

/// Gives the league's ID.
fn save(played: &[Played], tx: &Tx, caller: &Member) -> Result<TournamentId> {
    let id = tx.next_tournament_id()?;
    let saved = played.iter().map(|played| played.save(tx, caller.id, Some(id)));
    count(tx, &saved.collect::<Result<Vec<_>>>()?)?;
    tx.record(caller.id, Event::LeagueRun { league: id })?;
    Ok(id)
}
