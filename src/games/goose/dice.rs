//! Tosses, and the files that choose them.

use std::fmt::{self, Display};
use std::path::Path;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{MOST_ROUNDS, PLAYERS};
use crate::catalogue::Arg;
use crate::error::{Code, Error, Result, quoted};

/// 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Toss(u8);

impl Toss {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub fn pips(self) -> usize {
        self.0.into()
    }
}

impl Display for Toss {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl FromStr for Toss {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.as_bytes() {
            [digit @ b'1'..=b'6'] => Ok(Self(digit - b'0')),
            _ => Err(Error::invalid(msg!(dice_bad_digit, typed = quoted(text)))),
        }
    }
}

/// One player's tosses, a round each. Its text is that of a dice file.
#[derive(Clone)]
pub struct Die(Vec<Toss>);

impl Die {
    pub fn tosses(&self) -> usize {
        self.0.len()
    }

    /// Rounds count from 1.
    pub fn toss(&self, round: usize) -> Option<Toss> {
        self.0.get(round - 1).copied()
    }
}

impl Display for Die {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} ", self.0.len())?;
        self.0.iter().try_for_each(|toss| toss.fmt(out))
    }
}

impl FromStr for Die {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refusal = |fault| Error::invalid(fault).hint(msg!(dice_rule));
        let mut words = text.split_whitespace();
        let stated = words.next().ok_or_else(|| refusal(msg!(dice_empty)))?;
        let count: usize =
            stated.parse().map_err(|_| refusal(msg!(dice_bad_count, typed = quoted(stated))))?;
        let mut tosses = Vec::new();
        let mut found = 0;
        for digit in words.flat_map(str::chars) {
            found += 1;
            let toss = digit.encode_utf8(&mut [0; 4]).parse().map_err(|error: Error| {
                error.at(msg!(dice_toss_place, number = found)).hint(msg!(dice_rule))
            })?;
            // No game reaches the others, so no saved game has to hold them.
            if found <= MOST_ROUNDS {
                tosses.push(toss);
            }
        }
        if found != count {
            return Err(refusal(msg!(dice_miscounted, stated = count, found)));
        }
        Ok(Self(tosses))
    }
}

/// The four dice beside a board file, or `None` if there is none.
pub fn read_dice(
    board_path: &str,
    read_file: impl Fn(&str) -> Result<String>,
) -> Result<Option<Vec<Die>>> {
    let mut dice = Vec::new();
    let mut missing = Vec::new();
    for path in (1..=PLAYERS).map(|player| die_path(board_path, player)) {
        match read_file(&path) {
            Ok(text) => dice.push(text.parse().map_err(|error: Error| error.at(&path))?),
            Err(error) if error.code == Code::NotFound => missing.push(path),
            Err(error) => return Err(error),
        }
    }
    if dice.is_empty() || missing.is_empty() {
        return Ok(missing.is_empty().then_some(dice));
    }
    let absent = msg!(dice_missing, count = missing.len(), files = Arg::all(missing));
    Err(Error::not_found(absent).hint(msg!(dice_all_or_none)))
}

/// `file.txt` becomes `file1.txt`.
fn die_path(board_path: &str, player: usize) -> String {
    let extension = Path::new(board_path).extension().map_or(0, |it| it.len() + 1);
    let (stem, extension) =
        board_path.split_at_checked(board_path.len() - extension).unwrap_or((board_path, ""));
    format!("{stem}{player}{extension}")
}
