//! What a square is, and where it lies.

use std::fmt::{self, Display};
use std::num::IntErrorKind::{NegOverflow, PosOverflow};
use std::str::FromStr;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::error::{Error, Result, quoted};
use crate::words::grouped;

const MOST_VALUE: i32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Empty,
    Start,
    Target,
    Goose,
    Jail,
    Back,
    /// Worth this many thousands.
    Plain(i32),
}

const LETTERS: [(&str, Square); 6] = [
    ("E", Square::Empty),
    ("S", Square::Start),
    ("T", Square::Target),
    ("G", Square::Goose),
    ("J", Square::Jail),
    ("B", Square::Back),
];

impl Square {
    pub fn points(self) -> i64 {
        match self {
            Self::Plain(thousands) => i64::from(thousands) * 1000,
            _ => 0,
        }
    }

    /// As drawn on a board, where a sign tells a value from a row number or a pawn.
    pub fn label(self) -> String {
        match self {
            Self::Empty => "·".to_owned(),
            Self::Plain(1..) => format!("+{self}"),
            _ => self.to_string(),
        }
    }

    /// `a goose`.
    pub fn described(self) -> String {
        match self {
            Self::Empty => "an empty square".to_owned(),
            Self::Start => "the start".to_owned(),
            Self::Target => "the target".to_owned(),
            Self::Goose => "a goose".to_owned(),
            Self::Jail => "a jail".to_owned(),
            Self::Back => "a back square".to_owned(),
            Self::Plain(_) => format!("a square worth {}", self.points()),
        }
    }
}

impl Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Plain(thousands) = self {
            return thousands.fmt(out);
        }
        let letter = LETTERS.iter().find(|(_, square)| square == self).ok_or(fmt::Error)?.0;
        out.write_str(letter)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FromStr for Square {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let typed = typed.trim();
        if let Some((_, square)) = LETTERS.iter().find(|(it, _)| it.eq_ignore_ascii_case(typed)) {
            return Ok(*square);
        }
        match typed.parse::<i32>() {
            Ok(value) if (-MOST_VALUE..=MOST_VALUE).contains(&value) => Ok(Self::Plain(value)),
            Err(error) if !matches!(error.kind(), PosOverflow | NegOverflow) => {
                Err(Error::invalid(format!("{} is not a kind of square.", quoted(typed))).hint(
                    "Use S (start), T (target), G (goose), J (jail), B (back), E (empty) \
                     or a whole number.",
                ))
            }
            _ => Err(Error::over_limit(format!(
                "The value {} is past the limit of ±{}.",
                quoted(typed),
                grouped(MOST_VALUE)
            ))
            .hint("A value counts in thousands: 5 is worth 5000 points.")),
        }
    }
}

/// Both count from 1, and row 1 is at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[schema(as = BoardPosition)]
pub struct Position {
    pub row: u16,
    pub column: u16,
}

/// In the order in which a pawn on the start prefers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Heading {
    Right,
    Up,
    Left,
    Down,
}

impl Position {
    pub(super) fn heading_to(self, neighbour: Self) -> Heading {
        match (neighbour.row == self.row, neighbour > self) {
            (true, true) => Heading::Right,
            (false, true) => Heading::Up,
            (true, false) => Heading::Left,
            (false, false) => Heading::Down,
        }
    }

    /// `row 3, column 4`.
    pub fn in_words(self) -> String {
        format!("row {}, column {}", self.row, self.column)
    }

    pub(super) fn steps_to(self, other: Self) -> u16 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "({}, {})", self.row, self.column)
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let number = |part: &str| part.trim().parse().ok();
        let bare = typed.trim().trim_start_matches('(').trim_end_matches(')');
        bare.split_once(',')
            .and_then(|(row, column)| Some(Self { row: number(row)?, column: number(column)? }))
            .ok_or_else(|| {
                Error::invalid(format!("{} is not a position on a board.", quoted(typed)))
                    .hint("Give the row, counted from the bottom, then the column, such as 2,5.")
            })
    }
}
