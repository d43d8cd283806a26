use std::ops::ControlFlow;

use rusqlite::params;

use super::standings::Player;
use crate::club::MemberId;
use crate::error::Result;
use crate::games::Ranking;
use crate::games::standings::{Share, Shift};
use crate::store::{Row, Sink, Tx};

pub struct ClubLine {
    member: MemberId,
    pub player: Player,
    pub points: i64,
    /// In the order of `Ranking::all`.
    pub shares: Vec<Share>,
}

/// A line with the share of one game alone, and that game's place among the shares.
fn line_of_one_game(row: &Row) -> Result<(ClubLine, usize)> {
    let game: Ranking = row.get("game")?;
    let share = Share { points: row.get("club_points")?, games: row.get("games")? };
    let shares = Ranking::all().map(|it| if it == game { share } else { Share::default() });
    let line = ClubLine {
        member: row.get("member")?,
        player: Player::read(row)?,
        points: row.get("points")?,
        shares: shares.collect(),
    };
    Ok((line, Ranking::all().take_while(|it| *it != game).count()))
}

impl Tx<'_> {
    /// Best first, after those that are `skipped`.
    pub fn each_club_line(&self, skipped: usize, sink: Sink<ClubLine>) -> Result<()> {
        let place = |row: &Row| Ok((row.get("points")?, row.get("member")?));
        let first = match i64::try_from(skipped).unwrap_or(i64::MAX) {
            0 => Some((i64::MAX, MemberId::default())),
            skipped => self.first(sql!("club_table/at_place"), [skipped], place)?,
        };
        let Some((points, member)) = first else { return Ok(()) };
        let games = serde_json::json!(Vec::from_iter(Ranking::all())).to_string();
        let values = params![points, member, games];
        // A line is whole once a row of another member comes, or the rows end.
        let mut unfinished: Option<ClubLine> = None;
        self.each(sql!("club_table/lines_from"), values, line_of_one_game, &mut |(next, game)| {
            if let Some(line) = unfinished.as_mut().filter(|line| line.member == next.member) {
                line.shares[game] = next.shares[game];
            } else if let Some(line) = unfinished.replace(next)
                && sink(line)?.is_break()
            {
                unfinished = None;
                return Ok(ControlFlow::Break(()));
            }
            Ok(ControlFlow::Continue(()))
        })?;
        unfinished.map_or(Ok(()), |line| sink(line).map(drop))
    }

    pub fn shift_club_points(&self, ranking: Ranking, shift: Shift) -> Result<()> {
        let values = params![ranking, shift.above, shift.up_to, shift.points];
        self.run(sql!("club_table/shift_shares"), values)?;
        self.run(sql!("club_table/shift_totals"), values).map(drop)
    }

    /// Works out afresh what the member's `score` earns them in one game.
    pub fn count_share(
        &self,
        ranking: Ranking,
        member: MemberId,
        score: Option<i64>,
    ) -> Result<()> {
        self.run(sql!("club_table/count_share"), params![ranking, member, score]).map(drop)
    }

    pub fn share(&self, ranking: Ranking, member: MemberId) -> Result<Share> {
        let share = self.first(sql!("club_table/share"), params![ranking, member], |row| {
            Ok(Share { points: row.get("club_points")?, games: row.get("games")? })
        });
        Ok(share?.unwrap_or_default())
    }

    /// A member with no points has played nothing that counts, and leaves the table.
    pub fn set_club_total(&self, member: MemberId, points: i64) -> Result<()> {
        match points {
            0 => self.run(sql!("club_table/delete"), [member]).map(drop),
            _ => self.run(sql!("club_table/set"), params![member, points]).map(drop),
        }
    }

    pub fn rank_of_club_total(&self, points: i64) -> Result<u32> {
        self.one(sql!("club_table/count_ahead"), [points], |row| Ok(row.get::<_, u32>(0)? + 1))
    }

    /// Best first.
    pub fn each_club_total(&self, sink: Sink<(MemberId, i64)>) -> Result<()> {
        self.each(
            sql!("club_table/in_order"),
            [],
            |row| Ok((row.get("member")?, row.get("points")?)),
            sink,
        )
    }
}
