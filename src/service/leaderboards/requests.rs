//! Asking for a leaderboard, and for which of them the club uses.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::kinds::LeaderboardKind;
use super::rows::{Standing, each_of_day, each_standing};
use crate::catalogue::Arg;
use crate::error::{Code, Error, Result};
use crate::games::{Kind, Ranking};
use crate::service::{ListCase, Rows, Sink, Who, feed, period};
use crate::store::Tx;

#[derive(Default, Serialize, Deserialize, IntoParams)]
pub struct ClubTable {
    /// Only games begun on or after this day: `2027-01-01`.
    pub since: Option<String>,
    /// Only games begun on or before this day.
    pub until: Option<String>,
    /// Only games begun in this season.
    pub season: Option<String>,
}

impl ListCase for ClubTable {
    type Item = Standing;
    const WHO: Who = Who::Insider;
    const ROWS: Rows<Self> = Rows::ForAll(|Self { since, until, season }, tx, skipped, sink| {
        let period = period::times(tx, [since, until], season)?;
        each_standing(tx, LeaderboardKind::Club, period.as_ref(), skipped, sink)
    });
}

#[derive(Default, Serialize, Deserialize, IntoParams)]
pub struct Leaderboard {
    #[serde(skip)]
    pub game: String,
    /// Only games begun on or after this day: `2027-01-01`.
    pub since: Option<String>,
    /// Only games begun on or before this day.
    pub until: Option<String>,
    /// Only games begun in this season.
    pub season: Option<String>,
    /// Only the daily deal of this day, or of `today`.
    pub daily: Option<String>,
}

impl Leaderboard {
    /// Of all time, or of today's deal.
    pub fn of(kind: LeaderboardKind) -> Self {
        let daily = kind.is_daily().then(|| "today".to_owned());
        Self { game: kind.name().to_owned(), daily, ..Self::default() }
    }

    pub fn kind(&self) -> Result<LeaderboardKind> {
        match (self.game.parse()?, &self.daily) {
            (kind, None) => Ok(kind),
            (LeaderboardKind::Of(Ranking::Game(kind)), _) if kind.about().has_daily_deal => {
                Ok(LeaderboardKind::Daily(kind))
            }
            _ => {
                let games = Arg::any(Kind::with_daily_deals().map(Kind::name));
                let none = Error::new(Code::Usage, msg!(standings_daily_needs_a_game));
                Err(none.hint(msg!(games_with_daily_deals, games)))
            }
        }
    }

    fn rows(&self, tx: &Tx, skipped: usize, sink: Sink<Standing>) -> Result<()> {
        let kind = self.kind()?;
        match (kind, &self.daily, period::times(tx, [&self.since, &self.until], &self.season)?) {
            (LeaderboardKind::Daily(game), Some(day), None) => {
                each_of_day(tx, game, tx.read_date(day)?, skipped, sink)
            }
            (_, None, period) => each_standing(tx, kind, period.as_ref(), skipped, sink),
            _ => Err(period::two_periods()),
        }
    }
}

impl ListCase for Leaderboard {
    type Item = Standing;
    const WHO: Who = Who::Insider;
    const ROWS: Rows<Self> = Rows::ForAll(Self::rows);
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct LeaderboardInUse {
    /// A game's name, `club` or `matches`.
    pub game: String,
    pub daily: bool,
}

/// Those of the matches and the daily deals are left out until someone has played one.
#[derive(Serialize, Deserialize, IntoParams)]
pub struct ListLeaderboards {}

impl ListCase for ListLeaderboards {
    type Item = LeaderboardInUse;
    const WHO: Who = Who::Insider;
    const ROWS: Rows<Self> = Rows::ForAll(|_, tx, skipped, sink| {
        let mut in_use = Vec::new();
        for kind in LeaderboardKind::all() {
            let is_used = match kind {
                LeaderboardKind::Matches => tx.has_ratings()?,
                LeaderboardKind::Daily(game) => tx.has_daily_games(game)?,
                _ => true,
            };
            let (game, daily) = (kind.name().to_owned(), kind.is_daily());
            in_use.extend(is_used.then_some(LeaderboardInUse { game, daily }));
        }
        feed(in_use.into_iter().skip(skipped), sink)
    });
}
