//! The club table: kept up as standings change, or added up afresh from each game's figures.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Sink, feed};
use crate::club::MemberId;
use crate::error::Result;
use crate::games::Ranking;
use crate::games::standings::{Figures, Share, Shift, club_points};
use crate::store::Tx;

#[derive(PartialEq, Eq)]
pub(super) struct ClubRow {
    pub member: MemberId,
    pub points: i64,
    /// In the order of `Ranking::all`.
    pub shares: Vec<Share>,
}

impl ClubRow {
    fn of(member: MemberId, shares: Vec<Share>) -> Self {
        Self { member, points: shares.iter().map(|share| share.points).sum(), shares }
    }
}

/// Saves members' figures, and gives or takes a point for each member that they pass.
pub(super) fn set_standings(
    tx: &Tx,
    ranking: Ranking,
    standings: impl IntoIterator<Item = (MemberId, Figures)>,
) -> Result<()> {
    let table = ranking.table();
    let (mut shifts, mut moved) = (Vec::new(), Vec::new());
    for (member, figures) in standings {
        if let Some(shift) = table.shift(&tx.figures(ranking, member)?, &figures) {
            shifts.push(shift);
            moved.push((member, table.score(&figures)));
        }
        tx.set_figures(ranking, member, &figures)?;
    }
    for shift in Shift::merged(&shifts) {
        tx.shift_club_points(ranking, shift)?;
    }
    // The shifts may catch these members too, so their own points are counted afterwards.
    for (member, score) in moved {
        tx.count_share(ranking, member, score)?;
        tx.set_club_total(member, kept_row(tx, member)?.points)?;
    }
    Ok(())
}

/// A member who is not in the table has no points.
pub(super) fn kept_row(tx: &Tx, member: MemberId) -> Result<ClubRow> {
    Ok(ClubRow::of(member, shares_of(tx, member)?))
}

fn shares_of(tx: &Tx, member: MemberId) -> Result<Vec<Share>> {
    Ranking::all().map(|ranking| tx.share(ranking, member)).collect()
}

/// Best first.
pub(super) fn each_kept_row(tx: &Tx, sink: Sink<ClubRow>) -> Result<()> {
    tx.each_club_total(&mut |(member, points)| {
        sink(ClubRow { member, points, shares: shares_of(tx, member)? })
    })
}

/// Best first. `figures_of` gives one game's figures, best first.
pub(super) fn each_derived_row(
    figures_of: impl Fn(Ranking) -> Result<Vec<(MemberId, Figures)>>,
    sink: Sink<ClubRow>,
) -> Result<()> {
    let mut earned: HashMap<MemberId, Vec<Share>> = HashMap::new();
    for (index, ranking) in Ranking::all().enumerate() {
        let score = |(member, figures): (MemberId, Figures)| {
            ((member, figures.games), ranking.table().score(&figures))
        };
        let scores: Vec<_> = figures_of(ranking)?.into_iter().map(score).collect();
        for ((member, games), points) in club_points(&scores) {
            let nothing_yet = || vec![Share::default(); Ranking::all().count()];
            earned.entry(member).or_insert_with(nothing_yet)[index] = Share { points, games };
        }
    }
    let row = |(member, shares)| ClubRow::of(member, shares);
    let mut rows: Vec<ClubRow> = earned.into_iter().map(row).collect();
    rows.sort_unstable_by_key(|row| (Reverse(row.points), row.member));
    feed(rows, sink)
}
