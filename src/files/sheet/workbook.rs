//! Workbooks: `.xlsx`, `.xls` and `.ods`, told apart by their bytes.

use std::io::Cursor;

use calamine::{
    Data, Ods, OdsError, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, XlsOptions, Xlsx,
    XlsxError,
};

use super::grid::{Cell, Grid, MOST_CELLS, too_many_cells};
use super::packed::{Packed, damaged, locked, measure};
use crate::error::Result;

const ZIP_MARK: &[u8] = b"PK\x03\x04";
/// An `.xls`, or an `.xlsx` with a password.
const COMPOUND_FILE_MARK: &[u8] = b"\xd0\xcf\x11\xe0";

pub struct Workbook<'a>(Sheets<Cursor<&'a [u8]>>);

impl<'a> Workbook<'a> {
    /// `None` for any other kind of file.
    pub fn open(bytes: &'a [u8]) -> Result<Option<Self>> {
        let sheets = if bytes.starts_with(ZIP_MARK) {
            match measure(bytes)? {
                Packed::Xlsx => Sheets::Xlsx(Xlsx::new(Cursor::new(bytes)).map_err(|_| damaged())?),
                Packed::Ods => {
                    Sheets::Ods(Ods::new(Cursor::new(bytes)).map_err(|it| match it {
                        OdsError::Password => locked(),
                        _ => damaged(),
                    })?)
                }
            }
        } else if bytes.starts_with(COMPOUND_FILE_MARK) {
            Sheets::Xls(open_xls(bytes)?)
        } else {
            return Ok(None);
        };
        Ok(Some(Self(sheets)))
    }

    /// In their order, with the hidden ones last.
    pub fn sheet_names(&self) -> Vec<String> {
        let mut sheets = self.0.sheets_metadata().to_vec();
        sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
        sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
        sheets.into_iter().map(|sheet| sheet.name).collect()
    }

    pub fn read(&mut self, sheet: &str) -> Result<Grid> {
        let mut grid = Grid::default();
        let mut add = |row: usize, column: usize, value: &Data| {
            cell(value).map_or(Ok(()), |cell| grid.add_cell(row + 1, column, cell))
        };
        if let Sheets::Xlsx(book) = &mut self.0 {
            // Cell by cell, as one far from the rest would make a range huge.
            let mut cells = book.worksheet_cells_reader(sheet).map_err(|_| damaged())?;
            while let Some(found) = cells.next_cell().map_err(|_| damaged())? {
                let (row, column) = found.get_position();
                add(row as usize, column as usize, &found.get_value().clone().into())?;
            }
        } else {
            let range = self.0.worksheet_range(sheet).map_err(|_| damaged())?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                add(top as usize + row, left as usize + column, value)?;
            }
        }
        Ok(grid)
    }
}

fn open_xls(bytes: &[u8]) -> Result<Xls<Cursor<&[u8]>>> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::Password => locked(),
        XlsError::CellLimitExceeded { .. } => too_many_cells(),
        _ if matches!(Xlsx::new(Cursor::new(bytes)), Err(XlsxError::Password)) => locked(),
        _ => damaged(),
    })
}

fn cell(value: &Data) -> Option<Cell> {
    let text = |text: &str| Some(text.trim()).filter(|it| !it.is_empty()).map(|it| it.into());
    let shown = || text(&value.to_string()).map(Cell::Text);
    match value {
        Data::Empty => None,
        Data::String(string) => text(string).map(Cell::Text),
        Data::Int(number) => Some(Cell::Number(*number as f64)),
        Data::Float(number) => Some(Cell::Number(*number)),
        Data::DateTime(time) => time.as_datetime().map(|it| Cell::Date(it.date())).or_else(shown),
        Data::DateTimeIso(time) => {
            time.get(..10).and_then(|day| day.parse().ok()).map(Cell::Date).or_else(shown)
        }
        Data::Bool(_) | Data::DurationIso(_) | Data::Error(_) => shown(),
    }
}
