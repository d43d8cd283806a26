use rusqlite::params;

use crate::club::MemberId;
use crate::error::Result;
use crate::games::Ranking;
use crate::games::standings::{Share, Shift};
use crate::store::{Sink, Tx};

impl Tx<'_> {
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
