//! Times as members type and read them, in the club's time zone.

use chrono::{
    DateTime, Datelike, FixedOffset, MappedLocalTime, NaiveDate, NaiveDateTime, NaiveTime,
    TimeDelta, TimeZone, Timelike,
};

use crate::error::{Error, Result, quoted};
use crate::zones::Zone;

/// Seconds since 1970 in UTC.
pub type Timestamp = i64;
pub type LocalTime = DateTime<FixedOffset>;

pub const DAY: i64 = 24 * 60 * 60;
const YEARS: std::ops::RangeInclusive<i32> = 1970..=9998;

pub fn local(time: Timestamp, zone: &Zone) -> LocalTime {
    DateTime::from_timestamp(time, 0).unwrap_or_default().with_timezone(&zone.0).fixed_offset()
}

/// `Sat 2027-05-01 08:30`.
pub fn in_words(time: LocalTime) -> String {
    time.format("%a %Y-%m-%d %H:%M").to_string()
}

/// Reads `2027-05-01 08:30`, with optional seconds and an optional offset.
pub fn read_time(typed: &str, zone: &Zone) -> Result<Timestamp> {
    let unreadable = |fault: &str| {
        Error::invalid(format!("{} {fault}.", quoted(typed)))
            .hint("Write a time like 2027-05-01 08:30.")
    };
    let text = typed.trim().to_ascii_uppercase();
    let Some((date, rest)) = text.split_once([' ', 'T']) else {
        return Err(unreadable("is not a date and a time of day"));
    };
    let date =
        read_date(date).map_err(|error| error.hint("Write a time like 2027-05-01 08:30."))?;
    let (clock, offset) = rest.split_at(rest.find(['+', '-', 'Z']).unwrap_or(rest.len()));
    let clock = ["%H:%M", "%H:%M:%S%.f"]
        .iter()
        .find_map(|format| NaiveTime::parse_from_str(clock.trim(), format).ok())
        .filter(|clock| clock.nanosecond() < 1_000_000_000)
        .ok_or_else(|| unreadable("has no time of day from 00:00 to 23:59"))?;
    let wall_time = date.and_time(clock);
    if offset.is_empty() {
        return in_zone(wall_time, zone);
    }
    DateTime::parse_from_str(&format!("{} {offset}", wall_time.format("%F %T")), "%F %T %#z")
        .map(|time| time.timestamp())
        .map_err(|_| unreadable("does not end in an offset such as +02:00"))
}

fn in_zone(wall_time: NaiveDateTime, zone: &Zone) -> Result<Timestamp> {
    let shown = wall_time.format("%F %H:%M");
    match zone.0.from_local_datetime(&wall_time) {
        MappedLocalTime::Single(time) => Ok(time.timestamp()),
        MappedLocalTime::Ambiguous(first, second) => Err(Error::invalid(format!(
            "{shown} happens twice in {zone}, because the clocks go back and repeat it."
        ))
        .hint(format!(
            "Add an offset: {shown}{} for the first, or {shown}{} for the second.",
            first.format("%:z"),
            second.format("%:z")
        ))),
        MappedLocalTime::None => Err(Error::invalid(format!(
            "{shown} does not exist in {zone}, because the clocks go forward and skip it."
        ))
        .hint("Choose another time, or add an offset such as +01:00.")),
    }
}

pub fn read_date(typed: &str) -> Result<NaiveDate> {
    let fault = match NaiveDate::parse_from_str(typed.trim(), "%Y-%m-%d") {
        Ok(date) if YEARS.contains(&date.year()) => return Ok(date),
        Ok(_) => format!("is not in a year from {} to {}", YEARS.start(), YEARS.end()),
        Err(error) if error.kind() == chrono::format::ParseErrorKind::OutOfRange => {
            "is not a date in the calendar".to_owned()
        }
        Err(_) => "is not a date written as year-month-day".to_owned(),
    };
    Err(Error::invalid(format!("{} {fault}.", quoted(typed))).hint("Write a date like 2027-05-01."))
}

/// The first moment of a day, which a clock change can put after midnight.
pub fn start_of_day(date: NaiveDate, zone: &Zone) -> Timestamp {
    let midnight = date.and_time(NaiveTime::MIN);
    (0..=48)
        .find_map(|half_hours| {
            zone.0.from_local_datetime(&(midnight + TimeDelta::minutes(30 * half_hours))).earliest()
        })
        .map_or(midnight.and_utc().timestamp(), |time| time.timestamp())
}
