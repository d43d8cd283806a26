//! Parting what was typed into a date and a time of day, and saying why that cannot be done.

use std::ops::Range;

use chrono::NaiveDate;
use unicode_normalization::UnicodeNormalization;

use super::clocks::{self, Clock};
use super::dates::{self, YEARS};
use crate::error::{Error, Result, quoted};

/// In bytes. It keeps the trying of every parting cheap.
const LONGEST: usize = 200;
/// Chinese, Japanese and Korean put no space after the day.
const DAY_SIGNS: [char; 2] = ['日', '일'];
const FILLERS: [&str; 4] = ["at", "on", "of", "the"];

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Digits(&'a str),
    Letters(&'a str),
    Mark(char),
}

/// Each says more than those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fault {
    Unreadable,
    Offset,
    NoSuchClock,
    NoYear,
    Year,
    NoSuchDate,
    Weekday(NaiveDate),
    TwoDates(NaiveDate, NaiveDate),
}

pub(super) fn date(typed: &str, today: NaiveDate) -> Result<NaiveDate> {
    dates::read(&words(&plain(typed)).concat(), Some(today)).map_err(|fault| {
        fault.explained(typed, "a date", "Write a date like 2027-05-01 or 1 May 2027.")
    })
}

/// Tries the time of day in each place where it may stand. Exactly one must make sense.
pub(super) fn date_and_clock(typed: &str, today: Option<NaiveDate>) -> Result<(NaiveDate, Clock)> {
    let text = plain(typed);
    let words = words(&text);
    let (mut readings, mut fault) = (Vec::new(), Fault::Unreadable);
    // Or the year of a date that stands alone would be taken for a time: 20:27.
    let is_only_a_date = dates::read(&words.concat(), today).is_ok();
    for place in places_of_a_clock(&words).filter(|_| !is_only_a_date) {
        let rest = [&words[..place.start], &words[place.end..]].concat().concat();
        match (dates::read(&rest, today), clocks::read(&words[place].concat())) {
            (Ok(date), Ok(clock)) => readings.push((date, clock)),
            (Err(found), Ok(_)) | (Ok(_), Err(found)) => fault = fault.max(found),
            (Err(_), Err(_)) => {}
        }
    }
    readings.dedup();
    let fault = match readings[..] {
        [only] => return Ok(only),
        [] => fault,
        _ => Fault::Unreadable,
    };
    let advice = "Write a time like 2027-05-01 08:30, 1 May 2027 8:30am or tomorrow 8:30.";
    Err(fault.explained(typed, "a date and a time of day", advice))
}

/// First, last, or just before a closing year, as in `Sat May 1 08:30 2027`.
fn places_of_a_clock(words: &[Vec<Token>]) -> impl Iterator<Item = Range<usize>> {
    let all =
        (0..words.len()).flat_map(|start| (start + 1..=words.len()).map(move |end| start..end));
    all.filter(|place| match &words[place.end..] {
        [] => true,
        [last] if matches!(last[..], [Token::Digits(year)] if year.len() == 4) => true,
        _ => place.start == 0,
    })
}

/// In lower case and ordinary digits, with a space wherever a date may end.
fn plain(typed: &str) -> String {
    if typed.trim().len() > LONGEST {
        return String::new();
    }
    let text = typed.nfkc().collect::<String>().to_lowercase();
    let letters: Vec<char> = text.replace("a.m", "am").replace("p.m", "pm").chars().collect();
    let is_digit = |place: usize| letters.get(place).is_some_and(char::is_ascii_digit);
    let mut plain = String::new();
    for (place, &letter) in letters.iter().enumerate() {
        let follows_a_digit = is_digit(place.wrapping_sub(1));
        let starts_a_word = letters.get(place + 1).is_some_and(|next| next.is_alphabetic());
        match letter {
            ',' | '@' => plain.push(' '),
            't' | '_' if follows_a_digit && !starts_a_word => plain.push(' '),
            '\u{2010}'..='\u{2015}' | '\u{2212}' => plain.push('-'),
            // Marks of writing direction come along with a date copied from some programs.
            '\u{200e}' | '\u{200f}' => {}
            _ if DAY_SIGNS.contains(&letter) => plain.extend([letter, ' ']),
            _ => plain.push(letter),
        }
    }
    plain
}

fn words(text: &str) -> Vec<Vec<Token<'_>>> {
    text.split_whitespace().filter(|word| !FILLERS.contains(word)).map(tokens).collect()
}

fn tokens(mut word: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while let Some(first) = word.chars().next() {
        let run = |goes_on: fn(char) -> bool| {
            word.split_at(word.find(|c| !goes_on(c)).unwrap_or(word.len()))
        };
        let (token, rest) = match (run(|c| c.is_ascii_digit()), run(char::is_alphabetic)) {
            (("", _), ("", _)) => (Token::Mark(first), &word[first.len_utf8()..]),
            (("", _), (letters, rest)) => (Token::Letters(letters), rest),
            ((digits, rest), _) => (Token::Digits(digits), rest),
        };
        tokens.push(token);
        word = rest;
    }
    tokens
}

/// One too large to read is out of every range.
pub(super) fn number(digits: &str) -> u32 {
    digits.parse().unwrap_or(u32::MAX)
}

impl Fault {
    fn explained(self, typed: &str, wanted: &str, advice: &str) -> Error {
        let spelled = |date: NaiveDate| date.format("%-d %B %Y");
        let what = match self {
            Self::Unreadable => format!("is not {wanted}"),
            Self::Offset => "does not end in an offset such as +02:00".to_owned(),
            Self::NoSuchClock => "has no time of day from 00:00 to 23:59".to_owned(),
            Self::NoYear => "has no year".to_owned(),
            Self::Year => format!("is not in a year from {} to {}", YEARS.start(), YEARS.end()),
            Self::NoSuchDate => "is not a date in the calendar".to_owned(),
            Self::Weekday(date) => {
                format!("names the wrong day: {} is a {}", spelled(date), date.format("%A"))
            }
            Self::TwoDates(one, other) => {
                format!("could be {} or {}", spelled(one), spelled(other))
            }
        };
        Error::invalid(format!("{} {what}.", quoted(typed))).hint(match self {
            Self::TwoDates(one, other) => {
                format!("Name the month, or write year-month-day: {one} or {other}.")
            }
            Self::Year => format!("Give all four digits of the year. {advice}"),
            _ => advice.to_owned(),
        })
    }
}
