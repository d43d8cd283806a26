//! What a column's heading says that it holds.

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::club::born::DateOrder;
use crate::error::{Error, Result};
use crate::words::{choose, plain};

/// Longer than any heading with a note in brackets.
const LONGEST: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RosterField {
    Id,
    /// The whole name.
    Name,
    Given,
    Middle,
    Family,
    Email,
    Phone,
    Born,
    BirthYear,
    BirthMonth,
    BirthDay,
    Guardians,
    /// Passed over.
    None,
}

impl FromStr for RosterField {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let fields = [
            ("id", Self::Id),
            ("name", Self::Name),
            ("given", Self::Given),
            ("middle", Self::Middle),
            ("family", Self::Family),
            ("email", Self::Email),
            ("phone", Self::Phone),
            ("born", Self::Born),
            ("birth_year", Self::BirthYear),
            ("birth_month", Self::BirthMonth),
            ("birth_day", Self::BirthDay),
            ("guardians", Self::Guardians),
            ("none", Self::None),
        ];
        // A heading will do for its field: `surname`, `first-name`, `guardian`.
        choose(typed, &fields, |typed| msg!(no_such_roster_field, typed))
            .or_else(|error| recognise(typed).map(|(field, _)| field).ok_or(error))
    }
}

/// By their keys, with their places in the list.
static HEADINGS: LazyLock<HashMap<String, (RosterField, usize)>> = LazyLock::new(|| {
    let lines = include_str!("headings.txt").lines().filter_map(|line| line.split_once(": "));
    let field = |name: &str| serde_json::from_value::<RosterField>(name.into()).ok();
    let lists = lines.filter_map(|(name, list)| Some((field(name)?, list)));
    let all = lists.flat_map(|(field, list)| list.split(", ").map(move |it| (field, it)));
    all.enumerate().map(|(rank, (field, heading))| (key(heading), (field, rank))).collect()
});

fn key(heading: &str) -> String {
    plain(heading).chars().filter(|letter| letter.is_alphabetic()).collect()
}

/// The field, and a rank among the headings for it.
pub(super) fn recognise(heading: &str) -> Option<(RosterField, usize)> {
    let heading = Some(heading).filter(|heading| heading.len() <= LONGEST)?;
    let before_note = heading.split(['(', '[', '（']).next().unwrap_or(heading);
    [heading, before_note].into_iter().find_map(|words| HEADINGS.get(&key(words)).copied())
}

/// Whether someone who typed `typed` means this heading.
pub(super) fn is_called(heading: &str, typed: &str) -> bool {
    let bare = |text: &str| plain(text).replace(|sign: char| !sign.is_alphanumeric(), "");
    heading.len() <= LONGEST && bare(heading) == bare(typed) && !bare(typed).is_empty()
}

pub(super) fn is_korean(text: &str) -> bool {
    text.chars().any(|letter| ('가'..='힣').contains(&letter))
}

/// As in `Born (dd/mm/yyyy)`. Korean always has the year first.
pub(super) fn order_in(heading: &str) -> Option<DateOrder> {
    let key = key(heading);
    let shows = |patterns: &[&str]| patterns.iter().any(|pattern| key.contains(pattern));
    if is_korean(heading) || shows(&["yymm", "aamm"]) {
        Some(DateOrder::Ymd)
    } else if shows(&["ddmm", "ggmm"]) {
        Some(DateOrder::Dmy)
    } else {
        shows(&["mmdd", "mmgg"]).then_some(DateOrder::Mdy)
    }
}
