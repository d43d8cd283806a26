//! What a square is, and where it lies.

use std::fmt::{self, Display};
use std::num::IntErrorKind::{NegOverflow, PosOverflow};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::ToSchema;

use crate::catalogue::{Arg, Message};
use crate::error::{Error, Result, quoted};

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
    pub fn described(self) -> Message {
        match self {
            Self::Plain(_) => msg!(board_square_worth, points = self.points().to_string()),
            _ => msg!(board_square_described, square = Arg::variant(self)),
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

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(|_| de::Error::invalid_value(de::Unexpected::Str(&text), &"Square"))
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
                Err(Error::invalid(msg!(board_not_a_kind, typed = quoted(typed)))
                    .hint(msg!(board_kinds)))
            }
            _ => {
                let fault = msg!(board_value_too_large, typed = quoted(typed), most = MOST_VALUE);
                Err(Error::over_limit(fault).hint(msg!(board_values_are_thousands)))
            }
        }
    }
}

/// Both count from 1, and row 1 is at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[schema(as = BoardPosition)]
pub struct Position {
    pub row: u16,
    pub column: u16,
}

/// In the order in which a pawn on the start prefers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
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
    pub fn in_words(self) -> Message {
        msg!(board_place, row = self.row.to_string(), column = self.column.to_string())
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
                Error::invalid(msg!(board_not_a_position, typed = quoted(typed)))
                    .hint(msg!(board_position_rule))
            })
    }
}
