//! The spellings of a date.

use std::ops::RangeInclusive;

use chrono::{Datelike, Month, NaiveDate, TimeDelta, Weekday};

use super::tokens::Token::{self, Digits, Letters, Mark};
use super::tokens::{Fault, number};
use super::translated::{Meaning, meanings};

pub(super) const YEARS: RangeInclusive<u32> = 1970..=9998;
/// What may follow a number without changing its meaning.
const ENDINGS: [&str; 10] = ["st", "nd", "rd", "th", "年", "月", "日", "년", "월", "일"];

#[derive(Clone, Copy)]
enum Part<'a> {
    Number(&'a str),
    Month(u32),
    DaysAhead(i64),
}

/// A weekday must agree with the date, and may be what settles `01/05/2027`.
pub(super) fn read(tokens: &[Token], today: Option<NaiveDate>) -> Result<NaiveDate, Fault> {
    let (mut parts, mut weekdays, mut leading_day) = (Vec::new(), Vec::new(), None);
    for token in tokens {
        match *token {
            Digits(digits) => parts.push(Part::Number(digits)),
            Mark('-' | '/' | '.' | '(' | ')') => {}
            Mark(_) => return Err(Fault::Unreadable),
            Letters(word) if ENDINGS.contains(&word) => {}
            Letters(word) => match (weekday(word), named(word)) {
                (Some(day), None) => weekdays.push(day),
                (day, part) => {
                    leading_day = leading_day.or(day.filter(|_| parts.is_empty()));
                    parts.push(part.ok_or(Fault::Unreadable)?);
                }
            },
        }
    }
    // `mar` is March, but Tuesday in front of a whole date.
    if let Some(day) = leading_day.filter(|_| parts.len() == 4) {
        parts.remove(0);
        weekdays.push(day);
    }
    let dates = readings(&parts, today)?;
    let agrees = |date: &NaiveDate| weekdays.iter().all(|day| *day == date.weekday());
    match dates.iter().copied().filter(agrees).collect::<Vec<_>>()[..] {
        [one, other] if one != other => Err(Fault::TwoDates(one, other)),
        [date, ..] => Ok(date),
        [] => Err(dates.first().map_or(Fault::NoSuchDate, |date| Fault::Weekday(*date))),
    }
}

fn weekday(word: &str) -> Option<Weekday> {
    match word {
        "tues" => Some(Weekday::Tue),
        "thur" | "thurs" => Some(Weekday::Thu),
        _ => word.parse().ok().or_else(|| {
            meanings(word).iter().find_map(|meaning| match meaning {
                Meaning::Weekday(day) => Some(*day),
                _ => None,
            })
        }),
    }
}

fn named(word: &str) -> Option<Part<'static>> {
    Some(match word {
        "yesterday" => Part::DaysAhead(-1),
        "today" => Part::DaysAhead(0),
        "tomorrow" => Part::DaysAhead(1),
        "sept" => Part::Month(9),
        _ if let Ok(month) = word.parse::<Month>() => Part::Month(month.number_from_month()),
        _ => meanings(word).iter().find_map(|meaning| match *meaning {
            Meaning::Month(month) => Some(Part::Month(month)),
            Meaning::DaysAhead(days) => Some(Part::DaysAhead(days)),
            _ => None,
        })?,
    })
}

/// Every day in the calendar that the parts could stand for.
fn readings(parts: &[Part], today: Option<NaiveDate>) -> Result<Vec<NaiveDate>, Fault> {
    use Part::{DaysAhead, Month, Number};
    let is_year = |digits: &str| digits.len() > 2;
    let (year, months_and_days) = match *parts {
        [DaysAhead(days)] => {
            let day = today.and_then(|today| today.checked_add_signed(TimeDelta::days(days)));
            return Ok(vec![day.ok_or(Fault::Unreadable)?]);
        }
        [Number(all)] if all.len() == 8 => {
            (&all[..4], vec![(number(&all[4..6]), number(&all[6..]))])
        }
        [Number(year), Number(month), Number(day)] if is_year(year) => {
            (year, vec![(number(month), number(day))])
        }
        [Number(year), Month(month), Number(day)] if is_year(year) => {
            (year, vec![(month, number(day))])
        }
        [Number(day), Month(month), Number(year)] | [Month(month), Number(day), Number(year)] => {
            (year, vec![(month, number(day))])
        }
        [Number(one), Number(other), Number(year)] => {
            (year, vec![(number(other), number(one)), (number(one), number(other))])
        }
        [Number(day), Month(_)] | [Month(_), Number(day)] if !is_year(day) => {
            return Err(Fault::NoYear);
        }
        [Number(one), Number(other)] if !is_year(one) && !is_year(other) => {
            return Err(Fault::NoYear);
        }
        _ => return Err(Fault::Unreadable),
    };
    let year = Some(number(year)).filter(|year| YEARS.contains(year)).ok_or(Fault::Year)?;
    let date = |(month, day)| NaiveDate::from_ymd_opt(year.cast_signed(), month, day);
    Ok(months_and_days.into_iter().filter_map(date).collect())
}
