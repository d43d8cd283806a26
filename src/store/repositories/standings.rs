use rusqlite::params;

use crate::club::MemberId;
use crate::club::member::Member;
use crate::error::Result;
use crate::games::Ranking;
use crate::games::standings::Figures;
use crate::store::{Row, Sink, Tx};

/// A member as a leaderboard names them.
pub struct Player {
    pub handle: String,
    pub name: String,
}

impl Player {
    pub fn of(member: &Member) -> Self {
        Self { handle: member.handle.clone(), name: member.name.clone() }
    }

    pub(super) fn read(row: &Row) -> Result<Self> {
        Ok(Self { handle: row.get("handle")?, name: row.get("name")? })
    }
}

fn member_and_figures(row: &Row) -> Result<(MemberId, Figures)> {
    let figures = Figures {
        games: row.get("games")?,
        wins: row.get("wins")?,
        draws: row.get("draws")?,
        losses: row.get("losses")?,
        total: row.get("total")?,
        moves_in_wins: row.get("moves_in_wins")?,
        best: row.get("best")?,
        fewest_moves: row.get("fewest_moves")?,
    };
    Ok((row.get("member")?, figures))
}

impl Tx<'_> {
    pub fn figures(&self, ranking: Ranking, member: MemberId) -> Result<Figures> {
        let found =
            self.first(sql!("standings/get"), params![ranking, member], member_and_figures)?;
        Ok(found.map(|(_, figures)| figures).unwrap_or_default())
    }

    pub fn set_figures(&self, ranking: Ranking, member: MemberId, figures: &Figures) -> Result<()> {
        let Figures { games, wins, draws, losses, total, moves_in_wins, best, fewest_moves } =
            *figures;
        if games == 0 {
            return self.run(sql!("standings/delete"), params![ranking, member]).map(drop);
        }
        let score = ranking.table().score(figures);
        let values = params![
            ranking,
            member,
            score,
            games,
            wins,
            draws,
            losses,
            total,
            moves_in_wins,
            best,
            fewest_moves
        ];
        self.run(sql!("standings/set"), values).map(drop)
    }

    /// Best first.
    pub fn each_standing(&self, ranking: Ranking, sink: Sink<(MemberId, Figures)>) -> Result<()> {
        self.each(sql!("standings/in_order"), [ranking], member_and_figures, sink)
    }

    /// Best first, after those that are `skipped`.
    pub fn each_leaderboard_line(
        &self,
        ranking: Ranking,
        skipped: usize,
        sink: Sink<(Player, Figures)>,
    ) -> Result<()> {
        let line = |row: &Row| Ok((Player::read(row)?, member_and_figures(row)?.1));
        let skipped = i64::try_from(skipped).unwrap_or(i64::MAX);
        self.each(sql!("standings/leaderboard"), params![ranking, skipped], line, sink)
    }

    /// Where a score stands in a leaderboard, from the index alone.
    pub fn rank_of_score(&self, ranking: Ranking, score: Option<i64>) -> Result<u32> {
        let rank = |row: &Row| Ok(row.get::<_, u32>(0)? + 1);
        self.one(sql!("standings/count_ahead"), params![ranking, score], rank)
    }

    /// Best first, from the index alone.
    pub fn scores(&self, ranking: Ranking) -> Result<Vec<(MemberId, Option<i64>)>> {
        self.all(sql!("standings/scores"), [ranking], |row| {
            Ok((row.get("member")?, row.get("score")?))
        })
    }
}
