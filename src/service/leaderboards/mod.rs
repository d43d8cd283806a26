//! Each game's leaderboard, the club table, and one member's record.

mod columns;
mod record;
mod rows;

use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

pub use columns::OwnColumn;
pub use record::{GameStanding, MemberRecord, ShowRecord};
pub use rows::Standing;

use super::{ListCase, Rows, Sink, Who, period};
use crate::error::Result;
use crate::games::Ranking;
use crate::store::Tx;

/// Stands for the club table where a game's name is expected.
pub const CLUB: &str = "club";

#[derive(Default, Serialize, Deserialize, IntoParams)]
pub struct ClubTable {
    /// Only games begun on or after this day: `2027-01-01`.
    pub since: Option<String>,
    /// Only games begun on or before this day.
    pub until: Option<String>,
}

impl ListCase for ClubTable {
    type Item = Standing;
    const WHO: Who = Who::Insider;
    const ROWS: Rows<Self> = Rows::ForAll(|Self { since, until }, tx, skipped, sink| {
        each_standing(tx, None, [since, until], skipped, sink)
    });
}

#[derive(Serialize, Deserialize, IntoParams)]
pub struct Leaderboard {
    #[serde(skip)]
    pub game: String,
    /// Only games begun on or after this day: `2027-01-01`.
    pub since: Option<String>,
    /// Only games begun on or before this day.
    pub until: Option<String>,
}

impl ListCase for Leaderboard {
    type Item = Standing;
    const WHO: Who = Who::Insider;
    const ROWS: Rows<Self> = Rows::ForAll(|Self { game, since, until }, tx, skipped, sink| {
        let ranking = (!game.eq_ignore_ascii_case(CLUB)).then(|| game.parse()).transpose()?;
        each_standing(tx, ranking, [since, until], skipped, sink)
    });
}

fn each_standing(
    tx: &Tx,
    ranking: Option<Ranking>,
    [since, until]: [&Option<String>; 2],
    skipped: usize,
    sink: Sink<Standing>,
) -> Result<()> {
    match period::times(tx, since.as_deref(), until.as_deref())? {
        None => rows::each_kept(tx, ranking, skipped, sink),
        Some(period) => rows::each_during(tx, ranking, &period, skipped, sink),
    }
}
