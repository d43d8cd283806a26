//! The days that a leaderboard or a list of results covers.

use std::ops::Range;

use chrono::NaiveDate;

use crate::club::names::folded;
use crate::club::season::Season;
use crate::club::time::{Timestamp, start_of_day};
use crate::error::{Code, Error, Result, quoted};
use crate::store::Tx;
use crate::words::nearest;

pub(super) const ALL_TIME: Range<Timestamp> = Timestamp::MIN..Timestamp::MAX;

/// Days in the club's time zone, both included, or a season's. `None` if nothing is given.
pub(super) fn times(
    tx: &Tx,
    [since, until]: [&Option<String>; 2],
    season: &Option<String>,
) -> Result<Option<Range<Timestamp>>> {
    let date = |typed: &Option<String>| typed.as_ref().map(|it| tx.read_date(it)).transpose();
    match (date(since)?, date(until)?, season) {
        (None, None, None) => Ok(None),
        (None, None, Some(name)) => of_season(tx, &find_season(tx, name)?).map(Some),
        (since, until, None) => between(tx, since, until).map(Some),
        _ => Err(two_periods()),
    }
}

pub(super) fn two_periods() -> Error {
    Error::new(Code::Usage, msg!(standings_two_periods)).hint(msg!(standings_name_one_period))
}

pub(super) fn of_season(tx: &Tx, season: &Season) -> Result<Range<Timestamp>> {
    between(tx, Some(season.since), Some(season.until))
}

fn between(
    tx: &Tx,
    since: Option<NaiveDate>,
    until: Option<NaiveDate>,
) -> Result<Range<Timestamp>> {
    if let Some((since, until)) = since.zip(until).filter(|(since, until)| since > until) {
        return Err(Error::invalid(msg!(standings_period_backwards, since, until))
            .hint(msg!(standings_earlier_date_first)));
    }
    let zone = tx.zone()?;
    let start = since.map_or(Timestamp::MIN, |date| start_of_day(date, zone));
    let day_after = until.and_then(|date| date.succ_opt());
    Ok(start..day_after.map_or(Timestamp::MAX, |date| start_of_day(date, zone)))
}

pub(super) fn find_season(tx: &Tx, typed: &str) -> Result<Season> {
    let (mut seasons, key) = (tx.seasons()?, folded(typed.trim()));
    if let Some(place) = seasons.iter().position(|season| folded(&season.name) == key) {
        return Ok(seasons.swap_remove(place));
    }
    let near = nearest(typed, seasons.iter().map(|season| season.name.as_str()));
    let hint = near.map_or(msg!(see_the_seasons), |name| msg!(did_you_mean, name));
    Err(Error::not_found(msg!(no_such_season, typed = quoted(typed))).hint(hint))
}
