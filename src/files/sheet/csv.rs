//! CSV, as spreadsheets and address books save it.

use std::io::Read;

use super::grid::{Cell, MOST_COLUMNS, Row};
use crate::catalogue::Arg;
use crate::error::{Error, Result};
use crate::files::formulas::as_typed;

/// The first is taken for a file with one column, in which a comma is most likely part of a name.
pub const SEPARATORS: [u8; 4] = *b";,\t|";
/// Read as a last line. If it ends up inside a cell, a quotation mark was left open.
const END_MARK: &str = "\n\0";

#[derive(Debug)]
enum OtherText {
    Markup,
    Cards,
    Document,
}

/// Names what else a file is that was taken for CSV. Some programs call a web page `.xls`.
pub fn must_be_csv(text: &str) -> Result<()> {
    let start = text.trim_start().chars().take(16).collect::<String>().to_lowercase();
    let starts = |signs: &[&str]| signs.iter().any(|sign| start.starts_with(sign));
    let kind = if starts(&["<?xml", "<!doctype", "<html", "<table", "<meta", "mime-version:"]) {
        OtherText::Markup
    } else if starts(&["begin:vcard"]) {
        OtherText::Cards
    } else if starts(&["%pdf", "{\\rtf"]) {
        OtherText::Document
    } else {
        return Ok(());
    };
    Err(Error::invalid(msg!(other_kind_of_text, kind = Arg::variant(kind)))
        .hint(msg!(save_as_a_sheet)))
}

/// The rows that hold anything. Lines must end in `\n`.
pub fn csv_rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let records = builder.from_reader(text.as_bytes().chain(END_MARK.as_bytes())).into_records();
    let mut number = 0;
    // With no fixed width, and text that is UTF-8 already, a record cannot fail.
    records.flatten().filter_map(move |record| {
        // The reader passes over empty lines, which a spreadsheet counts.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.bytes().skip(start).take_while(|byte| *byte == b'\n').count();
        let filled = record.iter().enumerate().filter(|(_, raw)| !raw.trim().is_empty());
        let cells = filled.map(|(column, raw)| (column, Cell::Text(cell_text(raw).into())));
        // One more than a sheet may have is enough to refuse it.
        let cells = Vec::from_iter(cells.take(MOST_COLUMNS + 1));
        let has_open_quote = record.iter().next_back().is_some_and(|it| it.ends_with(END_MARK));
        let is_the_end = record.as_slice() == END_MARK.trim_start();
        let row = Row { number, cells, fields: record.len(), has_open_quote };
        (!row.cells.is_empty() && !is_the_end).then_some(row)
    })
}

/// Without the quotation marks of `a, "b"`, and the two ways to keep a cell as text: `'-` and `="06"`.
fn cell_text(raw: &str) -> String {
    let cell = raw.trim();
    let within = |start: &str| cell.strip_prefix(start).and_then(|cell| cell.strip_suffix('"'));
    match (within("\""), within("=\"")) {
        (Some(text), _) if raw.starts_with(' ') => text.replace("\"\"", "\""),
        (_, Some(text)) if !text.contains('"') => text.to_owned(),
        _ => as_typed(cell),
    }
}
