//! Seats, as they are typed and shown.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::VehicleId;
use crate::catalogue::Arg;
use crate::error::{Error, Result, quoted};

/// Both count from 1, and a column counts seats, not gaps. Ordered as a vehicle fills: row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat {
    pub row: u32,
    pub column: u32,
}

/// A seat in one vehicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub vehicle: VehicleId,
    #[serde(flatten)]
    pub seat: Seat,
}

pub fn column_letter(column: u32) -> Option<char> {
    ('A'..='Z').nth(column.checked_sub(1)? as usize)
}

impl fmt::Display for Seat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match column_letter(self.column) {
            Some(letter) => write!(formatter, "{}{letter}", self.row),
            None => write!(formatter, "{},{}", self.row, self.column),
        }
    }
}

impl From<Seat> for Arg {
    fn from(seat: Seat) -> Self {
        Self::Text(seat.to_string())
    }
}

impl FromStr for Seat {
    type Err = Error;

    /// Reads `2B` or `2,2`.
    fn from_str(typed: &str) -> Result<Self> {
        let text = typed.trim().to_ascii_uppercase();
        let number = |digits: &str| {
            let digits = digits.trim();
            digits.parse::<u32>().ok().filter(|_| !digits.starts_with('+'))
        };
        let seat = |row, column| Some(Self { row: number(row)?, column });
        let is_letter = |letter: char| letter.is_ascii_uppercase();
        let read = match (text.strip_suffix(is_letter), text.split_once(',')) {
            (Some(row), None) => {
                text.bytes().last().and_then(|letter| seat(row, u32::from(letter - b'A') + 1))
            }
            (None, Some((row, column))) => number(column).and_then(|column| seat(row, column)),
            _ => None,
        };
        read.ok_or_else(|| {
            let hint = match text.strip_prefix(is_letter).and_then(number) {
                Some(row) => msg!(seat_row_comes_first, seat = format!("{row}{}", &text[..1])),
                None => msg!(seat_spelling),
            };
            Error::invalid(msg!(seat_unreadable, typed = quoted(typed))).hint(hint)
        })
    }
}
