//! The words of a date in the catalogue's other languages, all of which are always understood.

use std::collections::HashMap;
use std::sync::LazyLock;

use chrono::{Datelike, NaiveDate, Weekday};

use crate::catalogue::{Language, names_of_the_month, names_of_the_weekday};
use crate::words::plain;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Month(u32),
    Weekday(Weekday),
    DaysAhead(i64),
    Filler,
}

/// There can be two: `mar` is a month and a weekday.
pub(super) fn meanings(word: &str) -> &'static [Meaning] {
    static WORDS: LazyLock<HashMap<String, Vec<Meaning>>> = LazyLock::new(gather);
    WORDS.get(&plain(word)).map_or(&[], Vec::as_slice)
}

fn gather() -> HashMap<String, Vec<Meaning>> {
    let mut words = HashMap::<_, Vec<_>>::new();
    let mut add = |word: String, meaning| {
        words.entry(plain(word.trim_end_matches('.'))).or_default().push(meaning);
    };
    // Between them they fall on every weekday.
    let firsts = (1..=12).filter_map(|month| NaiveDate::from_ymd_opt(2001, month, 1));
    for language in Language::all().filter(|it| *it != Language::ENGLISH) {
        language.speak(|| {
            for day in firsts.clone() {
                names_of_the_month(day).for_each(|name| add(name, Meaning::Month(day.month())));
                names_of_the_weekday(day)
                    .for_each(|name| add(name, Meaning::Weekday(day.weekday())));
            }
        });
    }
    for (list, meaning) in [
        (msg!(words_for_yesterday), Meaning::DaysAhead(-1)),
        (msg!(words_for_today), Meaning::DaysAhead(0)),
        (msg!(words_for_tomorrow), Meaning::DaysAhead(1)),
        (msg!(words_within_a_date), Meaning::Filler),
    ] {
        list.words_to_type().into_iter().for_each(|word| add(word, meaning));
    }
    words
}
