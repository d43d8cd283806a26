//! Each game's leaderboard, the club table, and one member's record.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::{ControlFlow, Range};

use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::club_table::{ClubRow, each_derived_row, kept_row};
use super::members::{MemberView, find_past_or_present_member, member_view};
use super::play::{GameSummary, ListGames, each_game};
use super::{Caller, Club, Sink, collect, feed};
use crate::club::MemberId;
use crate::club::time::{Timestamp, start_of_day};
use crate::error::{Error, Result};
use crate::games::Ranking;
use crate::games::standings::{Figures, Ranker};
use crate::store::Tx;

const RECENT_GAMES: usize = 10;

/// Days in the club's time zone, both included. A game belongs to the day it began.
#[derive(Default)]
pub struct Period {
    pub since: Option<String>,
    pub until: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Standing {
    pub rank: u32,
    pub member: String,
    pub name: String,
    pub score: Option<i64>,
    pub games: i64,
    /// The game's own columns; in the club table, the points earned in each game.
    #[serde(flatten)]
    #[schema(value_type = Object)]
    pub columns: Map<String, Value>,
}

#[derive(Serialize, ToSchema)]
pub struct MemberRecord {
    #[serde(flatten)]
    pub member: MemberView,
    pub removed: bool,
    /// Their row of the club table.
    pub club: Option<Standing>,
    pub standings: Vec<GameStanding>,
    pub recent_games: Vec<GameSummary>,
}

#[derive(Serialize, ToSchema)]
pub struct GameStanding {
    #[schema(value_type = String)]
    pub game: Ranking,
    #[serde(flatten)]
    pub standing: Standing,
}

impl Period {
    pub(super) fn times(&self, tx: &Tx) -> Result<Option<Range<Timestamp>>> {
        let date = |typed: &Option<String>| typed.as_deref().map(|it| tx.read_date(it)).transpose();
        let (since, until) = match (date(&self.since)?, date(&self.until)?) {
            (None, None) => return Ok(None),
            (Some(since), Some(until)) if since > until => {
                return Err(Error::invalid(format!(
                    "The period starts on {since}, after it ends on {until}."
                ))
                .hint("Give the earlier date as since, and the later as until."));
            }
            dates => dates,
        };
        let zone = tx.zone()?;
        let start = since.map_or(Timestamp::MIN, |date| start_of_day(date, zone));
        let end = until
            .and_then(|date| date.succ_opt())
            .map_or(Timestamp::MAX, |date| start_of_day(date, zone));
        Ok(Some(start..end))
    }
}

/// One game's figures, best first: those that are kept up, or those added up for a period.
fn each_figures(
    tx: &Tx,
    ranking: Ranking,
    period: Option<&Range<Timestamp>>,
    sink: Sink<(MemberId, Figures)>,
) -> Result<()> {
    let Some(period) = period else { return tx.each_standing(ranking, sink) };
    let mut figures: HashMap<MemberId, Figures> = HashMap::new();
    tx.each_entry_during(ranking, period, &mut |(member, entry)| {
        figures.entry(member).or_default().add(entry);
        Ok(ControlFlow::Continue(()))
    })?;
    let mut rows: Vec<_> = figures.into_iter().collect();
    rows.sort_unstable_by_key(|(member, figures)| {
        (Reverse(ranking.table().score(figures)), *member)
    });
    feed(rows, sink)
}

fn standing(
    tx: &Tx,
    rank: u32,
    member: MemberId,
    score: Option<i64>,
    games: i64,
    columns: Map<String, Value>,
) -> Result<Standing> {
    let member = tx.member(member)?;
    Ok(Standing { rank, member: member.handle, name: member.name, score, games, columns })
}

fn game_standing(
    tx: &Tx,
    ranking: Ranking,
    rank: u32,
    member: MemberId,
    figures: &Figures,
) -> Result<Standing> {
    let table = ranking.table();
    let columns = table
        .columns
        .iter()
        .map(|column| (column.field().to_owned(), serde_json::json!(column.measure().of(figures))));
    standing(tx, rank, member, table.score(figures), figures.games, columns.collect())
}

fn club_standing(tx: &Tx, rank: u32, row: &ClubRow) -> Result<Standing> {
    let games = row.shares.iter().map(|share| share.games).sum();
    let columns = Ranking::all()
        .zip(&row.shares)
        .map(|(ranking, share)| (ranking.name().to_owned(), share.points.into()));
    standing(tx, rank, row.member, Some(row.points), games, columns.collect())
}

impl Club {
    /// With no game, the club table. Nothing is looked up for the rows that are `skipped`.
    pub fn leaderboard(
        &self,
        ranking: Option<Ranking>,
        period: &Period,
        skipped: usize,
        sink: Sink<Standing>,
    ) -> Result<()> {
        let (mut ranker, mut to_skip) = (Ranker::default(), 0..skipped);
        let mut show = |score, standing: &dyn Fn(u32) -> Result<Standing>| {
            let rank = ranker.next(score);
            if to_skip.next().is_some() {
                Ok(ControlFlow::Continue(()))
            } else {
                sink(standing(rank)?)
            }
        };
        self.read(|tx| match (ranking, period.times(tx)?.as_ref()) {
            (Some(ranking), period) => {
                each_figures(tx, ranking, period, &mut |(member, figures)| {
                    let score = ranking.table().score(&figures);
                    show(score, &|rank| game_standing(tx, ranking, rank, member, &figures))
                })
            }
            (None, None) => tx.each_club_total(&mut |(member, points)| {
                show(Some(points), &|rank| club_standing(tx, rank, &kept_row(tx, member)?))
            }),
            (None, period) => each_derived_row(
                |ranking| collect(usize::MAX, |sink| each_figures(tx, ranking, period, sink)),
                &mut |row| show(Some(row.points), &|rank| club_standing(tx, rank, &row)),
            ),
        })
    }
}

impl Caller<'_> {
    /// The caller's own, unless an ID is given.
    pub fn record(&self, id: Option<&str>) -> Result<MemberRecord> {
        self.read(|tx, caller| {
            let member = find_past_or_present_member(tx, id.unwrap_or(&caller.handle))?;
            let mut standings = Vec::new();
            for game in Ranking::all() {
                let figures = tx.figures(game, member.id)?;
                if figures.games > 0 {
                    let rank = tx.rank_of_score(game, game.table().score(&figures))?;
                    let standing = game_standing(tx, game, rank, member.id, &figures)?;
                    standings.push(GameStanding { game, standing });
                }
            }
            let row = Some(kept_row(tx, member.id)?).filter(|row| row.points > 0);
            let club = row.map(|row| club_standing(tx, tx.rank_of_club_total(row.points)?, &row));
            let theirs = ListGames { member: Some(member.handle.clone()), ..ListGames::default() };
            Ok(MemberRecord {
                member: member_view(tx, &member)?,
                removed: member.removed,
                club: club.transpose()?,
                standings,
                recent_games: collect(RECENT_GAMES, |sink| each_game(&theirs, tx, caller, sink))?,
            })
        })
    }
}
