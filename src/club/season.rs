//! A named period of the leaderboards.

use chrono::NaiveDate;

/// So that listing every season's champions stays quick.
pub const MOST_SEASONS: usize = 200;

/// Both days are included.
pub struct Season {
    pub name: String,
    pub since: NaiveDate,
    pub until: NaiveDate,
}
