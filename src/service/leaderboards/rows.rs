//! The rows of a leaderboard: those that are kept up, or those added up for a period.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::{ControlFlow, Range};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::columns::OwnColumns;
use super::kinds::LeaderboardKind;
use crate::club::MemberId;
use crate::club::time::Timestamp;
use crate::error::Result;
use crate::games::ratings::Rating;
use crate::games::standings::{Entry, Figures, Ranker, Share};
use crate::games::{Kind, Ranking};
use crate::service::club_table::each_derived_row;
use crate::service::{Sink, feed, ratings};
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

    pub(super) fn in_matches(rank: u32, player: Player, rating: &Rating) -> Self {
        let (score, columns) = (Some(rating.points()), OwnColumns::of_matches(rating));
        Self {
            rank,
            member: player.handle,
            name: player.name,
            score,
            games: rating.matches(),
            columns,
        }
    }
}

/// With no period, of all time. A daily deal's kind stands for its game.
pub fn each_standing(
    tx: &Tx,
    kind: LeaderboardKind,
    period: Option<&Range<Timestamp>>,
    skipped: usize,
    sink: Sink<Standing>,
) -> Result<()> {
    let ranking = match kind {
        LeaderboardKind::Of(ranking) => Some(ranking),
        LeaderboardKind::Daily(game) => Some(Ranking::Game(game)),
        LeaderboardKind::Club => None,
        LeaderboardKind::Matches => {
            let mut rows = Ranked::new(tx, skipped, sink);
            return feed(ratings::best_first(tx, period)?, &mut |(member, rating)| {
                let standing = |rank, player| Ok(Standing::in_matches(rank, player, &rating));
                rows.show(member, Some(rating.points()), &standing)
            });
        }
    };
    match period {
        None => each_kept(tx, ranking, skipped, sink),
        Some(period) => each_during(ranking, period, Ranked::new(tx, skipped, sink)),
    }
}

pub(super) fn each_of_day(
    tx: &Tx,
    kind: Kind,
    day: NaiveDate,
    skipped: usize,
    sink: Sink<Standing>,
) -> Result<()> {
    let (game, mut rows) = (Ranking::Game(kind), Ranked::new(tx, skipped, sink));
    let entries = tx.daily_entries(kind, day)?;
    feed(best_first(game, |sink| feed(entries, sink))?, &mut |(member, figures)| {
        rows.show(member, game.table().score(&figures), &|rank, player| {
            let columns = OwnColumns::of_day(&figures, tx.streak(member, kind, day)?);
            Ok(Standing { columns, ..Standing::in_game(game, rank, player, &figures) })
        })
    })
}

/// With no game, the club table. One statement gives all the rows.
fn each_kept(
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

/// Ranks rows that come best first. No name is looked up for those that are skipped.
struct Ranked<'a, 'b> {
    tx: &'a Tx<'a>,
    ranker: Ranker,
    to_skip: Range<usize>,
    sink: Sink<'b, Standing>,
}

impl<'a, 'b> Ranked<'a, 'b> {
    fn new(tx: &'a Tx<'a>, skipped: usize, sink: Sink<'b, Standing>) -> Self {
        Self { tx, ranker: Ranker::default(), to_skip: 0..skipped, sink }
    }

    fn show(
        &mut self,
        member: MemberId,
        score: Option<i64>,
        standing: &dyn Fn(u32, Player) -> Result<Standing>,
    ) -> Result<ControlFlow<()>> {
        let rank = self.ranker.next(score);
        match self.to_skip.next() {
            Some(_) => Ok(ControlFlow::Continue(())),
            None => (self.sink)(standing(rank, Player::of(&self.tx.member(member)?))?),
        }
    }
}

/// With no game, the club table.
fn each_during(
    ranking: Option<Ranking>,
    period: &Range<Timestamp>,
    mut rows: Ranked,
) -> Result<()> {
    let tx = rows.tx;
    let figures_of = |game| best_first(game, |sink| tx.each_entry_during(game, period, sink));
    let Some(game) = ranking else {
        return each_derived_row(figures_of, &mut |row| {
            let standing =
                |rank, player| Ok(Standing::in_club(rank, player, row.points, &row.shares));
            rows.show(row.member, Some(row.points), &standing)
        });
    };
    feed(figures_of(game)?, &mut |(member, figures)| {
        let standing = |rank, player| Ok(Standing::in_game(game, rank, player, &figures));
        rows.show(member, game.table().score(&figures), &standing)
    })
}

fn best_first(
    game: Ranking,
    each_entry: impl FnOnce(Sink<(MemberId, Entry)>) -> Result<()>,
) -> Result<Vec<(MemberId, Figures)>> {
    let mut figures: HashMap<MemberId, Figures> = HashMap::new();
    each_entry(&mut |(member, entry)| {
        figures.entry(member).or_default().add(entry);
        Ok(ControlFlow::Continue(()))
    })?;
    let mut rows: Vec<_> = figures.into_iter().collect();
    rows.sort_unstable_by_key(|(member, figures)| (Reverse(game.table().score(figures)), *member));
    Ok(rows)
}
