//! What a typed date or time is made of, and what can be wrong with it.

use chrono::NaiveDate;

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Digits(&'a str),
    Letters(&'a str),
    Mark(char),
}

/// Later ones are more specific, so the greatest is the one to report.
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

pub(super) fn tokens(mut word: &str) -> Vec<Token<'_>> {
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

/// A number that is too large becomes `u32::MAX`, which every range refuses.
pub(super) fn number(digits: &str) -> u32 {
    digits.parse().unwrap_or(u32::MAX)
}
