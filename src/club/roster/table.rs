//! Finding the table in a file: its sheet or encoding, its header and its columns.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::columns::{ColumnChoice, RosterColumn, columns, merit};
use crate::catalogue::Arg;
use crate::error::{Error, Result, quoted};
use crate::files::charset::{Charset, decode_any};
use crate::files::sheet::{Grid, Row, SEPARATORS, Workbook, csv_rows, must_be_csv};
use crate::words::plain;

/// A header is sought among this many filled rows.
const MOST_ROWS_ABOVE: usize = 100;
const MOST_CHOICES: usize = 1000;

/// What corrects the reading of a file.
#[derive(Clone, Default)]
pub struct RosterOptions {
    pub sheet: Option<String>,
    pub encoding: Option<String>,
    pub columns: Vec<ColumnChoice>,
}

/// How a file was read.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct RosterLayout {
    /// All those of a workbook.
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// Of a CSV file.
    pub encoding: Option<String>,
    pub encoding_is_a_guess: bool,
    pub header_row: usize,
    pub columns: Vec<RosterColumn>,
}

pub struct Table {
    pub layout: RosterLayout,
    pub(super) header: Row,
    /// Those below the header, without its repeats.
    pub(super) rows: Vec<Row>,
    /// Of a CSV file.
    pub(super) separator: Option<u8>,
}

impl Table {
    pub fn read(bytes: &[u8], options: &RosterOptions) -> Result<Self> {
        if options.columns.len() > MOST_CHOICES {
            return Err(Error::over_limit(msg!(too_many_column_choices, most = MOST_CHOICES))
                .hint(msg!(choose_fewer_columns)));
        }
        let charset = options.encoding.as_deref().map(Charset::named).transpose()?;
        let mut layout = RosterLayout::default();
        let (grid, separator) = match Workbook::open(bytes)? {
            Some(book) => (read_sheet(book, options, &mut layout)?, None),
            None => {
                let (grid, separator) = read_csv(bytes, charset, options, &mut layout)?;
                (grid, Some(separator))
            }
        };
        let mut rows = grid.rows;
        let Some((place, _)) = find_header(&rows, &options.columns) else {
            return Err(Error::invalid(msg!(roster_is_empty)).hint(msg!(add_a_roster_header)));
        };
        let header = rows.drain(..=place).next_back().unwrap_or_default();
        rows.retain(|row| row.cells != header.cells);
        layout.header_row = header.number;
        layout.columns = columns(&header, &rows, &options.columns)?;
        Ok(Self { layout, header, rows, separator })
    }
}

/// Its place and its merit. With no heading known, it is the first of the fullest rows.
fn find_header(rows: &[Row], choices: &[ColumnChoice]) -> Option<(usize, usize)> {
    let rows = &rows[..rows.len().min(MOST_ROWS_ABOVE)];
    let merits = rows.iter().map(|row| merit(row, choices)).enumerate();
    // A title may hold one heading by chance, but hardly two.
    let (best, merit) = merits.min_by_key(|(_, merit)| Reverse(*merit.min(&2)))?;
    let fullest = rows.iter().map(|row| row.cells.len()).max()?;
    let is_full = |row: &Row| row.cells.len() * 2 > fullest;
    Some(if merit > 0 { (best, merit) } else { (rows.iter().position(is_full)?, 0) })
}

/// The sheet that was asked for, or else the first with a header and a member.
fn read_sheet(
    mut book: Workbook,
    options: &RosterOptions,
    layout: &mut RosterLayout,
) -> Result<Grid> {
    layout.sheets = book.sheet_names();
    let names = match &options.sheet {
        Some(typed) => vec![sheet_called(typed, &layout.sheets)?],
        None => layout.sheets.clone(),
    };
    let (mut best, mut best_merit) = (Grid::default(), None);
    for name in names {
        let grid = book.read(&name).map_err(|error| error.at(quoted(&name)))?;
        let merit = find_header(&grid.rows, &options.columns)
            .map(|(place, merit)| if place + 1 < grid.rows.len() { merit } else { 0 });
        if merit > best_merit {
            (best, best_merit, layout.sheet) = (grid, merit, Some(name));
        }
        if merit > Some(1) {
            break;
        }
    }
    Ok(best)
}

/// By its name, or by its number.
fn sheet_called(typed: &str, names: &[String]) -> Result<String> {
    let exact = names.iter().find(|name| *name == typed);
    let by_name = || names.iter().find(|name| plain(name.trim()) == plain(typed.trim()));
    let by_number = || names.get(typed.trim().parse::<usize>().ok()?.checked_sub(1)?);
    exact.or_else(by_name).or_else(by_number).cloned().ok_or_else(|| {
        Error::invalid(msg!(no_such_sheet, typed = quoted(typed)))
            .hint(msg!(choose_one_of, choices = Arg::any(names.iter().map(|it| quoted(it)))))
    })
}

/// With the separator that gives the best header.
fn read_csv(
    bytes: &[u8],
    charset: Option<Charset>,
    options: &RosterOptions,
    layout: &mut RosterLayout,
) -> Result<(Grid, u8)> {
    if options.sheet.is_some() {
        return Err(Error::invalid(msg!(csv_has_no_sheets)).hint(msg!(name_no_sheet)));
    }
    let decoded = decode_any(bytes, charset)?;
    must_be_csv(&decoded.text)?;
    layout.encoding = Some(decoded.charset.name().to_owned());
    layout.encoding_is_a_guess = decoded.is_a_guess;
    let text = decoded.text.replace("\r\n", "\n").replace('\r', "\n");
    let merit_of = |separator: &u8| {
        let rows = Vec::from_iter(csv_rows(&text, *separator).take(MOST_ROWS_ABOVE));
        find_header(&rows, &options.columns).map(|(place, merit)| (merit, rows[place].fields))
    };
    let separator = SEPARATORS.into_iter().rev().max_by_key(merit_of).unwrap_or(b',');
    let mut grid = Grid::default();
    csv_rows(&text, separator).try_for_each(|row| grid.add_row(row))?;
    Ok((grid, separator))
}
