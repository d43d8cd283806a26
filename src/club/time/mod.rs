//! Times as members type and read them, in the club's time zone.

mod clocks;
mod dates;
mod spelling;
mod tokens;

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime};

use crate::error::{Error, Result};
use crate::zones::{Showing, Zone};

/// Seconds since 1970 in UTC.
pub type Timestamp = i64;
pub type LocalTime = DateTime<FixedOffset>;

pub const DAY: i64 = 24 * 60 * 60;

pub fn local(time: Timestamp, zone: &Zone) -> LocalTime {
    let utc = DateTime::from_timestamp(time, 0).unwrap_or_default();
    FixedOffset::east_opt(zone.offset(time))
        .map_or_else(|| utc.fixed_offset(), |offset| utc.with_timezone(&offset))
}

/// Reads a date and a time of day that cannot be `today` or `tomorrow`.
pub fn read_time(typed: &str, zone: &Zone) -> Result<Timestamp> {
    read_time_on(None, typed, zone)
}

/// Reads any spelling with one meaning. The time is `zone`'s, unless it carries an offset.
pub fn read_time_on(today: Option<NaiveDate>, typed: &str, zone: &Zone) -> Result<Timestamp> {
    let (date, clock) = spelling::date_and_clock(typed, today)?;
    let shown = date.and_time(clock.time);
    match clock.offset {
        Some(offset) => Ok(shown.and_utc().timestamp() - offset),
        None => in_zone(shown, zone),
    }
}

fn in_zone(time: NaiveDateTime, zone: &Zone) -> Result<Timestamp> {
    let spelled = |time: NaiveDateTime| time.format("%F %H:%M").to_string();
    let (shown, name) = (spelled(time), zone.name());
    match zone.showing(time.and_utc().timestamp()) {
        Showing::Once(moment) => Ok(moment),
        Showing::Twice(first, second) => {
            let answers = [first, second]
                .map(|moment| format!("{shown}{}", local(moment, zone).format("%:z")));
            let error = Error::invalid(msg!(time_happens_twice, time = shown, zone = name))
                .hint(msg!(add_an_offset, first = &answers[0], second = &answers[1]));
            Err(Error { answers: answers.into(), ..error })
        }
        Showing::Never(moment) => {
            let later = spelled(local(moment, zone).naive_local());
            Err(Error::invalid(msg!(time_is_skipped, time = shown, zone = name))
                .hint(msg!(choose_an_existing_time, time = later)))
        }
    }
}

/// Reads any spelling with one meaning.
pub fn read_date(typed: &str, today: NaiveDate) -> Result<NaiveDate> {
    spelling::date(typed, today)
}

/// The first moment of a day, which a clock change can put after midnight.
pub fn start_of_day(date: NaiveDate, zone: &Zone) -> Timestamp {
    match zone.showing(date.and_time(NaiveTime::MIN).and_utc().timestamp()) {
        Showing::Once(start) | Showing::Twice(start, _) | Showing::Never(start) => start,
    }
}

/// When `zone`'s clocks show what a clock at `offset` shows at `departs`.
///
/// If the clocks skip that time, it moves forward with them. If they show it twice, the first that
/// is still to come is taken, so that a passenger who comes at either has not missed the trip.
pub fn same_clock_time(departs: Timestamp, offset: i32, zone: &Zone, now: Timestamp) -> Timestamp {
    match zone.showing(departs.saturating_add(offset.into())) {
        Showing::Twice(first, second) if departs == second || (first <= now && now < departs) => {
            second
        }
        Showing::Once(moment) | Showing::Twice(moment, _) | Showing::Never(moment) => moment,
    }
}
