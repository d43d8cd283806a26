//! Pick-ups after a trip's departure.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::names::folded;
use super::time::{Timestamp, is_spelled_as_a_time};
use crate::error::{Error, Result, quoted};

pub const MOST_STOPS: usize = 20;
/// As in `Sat 1 May 2027 at 6:45 am`.
const MOST_WORDS_OF_A_TIME: usize = 8;
/// Not `Am`, which starts the name of many a German street.
const HALVES_OF_THE_DAY: [&str; 8] = ["am", "pm", "AM", "PM", "a.m.", "p.m.", "A.M.", "P.M."];

/// A booking knows its stop by name, so a stop can be retimed and keep its passengers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stop {
    pub at: Timestamp,
    pub name: String,
}

pub fn is_same_place(one: &str, other: &str) -> bool {
    folded(one.trim()) == folded(other.trim())
}

/// Parts `06:45 Station` into its time, which is the fewest words that make one, and its name.
pub fn time_and_name(typed: &str, today: NaiveDate) -> Result<(&str, &str)> {
    let text = typed.trim();
    let ends = text.match_indices(' ').map(|(end, _)| end).chain([text.len()]);
    let is_whole = |(time, name): &(&str, &str)| {
        let goes_on =
            name.split_whitespace().next().is_some_and(|it| HALVES_OF_THE_DAY.contains(&it));
        !goes_on && is_spelled_as_a_time(time, today)
    };
    match ends.take(MOST_WORDS_OF_A_TIME).map(|end| text.split_at(end)).find(is_whole) {
        Some((time, name)) => Ok((time, name.trim_start().strip_prefix("- ").unwrap_or(name))),
        None => {
            Err(Error::invalid(msg!(stop_unreadable, typed = quoted(typed)))
                .hint(msg!(stop_spelling)))
        }
    }
}
