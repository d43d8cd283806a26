//! A sheet's cells, within the limits that hold for every kind of file.

use std::borrow::Cow;

use chrono::NaiveDate;

use crate::catalogue::Message;
use crate::error::{Error, Result};

pub const MOST_MEMBERS: usize = 10_000;
/// Of those that hold anything, which leaves room for titles, sums and notes.
const MOST_ROWS: usize = 2 * MOST_MEMBERS;
pub(super) const MOST_COLUMNS: usize = 1000;
/// Each takes some 64 bytes, which every thread of the server that has read a sheet may keep.
pub(super) const MOST_CELLS: usize = 500_000;
pub(super) const MOST_UNPACKED_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Text(Box<str>),
    Number(f64),
    Date(NaiveDate),
}

impl Cell {
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Text(text) => Cow::Borrowed(text),
            Self::Number(number) => Cow::Owned(number.to_string()),
            Self::Date(date) => Cow::Owned(date.to_string()),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// As a spreadsheet shows it.
    pub number: usize,
    /// Those that are filled, with their columns, from the left.
    pub cells: Vec<(usize, Cell)>,
    /// In CSV, how many fields it has, filled or not.
    pub fields: usize,
    /// In CSV: its last cell has swallowed the rest of the file.
    pub has_open_quote: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> Option<&Cell> {
        let place = self.cells.binary_search_by_key(&column, |(column, _)| *column).ok()?;
        Some(&self.cells[place].1)
    }

    pub fn text(&self, column: usize) -> Cow<'_, str> {
        self.cell(column).map(Cell::text).unwrap_or_default()
    }
}

/// The rows that hold anything.
#[derive(Default)]
pub struct Grid {
    pub rows: Vec<Row>,
    cells: usize,
    text_bytes: usize,
}

impl Grid {
    pub fn add_row(&mut self, row: Row) -> Result<()> {
        row.cells.iter().try_for_each(|(column, cell)| self.count(*column, cell))?;
        if self.rows.len() == MOST_ROWS {
            // Both limits, so that a list cut to fit one is not refused again for the other.
            let limits = msg!(sheet_too_long, rows = MOST_ROWS, members = MOST_MEMBERS);
            return Err(Error::over_limit(limits).hint(msg!(split_the_roster)));
        }
        self.rows.push(row);
        Ok(())
    }

    /// Cells come row by row, from the left.
    pub(super) fn add_cell(&mut self, number: usize, column: usize, cell: Cell) -> Result<()> {
        if self.rows.last().is_none_or(|row| row.number != number) {
            self.add_row(Row { number, ..Row::default() })?;
        }
        self.count(column, &cell)?;
        let is_next = |row: &&mut Row| row.cells.last().is_none_or(|(last, _)| *last < column);
        if let Some(row) = self.rows.last_mut().filter(is_next) {
            row.cells.push((column, cell));
        }
        Ok(())
    }

    fn count(&mut self, column: usize, cell: &Cell) -> Result<()> {
        self.cells += 1;
        if let Cell::Text(text) = cell {
            self.text_bytes += text.len();
        }
        if column >= MOST_COLUMNS {
            Err(too_wide())
        } else if self.cells > MOST_CELLS {
            Err(too_many_cells())
        } else if self.text_bytes > MOST_UNPACKED_BYTES {
            Err(unpacks_too_large())
        } else {
            Ok(())
        }
    }
}

/// `A` for 0, and `AA` for 26.
pub fn column_letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => last.to_string(),
        before => format!("{}{last}", column_letters(before - 1)),
    }
}

fn too_large(message: Message) -> Error {
    Error::over_limit(message).hint(msg!(copy_the_members_out))
}

pub(super) fn too_wide() -> Error {
    too_large(msg!(sheet_too_wide, most = MOST_COLUMNS))
}

pub(super) fn too_many_cells() -> Error {
    too_large(msg!(sheet_too_many_cells, most = MOST_CELLS))
}

pub(super) fn unpacks_too_large() -> Error {
    too_large(msg!(sheet_unpacks_too_large, most = MOST_UNPACKED_BYTES))
}
