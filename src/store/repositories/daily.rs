//! The games of the daily deals.

use std::ops::ControlFlow::{Break, Continue};

use chrono::NaiveDate;
use rusqlite::params;

use super::results::member_and_entry;
use crate::club::{GameId, MemberId};
use crate::error::Result;
use crate::games::Kind;
use crate::games::standings::Entry;
use crate::store::columns::Day;
use crate::store::{Row, Tx};

impl Tx<'_> {
    /// `None` until someone has asked for that deal. It is hidden state.
    pub fn daily_seed(&self, kind: Kind, day: NaiveDate) -> Result<Option<String>> {
        self.first(sql!("daily/seed"), params![kind, Day(day)], |row| Ok(row.get(0)?))
    }

    pub fn has_daily_games(&self, kind: Kind) -> Result<bool> {
        self.one(sql!("daily/any"), [kind], |row| Ok(row.get(0)?))
    }

    pub fn make_daily(&self, id: GameId, day: NaiveDate) -> Result<()> {
        self.run(sql!("daily/set_day"), params![id, Day(day)]).map(drop)
    }

    pub fn daily_game(
        &self,
        member: MemberId,
        kind: Kind,
        day: NaiveDate,
    ) -> Result<Option<GameId>> {
        self.first(sql!("daily/of_member"), params![member, kind, Day(day)], |row| Ok(row.get(0)?))
    }

    /// Those that are still open and ranked after their day.
    pub fn late_daily_games(&self) -> Result<Vec<GameId>> {
        // Every command asks, and most need not read the club's time zone for it.
        let earliest: Option<Day> =
            self.one(sql!("daily/earliest_in_play"), [], |row| Ok(row.get(0)?))?;
        if earliest.is_none() {
            return Ok(Vec::new());
        }
        self.all(sql!("daily/in_play_before"), [Day(self.today()?)], |row| Ok(row.get(0)?))
    }

    /// Leaves out what is void.
    pub fn daily_entries(&self, kind: Kind, day: NaiveDate) -> Result<Vec<(MemberId, Entry)>> {
        self.all(sql!("daily/entries"), params![kind, Day(day)], member_and_entry)
    }

    /// The days in a row, ending on `last`, on which the member took that game's deal.
    pub fn streak(&self, member: MemberId, kind: Kind, last: NaiveDate) -> Result<u32> {
        let (mut streak, read) = (0, |row: &Row| Ok(row.get::<_, Day>(0)?.0));
        self.each(sql!("daily/days_played"), params![member, kind, Day(last)], read, &mut |day| {
            if (last - day).num_days() != i64::from(streak) {
                return Ok(Break(()));
            }
            streak += 1;
            Ok(Continue(()))
        })?;
        Ok(streak)
    }
}
