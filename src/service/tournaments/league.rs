//! A league: one tournament for every pair of its members, saved all together or not at all.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use serde::Serialize;
use utoipa::ToSchema;

use super::run::{PlayedTournament, PreparedTournament, Terms, count};
use super::views::{TournamentView, find, view};
use crate::club::time::LocalTime;
use crate::club::{MemberId, TournamentId};
use crate::error::{Error, Result};
use crate::games::Status;
use crate::games::cards::{ContestName, Suit};
use crate::games::draws::Seed;
use crate::games::standings::Ranker;
use crate::games::tournament::{Plan, Threads, Watcher};
use crate::journal::Event;
use crate::service::members::{find_member, find_past_or_present_member};
use crate::service::{Caller, Sink};
use crate::store::Tx;

const MOST_LEAGUE_MEMBERS: usize = 100;
const ADMINS_ALONE: crate::catalogue::Message = msg!(only_admin_runs_leagues);

pub struct PreparedLeague(Vec<PreparedTournament>);

#[derive(Clone)]
pub struct PlayedLeague(Vec<PlayedTournament>);

#[derive(Serialize, ToSchema)]
pub struct League {
    /// The ID of its first tournament.
    pub id: TournamentId,
    /// False for practice, which counts in no leaderboard.
    pub ranked: bool,
    /// Best first. Void tournaments are left out of the figures.
    pub standings: Vec<LeagueStanding>,
    pub tournaments: Vec<TournamentView>,
}

#[derive(Serialize, ToSchema)]
pub struct LeagueSummary {
    pub id: TournamentId,
    pub game: ContestName,
    /// Of each tournament.
    pub rounds: u64,
    pub trump: Option<Suit>,
    pub ace_high: bool,
    /// How many played.
    pub members: usize,
    pub ranked: bool,
    pub run_by: String,
    #[schema(value_type = String, format = DateTime)]
    pub played_at: LocalTime,
}

#[derive(Default, Serialize, ToSchema)]
pub struct LeagueStanding {
    /// By tournaments won.
    pub rank: u32,
    pub member: String,
    pub name: String,
    pub won: i64,
    pub drawn: i64,
    pub lost: i64,
    pub rounds_won: i64,
}

impl PreparedLeague {
    /// Of all its tournaments together.
    pub fn rounds(&self) -> u64 {
        self.0.iter().map(|tournament| tournament.plan.rounds.get()).sum()
    }

    /// Fails with `Code::Interrupted` if the watcher stops it.
    pub fn simulate(self, threads: Threads, watcher: Watcher) -> Result<PlayedLeague> {
        let played = self.0.into_iter().map(|tournament| tournament.simulate(threads, watcher));
        played.collect::<Result<_>>().map(PlayedLeague)
    }
}

impl League {
    fn of(id: TournamentId, tournaments: Vec<TournamentView>) -> Self {
        let mut standings: Vec<LeagueStanding> = Vec::new();
        for tournament in &tournaments {
            let first = (&tournament.first, &tournament.first_name);
            let second = tournament.second.as_ref().zip(tournament.second_name.as_ref());
            let players = [first].into_iter().chain(second);
            for ((member, name), entry) in players.zip(tournament.tally().entries()) {
                let known = standings.iter().position(|standing| standing.member == *member);
                let place = known.unwrap_or_else(|| {
                    let (member, name) = (member.clone(), name.clone());
                    standings.push(LeagueStanding { member, name, ..LeagueStanding::default() });
                    standings.len() - 1
                });
                if tournament.void_reason.is_none() {
                    let standing = &mut standings[place];
                    standing.won += i64::from(entry.status == Status::Won);
                    standing.drawn += i64::from(entry.status == Status::Drawn);
                    standing.lost += i64::from(entry.status == Status::Lost);
                    standing.rounds_won += entry.score.unwrap_or(0);
                }
            }
        }
        standings.sort_by_key(|standing| Reverse((standing.won, standing.rounds_won)));
        let mut ranker = Ranker::default();
        for standing in &mut standings {
            standing.rank = ranker.next(Some(standing.won));
        }
        let ranked = tournaments.iter().all(|tournament| tournament.ranked);
        Self { id, ranked, standings, tournaments }
    }
}

