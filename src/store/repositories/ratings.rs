use std::ops::Range;

use rusqlite::params;

use super::matches::outcome;
use crate::club::time::Timestamp;
use crate::club::{GameId, MemberId};
use crate::error::Result;
use crate::games::Outcome;
use crate::games::ratings::Rating;
use crate::store::{Row, Tx};

/// One seat of a ranked match that has its result.
pub struct CountedSeat {
    pub game: GameId,
    pub member: MemberId,
    pub outcome: Outcome,
}

fn rating(row: &Row) -> Result<Rating> {
    Ok(Rating {
        skill: row.get("skill")?,
        uncertainty: row.get("uncertainty")?,
        wins: row.get("wins")?,
        draws: row.get("draws")?,
        losses: row.get("losses")?,
    })
}

impl Tx<'_> {
    pub fn rating(&self, member: MemberId) -> Result<Rating> {
        Ok(self.first(sql!("ratings/get"), [member], rating)?.unwrap_or_default())
    }

    pub fn ratings(&self) -> Result<Vec<(MemberId, Rating)>> {
        self.all(sql!("ratings/all"), [], |row| Ok((row.get("member")?, rating(row)?)))
    }

    pub fn has_ratings(&self) -> Result<bool> {
        self.one(sql!("ratings/any"), [], |row| Ok(row.get(0)?))
    }

    pub fn set_rating(&self, member: MemberId, rating: &Rating) -> Result<()> {
        let Rating { skill, uncertainty, wins, draws, losses } = rating;
        let values = params![member, skill, uncertainty, wins, draws, losses];
        self.run(sql!("ratings/set"), values).map(drop)
    }

    pub fn clear_ratings(&self) -> Result<()> {
        self.run(sql!("ratings/clear"), []).map(drop)
    }

    /// Match by match, in the order in which they ended. It leaves out what is void.
    pub fn counted_seats(&self, begun: &Range<Timestamp>) -> Result<Vec<CountedSeat>> {
        self.all(sql!("matches/counted"), [begun.start, begun.end], |row| {
            Ok(CountedSeat {
                game: row.get("game")?,
                member: row.get("member")?,
                outcome: outcome(row)?,
            })
        })
    }
}
