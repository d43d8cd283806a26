//! Reading a list of members, as spreadsheets save it.

use std::collections::HashMap;

use super::member::Handle;
use super::names::{Field, free_text};
use crate::catalogue::Message;
use crate::error::{Error, Result, quoted};
use crate::files::formulas::as_typed;

pub const MOST_ROSTER_BYTES: u64 = 4 << 20;
const MOST_ROWS: usize = 10_000;
const ID_HEADINGS: [&str; 3] = ["id", "memberid", "userid"];
const NAME_HEADINGS: [&str; 3] = ["name", "fullname", "membername"];
/// Added as a last line. If it ends up inside a cell, a quotation mark was left open.
const END_MARK: &str = "\0";

pub struct Entry {
    /// As a spreadsheet numbers it.
    pub row: usize,
    pub handle: Handle,
    pub name: String,
}

struct Row {
    number: usize,
    cells: Vec<String>,
}

struct Header {
    row: Row,
    separator: u8,
    id: usize,
    name: usize,
}

/// Every member in `text`, or an error that names every bad row.
pub fn read_roster(text: &str) -> Result<Vec<Entry>> {
    let text = format!("{}\n{END_MARK}", text.replace("\r\n", "\n").replace('\r', "\n"));
    let header = find_header(&text)?;
    let (mut entries, mut faults, mut first_rows) = (Vec::new(), Vec::new(), HashMap::new());
    let is_member = |row: &Row| row.number > header.row.number && row.cells != header.row.cells;
    for (count, row) in rows(&text, header.separator).filter(is_member).enumerate() {
        if count == MOST_ROWS {
            return Err(Error::over_limit(msg!(roster_too_long, most = MOST_ROWS))
                .hint(msg!(split_the_roster)));
        }
        let entry = header.entry(&row).and_then(|entry| {
            match *first_rows.entry(entry.handle.key()).or_insert(row.number) {
                first if first == row.number => Ok(entry),
                first => {
                    let (id, row) = (quoted(entry.handle.as_str()), first.to_string());
                    Err(Error::invalid(msg!(roster_id_twice, id, row)))
                }
            }
        });
        match entry {
            Ok(entry) => entries.push(entry),
            Err(error) => faults.push(msg!(
                roster_bad_row,
                row = row.number.to_string(),
                problem = error.message
            )),
        }
    }
    if !faults.is_empty() {
        faults.insert(0, msg!(roster_has_bad_rows, count = faults.len()));
        return Err(Error::invalid(Message::lines(faults)).hint(msg!(mend_the_roster)));
    }
    if entries.is_empty() {
        return Err(Error::invalid(msg!(roster_has_no_members)).hint(msg!(add_roster_rows)));
    }
    Ok(entries)
}

/// The rows that hold anything, without their empty cells at the end.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let mut number = 0;
    // With no fixed width, and text that is UTF-8 already, a record cannot fail.
    builder.from_reader(text.as_bytes()).into_records().flatten().filter_map(move |record| {
        // The reader passes over empty lines, which a spreadsheet counts.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.as_bytes()[start..].iter().take_while(|byte| **byte == b'\n').count();
        let width = record.len() - record.iter().rev().take_while(|c| c.trim().is_empty()).count();
        let cells: Vec<String> = record.iter().take(width).map(cell_text).collect();
        (width > 0 && cells != [END_MARK]).then_some(Row { number, cells })
    })
}

/// Without the quotation marks of `a, "b"`, or the apostrophe that keeps `-` from being a formula.
fn cell_text(raw: &str) -> String {
    let cell = raw.trim();
    let unquoted = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
    match unquoted {
        Some(text) if raw.starts_with(' ') => text.replace("\"\"", "\""),
        _ => as_typed(cell),
    }
}

/// The first row that names both columns, whichever separator shows it.
fn find_header(text: &str) -> Result<Header> {
    let first_with = |separator| {
        rows(text, separator).find_map(|row| {
            let (ids, names) = (row.columns(&ID_HEADINGS)?, row.columns(&NAME_HEADINGS)?);
            Some((row, separator, ids, names))
        })
    };
    let found = b",;\t|".iter().copied().filter_map(first_with).min_by_key(|(row, ..)| row.number);
    let Some((row, separator, ids, names)) = found else {
        let fault = match text.lines().find(|line| !line.trim().is_empty() && *line != END_MARK) {
            Some(line) => msg!(roster_has_no_header, line = quoted(line)),
            None => msg!(roster_is_empty),
        };
        return Err(Error::invalid(fault).hint(msg!(add_a_roster_header)));
    };
    match (&ids[..], &names[..]) {
        (&[id], &[name]) => Ok(Header { row, separator, id, name }),
        _ => {
            let heading = if ids.len() > 1 { "id" } else { "name" };
            Err(Error::invalid(msg!(roster_column_twice, row = row.number.to_string(), heading))
                .hint(msg!(drop_a_roster_column)))
        }
    }
}

impl Row {
    /// The columns under the first of `headings` that the row has.
    fn columns(&self, headings: &[&str]) -> Option<Vec<usize>> {
        headings.iter().find_map(|heading| {
            let matches = |column: &usize| {
                let letters = self.cells[*column].chars().filter(|letter| letter.is_alphanumeric());
                letters.flat_map(char::to_lowercase).eq(heading.chars())
            };
            Some((0..self.cells.len()).filter(matches).collect::<Vec<_>>())
                .filter(|columns| !columns.is_empty())
        })
    }
}

impl Header {
    fn entry(&self, row: &Row) -> Result<Entry> {
        if row.cells.last().is_some_and(|cell| cell.ends_with(END_MARK)) {
            return Err(Error::invalid(msg!(roster_open_quote)));
        }
        if let Some(extra) = row.cells.last().filter(|_| row.cells.len() > self.row.cells.len()) {
            let (cell, separator) = (quoted(extra), format!("{:?}", char::from(self.separator)));
            return Err(Error::invalid(msg!(roster_cell_without_heading, cell, separator)));
        }
        let cell = |column: usize| row.cells.get(column).map_or("", String::as_str);
        let handle = Handle::new(cell(self.id))?;
        Ok(Entry { row: row.number, handle, name: free_text(Field::Name, cell(self.name))? })
    }
}