fn find_players(tx: &Tx, ids: &[String]) -> Result<Vec<MemberId>> {
    let rule = || format!("A league has 2 to {MOST_LEAGUE_MEMBERS} members, not {}.", ids.len());
    if ids.len() < 2 {
        return Err(Error::invalid(rule()).hint("Name everyone who plays, yourself too if you do."));
    } else if ids.len() > MOST_LEAGUE_MEMBERS {
        return Err(Error::over_limit(rule()).hint("Split them into smaller leagues."));
    }
    let mut players = Vec::new();
    for id in ids {
        let member = find_member(tx, id)?;
        if players.contains(&member.id) {
            return Err(Error::invalid(format!("{} is named twice.", member.handle))
                .hint("Name each member once."));
        }
        players.push(member.id);
    }
    Ok(players)
}

impl Caller<'_> {
    pub fn check_may_run_league(&self) -> Result<()> {
        self.read(|_, caller| caller.must_be_admin(ADMINS_ALONE))
    }

    pub fn prepare_league(&self, terms: &Terms, members: &[String]) -> Result<PreparedLeague> {
        self.read(|tx, caller| {
            caller.must_be_admin(ADMINS_ALONE)?;
            let (players, plan) = (find_players(tx, members)?, terms.plan()?);
            let pairs = (0..players.len())
                .flat_map(|first| (first + 1..players.len()).map(move |second| (first, second)));
            let prepare = |(first, second): (usize, usize)| {
                let seed = Seed::from_entropy(plan.seed.key(&format!("league {first} {second}")));
                PreparedTournament {
                    plan: Plan { seed, ..plan },
                    ranked: terms.is_ranked(),
                    first: players[first],
                    second: Some(players[second]),
                }
            };
            Ok(PreparedLeague(pairs.map(prepare).collect()))
        })
    }

    /// Gives its ID.
    pub fn save_league(&self, played: PlayedLeague) -> Result<TournamentId> {
        self.write(|tx, caller| {
            caller.must_be_admin(ADMINS_ALONE)?;
            let id = tx.next_tournament_id()?;
            let saved = played.0.into_iter().map(|played| played.save(tx, caller.id, Some(id)));
            count(tx, &saved.collect::<Result<Vec<_>>>()?)?;
            tx.record(caller.id, Event::LeagueRun { league: id })?;
            Ok(id)
        })
    }

    /// Newest first: the whole club's, or those that `member` played in.
    pub fn leagues(&self, member: Option<&str>, sink: Sink<LeagueSummary>) -> Result<()> {
        self.read(|tx, _| {
            let member = member.map(|id| find_past_or_present_member(tx, id)).transpose()?;
            tx.each_league(&mut |opening| {
                let players = tx.league_players(&opening)?;
                if member.as_ref().is_some_and(|member| !players.contains(&member.id)) {
                    return Ok(ControlFlow::Continue(()));
                }
                let TournamentView {
                    id,
                    game,
                    rounds,
                    trump,
                    ace_high,
                    ranked,
                    run_by,
                    played_at,
                    ..
                } = view(tx, opening)?;
                let members = players.len();
                sink(LeagueSummary {
                    id,
                    game,
                    rounds,
                    trump,
                    ace_high,
                    members,
                    ranked,
                    run_by,
                    played_at,
                })
            })
        })
    }

    /// Before any of it was voided, which is how a repeated request must find it.
    pub fn league_as_played(&self, id: TournamentId) -> Result<League> {
        let played = |tournament| TournamentView { void_reason: None, ..tournament };
        Ok(League::of(id, self.league(id)?.tournaments.into_iter().map(played).collect()))
    }

    /// The league that this tournament was part of.
    pub fn league(&self, tournament: TournamentId) -> Result<League> {
        self.read(|tx, _| {
            let id = find(tx, tournament)?.league.ok_or_else(|| {
                Error::not_found(format!("Tournament {tournament} was not part of a league."))
                    .hint(format!("See it with `circolo tournament show {tournament}`."))
            })?;
            let mut tournaments = Vec::new();
            tx.each_tournament_from(id, &mut |row| {
                if row.league != Some(id) {
                    return Ok(ControlFlow::Break(()));
                }
                tournaments.push(view(tx, row)?);
                Ok(ControlFlow::Continue(()))
            })?;
            Ok(League::of(id, tournaments))
        })
    }
}
