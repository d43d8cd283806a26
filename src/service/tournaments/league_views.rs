//! Saved leagues, which every member may see.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::views::{TournamentView, find, view};
use crate::club::TournamentId;
use crate::club::member::Member;
use crate::club::time::LocalTime;
use crate::error::{Error, Result};
use crate::games::Status;
use crate::games::cards::{ContestName, Suit};
use crate::games::standings::Ranker;
use crate::service::members::find_past_or_present_member;
use crate::service::results::can_void;
use crate::service::{ListCase, Rows, Sink, UseCase, Who, Work};
use crate::store::Tx;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct League {
    /// The ID of its first tournament.
    pub id: TournamentId,
    /// False for practice, which counts in no leaderboard.
    pub ranked: bool,
    /// Best first. Void tournaments are left out of the figures.
    pub standings: Vec<LeagueStanding>,
    pub tournaments: Vec<TournamentView>,
}

#[derive(Serialize, Deserialize, ToSchema)]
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

#[derive(Default, Serialize, Deserialize, ToSchema)]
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

/// Newest first.
#[derive(Default, Serialize, Deserialize, IntoParams)]
pub struct ListLeagues {
    /// Only those that this member played in.
    pub member: Option<String>,
}

impl ListCase for ListLeagues {
    type Item = LeagueSummary;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(each_league);
}

fn each_league(
    wanted: &ListLeagues,
    tx: &Tx,
    caller: &Member,
    sink: Sink<LeagueSummary>,
) -> Result<()> {
    let member =
        wanted.member.as_ref().map(|id| find_past_or_present_member(tx, id)).transpose()?;
    tx.each_league(&mut |opening| {
        let players = tx.league_players(&opening)?;
        if member.as_ref().is_some_and(|member| !players.contains(&member.id)) {
            return Ok(ControlFlow::Continue(()));
        }
        let first = view(tx, caller, opening)?;
        sink(LeagueSummary {
            id: first.id,
            game: first.game,
            rounds: first.rounds,
            trump: first.trump,
            ace_high: first.ace_high,
            members: players.len(),
            ranked: first.ranked,
            run_by: first.run_by,
            played_at: first.played_at,
        })
    })
}

/// The league that this tournament was part of.
#[derive(Serialize, Deserialize, IntoParams)]
pub struct ShowLeague {
    #[serde(skip)]
    pub id: TournamentId,
}

impl UseCase for ShowLeague {
    type Reply = League;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|&Self { id }, tx, caller| {
            let league = find(tx, id)?.league.ok_or_else(|| {
                Error::not_found(msg!(league_not_part_of_one, id))
                    .hint(msg!(league_see_the_tournament, id))
            })?;
            Ok(League::of(league, tournaments_of(tx, caller, league)?))
        })
    }
}

/// Before any of it was voided, which is how a repeated request must find it.
pub(super) fn as_played(tx: &Tx, caller: &Member, league: TournamentId) -> Result<League> {
    let played = |tournament: TournamentView| TournamentView {
        void_reason: None,
        can_void: can_void(caller, tournament.ranked),
        ..tournament
    };
    Ok(League::of(league, tournaments_of(tx, caller, league)?.into_iter().map(played).collect()))
}

fn tournaments_of(tx: &Tx, caller: &Member, league: TournamentId) -> Result<Vec<TournamentView>> {
    let mut tournaments = Vec::new();
    tx.each_tournament_from(league, &mut |row| {
        if row.league != Some(league) {
            return Ok(ControlFlow::Break(()));
        }
        tournaments.push(view(tx, caller, row)?);
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(tournaments)
}
