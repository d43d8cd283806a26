//! Dates of birth, typed one at a time or read as a column.

use std::str::FromStr;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::catalogue::Message;
use crate::error::{Error, Result, quoted};
use crate::words::{choose, plain};

const FIRST_YEAR: i32 = 1900;
/// Longer than any date with its time.
const LONGEST: usize = 60;
/// In English, Italian and Spanish. Three letters or more of one will do.
const MONTHS: [&str; 12] = [
    "january gennaio enero",
    "february febbraio febrero",
    "march marzo",
    "april aprile abril",
    "may maggio mayo",
    "june giugno junio",
    "july luglio julio",
    "august agosto",
    "september settembre septiembre setiembre",
    "october ottobre octubre",
    "november novembre noviembre",
    "december dicembre diciembre",
];
const FILLERS: [&str; 8] = ["st", "nd", "rd", "th", "of", "de", "del", "o"];
/// The last of these is "born".
const KOREAN_UNITS: [char; 4] = ['년', '월', '일', '생'];

/// How a date such as `03/04/1950` is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum DateOrder {
    Dmy,
    Mdy,
    /// Only years of two digits leave any doubt of it.
    Ymd,
}

impl FromStr for DateOrder {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let orders = [("dmy", Self::Dmy), ("mdy", Self::Mdy), ("ymd", Self::Ymd)];
        choose(typed, &orders, |typed| msg!(no_such_date_order, typed))
    }
}

/// What a text stands for in each order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Readings([Option<NaiveDate>; 3]);

impl Readings {
    pub fn of_date(date: NaiveDate, today: NaiveDate) -> Self {
        Self([Some(date).filter(|date| date.year() >= FIRST_YEAR && *date <= today); 3])
    }

    pub fn of_text(typed: &str, today: NaiveDate) -> Self {
        let Some((numbers, month)) = parts(typed) else { return Self::default() };
        let date = |year: &str, month: &str, day: &str| date(year, month, day, today);
        let numbers = Vec::from_iter(numbers.iter().map(String::as_str));
        let sure = match (&numbers[..], month) {
            (&[year, day], Some(month)) if year.len() == 4 => date(year, &month.to_string(), day),
            (&[day, year], Some(month)) => date(year, &month.to_string(), day),
            (&[year, month, day], None) if year.len() == 4 || typed.contains(KOREAN_UNITS) => {
                date(year, month, day)
            }
            (&[one, two, three], None) => {
                return Self([date(three, two, one), date(three, one, two), date(one, two, three)]);
            }
            (&[all], None) if all.len() == 6 => {
                return Self::of_text(&[&all[..2], &all[2..4], &all[4..]].join("-"), today);
            }
            (&[all], None) if all.len() == 8 => match date(&all[..4], &all[4..6], &all[6..]) {
                None => return Self::of_text(&[&all[..2], &all[2..4], &all[4..]].join("-"), today),
                year_first => year_first,
            },
            _ => None,
        };
        Self([sure; 3])
    }

    pub fn in_order(self, order: DateOrder) -> Option<NaiveDate> {
        self.0[order as usize]
    }

    /// With the day or the month first, and else with the year first. Two if they differ.
    pub fn possible(self) -> Vec<NaiveDate> {
        let mut dates = Vec::from_iter(self.0[..2].iter().flatten().copied());
        dates.dedup();
        if dates.is_empty() { Vec::from_iter(self.in_order(DateOrder::Ymd)) } else { dates }
    }
}

/// The numbers, and the month if it is named. A time of day is dropped.
fn parts(typed: &str) -> Option<(Vec<String>, Option<usize>)> {
    let text = plain(Some(typed).filter(|typed| typed.len() <= LONGEST)?);
    let before_time = text.split_once(':').map(|(before, _)| {
        before.trim_end_matches(|sign: char| sign.is_ascii_digit()).trim_end_matches('t')
    });
    let letters = Vec::from_iter(before_time.unwrap_or(&text).replace(KOREAN_UNITS, " ").chars());
    let kind = |sign: &char| (sign.is_ascii_digit(), sign.is_alphabetic());
    let (mut numbers, mut month) = (Vec::new(), None);
    for run in letters.chunk_by(|one, next| kind(one) == kind(next)) {
        let word = String::from_iter(run);
        match kind(&run[0]) {
            (true, _) => numbers.push(word),
            (_, true) if FILLERS.contains(&word.as_str()) => {}
            (_, true) if month.is_none() => month = Some(month_named(&word)?),
            _ if word.chars().all(|sign| " -/.,'°".contains(sign)) => {}
            _ => return None,
        }
    }
    Some((numbers, month))
}

fn month_named(word: &str) -> Option<usize> {
    let fits = |names: &&str| names.split(' ').any(|name| name.starts_with(word));
    MONTHS.iter().position(fits).filter(|_| word.len() >= 3).map(|place| place + 1)
}

/// A year of two digits is the latest such year that is not ahead.
fn date(year: &str, month: &str, day: &str, today: NaiveDate) -> Option<NaiveDate> {
    let (number, month, day) = (year.parse::<i32>().ok()?, month.parse().ok()?, day.parse().ok()?);
    let century = today.year() / 100 * 100;
    let years = match year.len() {
        2 => [century + number, century - 100 + number],
        4 => [number; 2],
        _ => return None,
    };
    let mut dates = years.into_iter().filter_map(|year| NaiveDate::from_ymd_opt(year, month, day));
    dates.find(|date| date.year() >= FIRST_YEAR && *date <= today)
}

/// Why a text gives no date.
pub fn not_a_birth_date(typed: &str) -> Message {
    let has_no_year = parts(typed).is_some_and(|(numbers, month)| {
        let is_short = numbers.iter().all(|number| number.len() <= 2);
        let count = numbers.len() + usize::from(month.is_some());
        // Apple's address book writes the year 1604 for none.
        (is_short && count == 2) || numbers.iter().any(|number| number == "1604")
    });
    match has_no_year {
        true => msg!(birth_date_has_no_year, typed = quoted(typed)),
        false => msg!(not_a_birth_date, typed = quoted(typed), first = FIRST_YEAR.to_string()),
    }
}

/// Reads a date that was typed by itself.
pub fn birth_date(typed: &str, today: NaiveDate) -> Result<NaiveDate> {
    let fault = match Readings::of_text(typed, today).possible()[..] {
        [date] => return Ok(date),
        [one, other, ..] => two_birth_dates(typed, one, other),
        [] => not_a_birth_date(typed),
    };
    Err(Error::invalid(fault).hint(msg!(write_a_birth_date_like)))
}

pub fn two_birth_dates(typed: &str, one: NaiveDate, other: NaiveDate) -> Message {
    msg!(two_birth_dates, typed = quoted(typed), one = one.to_string(), other = other.to_string())
}

/// The one order that all of a column's dates agree with. `usual` settles a tie.
pub fn order_of(column: &[Readings], usual: Option<DateOrder>) -> Option<DateOrder> {
    let dates = || column.iter().filter(|readings| **readings != Readings::default());
    let fits = |order: &DateOrder| dates().all(|readings| readings.in_order(*order).is_some());
    let day_or_month = Vec::from_iter([DateOrder::Dmy, DateOrder::Mdy].into_iter().filter(fits));
    usual.filter(fits).or(match day_or_month[..] {
        [order] => Some(order),
        [] => Some(DateOrder::Ymd).filter(fits),
        _ => None,
    })
}
