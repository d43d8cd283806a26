//! The leaderboards that there are.

use std::str::FromStr;

use crate::error::{Error, Result};
use crate::games::{Kind, Ranking};
use crate::words::choose;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeaderboardKind {
    Of(Ranking),
    Club,
    /// It is outside the club table, so that two friends cannot farm points.
    Matches,
    Daily(Kind),
}

impl LeaderboardKind {
    /// All but those of the daily deals, which go by their games' names.
    pub fn named() -> impl Iterator<Item = Self> {
        Ranking::all().map(Self::Of).chain([Self::Club, Self::Matches])
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::named().chain(Kind::with_daily_deals().map(Self::Daily))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Of(ranking) => ranking.name(),
            Self::Club => "club",
            Self::Matches => "matches",
            Self::Daily(kind) => kind.name(),
        }
    }

    pub fn is_daily(self) -> bool {
        matches!(self, Self::Daily(_))
    }
}

impl FromStr for LeaderboardKind {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let named = Vec::from_iter(Self::named().map(|kind| (kind.name(), kind)));
        choose(typed, &named, |typed| msg!(no_such_game, typed))
    }
}
