//! A rectangle of squares and its run-length text, before anyone asks whether it holds a track.
//!
//! The squares stay in runs, so the work on a grid grows with its text and not with its area.

use std::fmt::{self, Display};

use super::square::{Position, Square};
use crate::catalogue::Message;
use crate::error::{Error, quoted};

const MOST_ROWS: u16 = 1_000;
const MOST_COLUMNS: u16 = 1_000;

/// Equal squares side by side, from column `first` to column `last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub first: u16,
    pub last: u16,
    pub square: Square,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    columns: u16,
    /// From the bottom up. Neighbouring runs differ, and each row has the full width.
    rows: Vec<Vec<Run>>,
}

/// Why a board is refused. The row lets a file name the line of a wrapped board.
pub struct Fault {
    pub error: Error,
    pub row: Option<u16>,
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self { error, row: None }
    }
}

impl Grid {
    pub(super) fn read(text: &str) -> Result<Self, Fault> {
        let (size, mut rest) = text.split_once('|').ok_or_else(|| {
            Error::invalid(msg!(board_lacks_size, typed = quoted(text.trim())))
                .hint(msg!(board_example))
        })?;
        let (height, columns) = read_size(size)?;
        let mut rows = Vec::new();
        for row in 1..=height {
            let in_row = |error| Fault { error, row: Some(row) };
            let (runs, after) =
                rest.split_once('$').ok_or_else(|| in_row(unfinished(rest, row, height)))?;
            rows.push(read_row(runs, row, columns).map_err(in_row)?);
            rest = after;
        }
        if !rest.trim().is_empty() {
            let (typed, row) = (quoted(rest.trim()), height.to_string());
            let error = Error::invalid(msg!(board_text_after_end, rows = height, typed, row))
                .hint(msg!(board_remove_the_rest));
            return Err(Fault { error, row: Some(height + 1) });
        }
        Ok(Self { columns, rows })
    }

    pub fn rows(&self) -> u16 {
        self.rows.len() as u16
    }

    pub fn columns(&self) -> u16 {
        self.columns
    }

    /// Every run with its row, from the bottom left.
    pub fn runs(&self) -> impl Iterator<Item = (u16, Run)> {
        (1..).zip(&self.rows).flat_map(|(row, runs)| runs.iter().map(move |run| (row, *run)))
    }

    /// `None` off the board.
    pub fn square(&self, position: Position) -> Option<Square> {
        let runs = self.rows.get(usize::from(position.row.checked_sub(1)?))?;
        let run = runs.get(runs.partition_point(|run| run.last < position.column))?;
        (run.first <= position.column).then_some(run.square)
    }

    pub(super) fn set(&mut self, position: Position, square: Square) {
        let mut runs = Vec::new();
        for column in 1..=self.columns {
            let Some(old) = self.square(Position { column, ..position }) else { return };
            extend(&mut runs, 1, if column == position.column { square } else { old });
        }
        self.rows[usize::from(position.row) - 1] = runs;
    }
}

impl Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}|", self.rows(), self.columns)?;
        self.runs().try_for_each(|(_, Run { first, last, square })| {
            let end = if last == self.columns { '$' } else { '.' };
            write!(out, "{} {square}{end}", last - first + 1)
        })
    }
}

fn read_size(size: &str) -> Result<(u16, u16), Error> {
    let typed = || quoted(size.trim());
    let unreadable =
        || Error::invalid(msg!(board_bad_size, typed = typed())).hint(msg!(board_example));
    let side = |digits: &str, most: u16, too_large: &dyn Fn() -> Message| {
        let count = read_count(digits).ok_or_else(unreadable)?;
        let within = u16::try_from(count).ok().filter(|count| *count <= most);
        within.ok_or_else(|| Error::over_limit(too_large()).hint(msg!(board_make_smaller)))
    };
    let too_tall = || msg!(board_too_tall, typed = typed(), rows = MOST_ROWS);
    let too_wide = || msg!(board_too_wide, typed = typed(), columns = MOST_COLUMNS);
    let (rows, columns) = two_words(size).ok_or_else(unreadable)?;
    Ok((side(rows, MOST_ROWS, &too_tall)?, side(columns, MOST_COLUMNS, &too_wide)?))
}

fn read_row(text: &str, row: u16, columns: u16) -> Result<Vec<Run>, Error> {
    let wrong_width =
        |fault| Error::invalid(fault).hint(msg!(board_row_adds_up, total = columns.to_string()));
    let mut runs = Vec::new();
    let mut width = 0;
    for (number, run) in (1..).zip(text.split('.')) {
        let place = || {
            let [row, run, column] = [row, number, width + 1].map(|it: u16| it.to_string());
            msg!(board_run_place, row, run, column)
        };
        let (count, square) = read_run(run).map_err(|error| error.at(place()))?;
        if count > usize::from(columns - width) {
            let fault = msg!(board_row_too_wide, typed = quoted(run.trim()), columns);
            return Err(wrong_width(fault).at(place()));
        }
        extend(&mut runs, count as u16, square);
        width += count as u16;
    }
    if width < columns {
        let row = row.to_string();
        return Err(wrong_width(msg!(
            board_row_too_narrow,
            row,
            columns = width,
            stated = columns
        )));
    }
    Ok(runs)
}

fn read_run(run: &str) -> Result<(usize, Square), Error> {
    let unreadable = || {
        Error::invalid(msg!(board_bad_run, typed = quoted(run.trim()))).hint(msg!(board_run_rule))
    };
    let (count, kind) = two_words(run).ok_or_else(unreadable)?;
    Ok((read_count(count).ok_or_else(unreadable)?, kind.parse()?))
}

/// A whole number from 1. One too large to hold is past every limit anyway.
fn read_count(typed: &str) -> Option<usize> {
    let is_number = typed.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| typed.parse().unwrap_or(usize::MAX)).filter(|count| *count > 0)
}

fn two_words(text: &str) -> Option<(&str, &str)> {
    let mut words = text.split_whitespace();
    let pair = (words.next()?, words.next()?);
    words.next().is_none().then_some(pair)
}

fn extend(runs: &mut Vec<Run>, count: u16, square: Square) {
    let width = runs.last().map_or(0, |run| run.last);
    match runs.last_mut() {
        Some(run) if run.square == square => run.last += count,
        _ => runs.push(Run { first: width + 1, last: width + count, square }),
    }
}

fn unfinished(rest: &str, row: u16, height: u16) -> Error {
    let row = row.to_string();
    let fault = if rest.trim().is_empty() {
        msg!(board_row_missing, row, rows = height)
    } else {
        msg!(board_row_not_ended, row)
    };
    Error::invalid(fault).hint(msg!(board_end_rows))
}
