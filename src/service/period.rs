//! The days that a leaderboard or a list of results covers.

use std::ops::Range;

use crate::club::time::{Timestamp, start_of_day};
use crate::error::{Error, Result};
use crate::store::Tx;

/// Days in the club's time zone, both included. `None` if neither is given.
pub(super) fn times(
    tx: &Tx,
    since: Option<&str>,
    until: Option<&str>,
) -> Result<Option<Range<Timestamp>>> {
    let date = |typed: Option<&str>| typed.map(|it| tx.read_date(it)).transpose();
    let (since, until) = match (date(since)?, date(until)?) {
        (None, None) => return Ok(None),
        (Some(since), Some(until)) if since > until => {
            let (since, until) = (since.to_string(), until.to_string());
            return Err(Error::invalid(msg!(standings_period_backwards, since, until))
                .hint(msg!(standings_earlier_date_first)));
        }
        dates => dates,
    };
    let zone = tx.zone()?;
    let start = since.map_or(Timestamp::MIN, |date| start_of_day(date, zone));
    let day_after = until.and_then(|date| date.succ_opt());
    Ok(Some(start..day_after.map_or(Timestamp::MAX, |date| start_of_day(date, zone))))
}
