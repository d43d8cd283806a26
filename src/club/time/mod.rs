//! Times as members type and read them, in the club's time zone.

mod clocks;
mod dates;
mod spelling;
mod tokens;
mod translated;

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime, Timelike};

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
    on_day(date, clock, zone)
}

/// Like `read_time_on`, but a time of day alone is on the day of `start`. If that is after noon,
/// the small hours are those of the night that follows.
pub fn read_time_after(
    start: Timestamp,
    today: NaiveDate,
    typed: &str,
    zone: &Zone,
) -> Result<Timestamp> {
    let Some(clock) = spelling::clock(typed) else { return read_time_on(Some(today), typed, zone) };
    let start = local(start, zone);
    let is_overnight = start.hour() >= 12 && clock.time.hour() < 6;
    let next_day = start.date_naive().succ_opt().filter(|_| is_overnight);
    on_day(next_day.unwrap_or(start.date_naive()), clock, zone)
}

fn on_day(date: NaiveDate, clock: clocks::Clock, zone: &Zone) -> Result<Timestamp> {
    let shown = date.and_time(clock.time);
    match clock.offset {
        Some(offset) => Ok(shown.and_utc().timestamp() - offset),
        None => in_zone(shown, zone),
    }
}

/// What the clocks show at `time`, in seconds since they showed 1970.
pub fn on_the_clock(time: Timestamp, zone: &Zone) -> i64 {
    time.saturating_add(zone.offset(time).into())
}

/// When the clocks show `seconds` more than at `time`, whatever they do in between.
pub fn later_by_the_clock(time: Timestamp, seconds: i64, zone: &Zone) -> Timestamp {
    match zone.showing(on_the_clock(time, zone).saturating_add(seconds)) {
        _ if seconds == 0 => time,
        Showing::Once(moment) | Showing::Twice(moment, _) | Showing::Never(moment) => moment,
    }
}

/// The same time of day, `weeks` later. It is refused if the clocks skip or repeat it that day.
pub fn weeks_later(time: Timestamp, weeks: u32, zone: &Zone) -> Result<Timestamp> {
    if weeks == 0 {
        return Ok(time);
    }
    let shown = local(time, zone).naive_local() + chrono::Days::new(7 * u64::from(weeks));
    in_zone(shown, zone).map_err(|error| Error { answers: Vec::new(), ..error })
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

/// Whether it is spelled as `read_time_after` needs, whatever the clocks do on that day.
pub fn is_spelled_as_a_time(typed: &str, today: NaiveDate) -> bool {
    spelling::clock(typed).is_some() || spelling::date_and_clock(typed, Some(today)).is_ok()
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
