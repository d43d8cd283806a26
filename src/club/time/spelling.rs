//! Splitting what was typed into a date and a time of day, and saying why that cannot be done.

use std::ops::Range;

use chrono::NaiveDate;
use unicode_normalization::UnicodeNormalization;

use super::clocks::{self, Clock};
use super::dates::{self, YEARS};
use super::tokens::{Fault, Token, tokens};
use super::translated::{Meaning, meanings};
use crate::catalogue::{Arg, Message};
use crate::error::{Error, Result, quoted};

/// In bytes. Every way to split the text is tried, so it must be short.
const LONGEST: usize = 200;
/// Chinese, Japanese and Korean put no space after the day.
const DAY_SIGNS: [char; 2] = ['日', '일'];
const FILLERS: [&str; 4] = ["at", "on", "of", "the"];

pub(super) fn date(typed: &str, today: NaiveDate) -> Result<NaiveDate> {
    dates::read(&words(&plain(typed)).concat(), Some(today)).map_err(|fault| {
        explained(fault, typed, |typed| msg!(typed_not_a_date, typed), msg!(write_a_date_like))
    })
}

/// A time of day with no date.
pub(super) fn clock(typed: &str) -> Option<Clock> {
    let text = plain(typed);
    let tokens = words(&text).concat();
    // 2027-05 must not be read as 20:27 at an offset.
    let is_a_date = matches!(tokens[..], [Token::Digits(_), Token::Mark('-'), ..]);
    clocks::read(&tokens).ok().filter(|_| !is_a_date)
}

/// Tries the time of day in each place where it may stand. Exactly one must make sense.
pub(super) fn date_and_clock(typed: &str, today: Option<NaiveDate>) -> Result<(NaiveDate, Clock)> {
    let text = plain(typed);
    let words = words(&text);
    let (mut readings, mut fault) = (Vec::new(), Fault::Unreadable);
    // In a date with no time, the year 2027 must not be read as 20:27.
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
    Err(explained(fault, typed, |typed| msg!(typed_not_a_time, typed), msg!(write_a_time_like)))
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
            _ if DAY_SIGNS.contains(&letter) && (follows_a_digit || !starts_a_word) => {
                plain.extend([letter, ' '])
            }
            _ => plain.push(letter),
        }
    }
    plain
}

fn words(text: &str) -> Vec<Vec<Token<'_>>> {
    let is_a_filler = |word: &str| {
        FILLERS.contains(&word)
            || (word.chars().all(char::is_alphabetic) && meanings(word).contains(&Meaning::Filler))
    };
    text.split_whitespace().filter(|word| !is_a_filler(word)).map(tokens).collect()
}

fn explained(
    fault: Fault,
    typed: &str,
    unreadable: fn(String) -> Message,
    advice: Message,
) -> Error {
    let typed = quoted(typed);
    let message = match fault {
        Fault::Unreadable => unreadable(typed),
        Fault::Offset => msg!(typed_bad_offset, typed),
        Fault::NoSuchClock => msg!(typed_bad_clock, typed),
        Fault::NoYear => msg!(typed_no_year, typed),
        Fault::Year => {
            let (first, last) = (YEARS.start().to_string(), YEARS.end().to_string());
            msg!(typed_bad_year, typed, first, last)
        }
        Fault::NoSuchDate => msg!(typed_not_in_calendar, typed),
        Fault::Weekday(date) => {
            let (date, weekday) = (Arg::DateInWords(date), Arg::WeekdayOf(date));
            msg!(typed_wrong_weekday, typed, date, weekday)
        }
        Fault::TwoDates(one, other) => {
            msg!(
                typed_two_dates,
                typed,
                one = Arg::DateInWords(one),
                other = Arg::DateInWords(other)
            )
        }
    };
    Error::invalid(message).hint(match fault {
        Fault::TwoDates(one, other) => {
            msg!(name_the_month, first = one.to_string(), second = other.to_string())
        }
        Fault::Year => Message::sentences([msg!(give_the_whole_year), advice]),
        _ => advice,
    })
}
