//! The rows of a leaderboard: those that are kept up, or those added up for a period.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::{ControlFlow, Range};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::columns::OwnColumns;
use crate::club::MemberId;
use crate::club::time::Timestamp;
use crate::error::Result;
use crate::games::Ranking;
use crate::games::standings::{Figures, Ranker, Share};
use crate::service::club_table::each_derived_row;
use crate::service::{Sink, feed};
use crate::store::Tx;
use crate::store::standings::Player;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Standing {
    pub rank: u32,
    pub member: String,
    pub name: String,
    pub score: Option<i64>,
    pub games: i64,
    /// The game's own columns; in the club table, the points earned in each game.
    #[serde(flatten)]
    pub columns: OwnColumns,
}

impl Standing {
    pub(super) fn in_game(game: Ranking, rank: u32, player: Player, figures: &Figures) -> Self {
        let (score, columns) = (game.table().score(figures), OwnColumns::of_game(game, figures));
        Self {
            rank,
            member: player.handle,
            name: player.name,
            score,
            games: figures.games,
            columns,
        }
    }

    pub(super) fn in_club(rank: u32, player: Player, points: i64, shares: &[Share]) -> Self {
        Self {
            rank,
            member: player.handle,
            name: player.name,
            score: Some(points),
            games: shares.iter().map(|share| share.games).sum(),
            columns: OwnColumns::of_club(shares),
        }
    }
}

/// With no game, the club table. One statement gives all the rows.
pub(super) fn each_kept(
    tx: &Tx,
    ranking: Option<Ranking>,
    skipped: usize,
    sink: Sink<Standing>,
) -> Result<()> {
    let mut ranker = (skipped == 0).then(Ranker::default);
    // The first row of a later page may be tied with rows that were skipped.
    let mut rank = |score, counted: &dyn Fn() -> Result<u32>| -> Result<u32> {
        let ranker = match &mut ranker {
            Some(ranker) => ranker,
            None => ranker.insert(Ranker::resumed(skipped, score, counted()?)),
        };
        Ok(ranker.next(score))
    };
    match ranking {
        Some(game) => tx.each_leaderboard_line(game, skipped, &mut |(player, figures)| {
            let score = game.table().score(&figures);
            let rank = rank(score, &|| tx.rank_of_score(game, score))?;
            sink(Standing::in_game(game, rank, player, &figures))
        }),
        None => tx.each_club_line(skipped, &mut |line| {
            let rank = rank(Some(line.points), &|| tx.rank_of_club_total(line.points))?;
            sink(Standing::in_club(rank, line.player, line.points, &line.shares))
        }),
    }
}

/// With no game, the club table. No name is looked up for the rows that are `skipped`.
pub(super) fn each_during(
    tx: &Tx,
    ranking: Option<Ranking>,
    period: &Range<Timestamp>,
    skipped: usize,
    sink: Sink<Standing>,
) -> Result<()> {
    let (mut ranker, mut to_skip) = (Ranker::default(), 0..skipped);
    let mut show = |member, score, standing: &dyn Fn(u32, Player) -> Standing| {
        let rank = ranker.next(score);
        match to_skip.next() {
            Some(_) => Ok(ControlFlow::Continue(())),
            None => sink(standing(rank, Player::of(&tx.member(member)?))),
        }
    };
    let Some(game) = ranking else {
        return each_derived_row(|game| figures_during(tx, game, period), &mut |row| {
            let standing = |rank, player| Standing::in_club(rank, player, row.points, &row.shares);
            show(row.member, Some(row.points), &standing)
        });
    };
    feed(figures_during(tx, game, period)?, &mut |(member, figures)| {
        let standing = |rank, player| Standing::in_game(game, rank, player, &figures);
        show(member, game.table().score(&figures), &standing)
    })
}

/// Best first.
fn figures_during(
    tx: &Tx,
    game: Ranking,
    period: &Range<Timestamp>,
) -> Result<Vec<(MemberId, Figures)>> {
    let mut figures: HashMap<MemberId, Figures> = HashMap::new();
    tx.each_entry_during(game, period, &mut |(member, entry)| {
        figures.entry(member).or_default().add(entry);
        Ok(ControlFlow::Continue(()))
    })?;
    let mut rows: Vec<_> = figures.into_iter().collect();
    rows.sort_unstable_by_key(|(member, figures)| (Reverse(game.table().score(figures)), *member));
    Ok(rows)
}
