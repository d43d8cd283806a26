//! Tables. A row is a result's JSON, so a table, CSV and JSON cannot disagree.

use chrono::DateTime;
use comfy_table::{
    CellAlignment, ColumnConstraint, ContentArrangement, LineStyle, Table, TableStyle,
};
use serde::Serialize;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::Screen;
use crate::club::time::in_words;
use crate::words::grouped;

/// How a list is laid out.
pub struct Listing<'a> {
    /// In the order of the CSV, which a table follows.
    pub columns: &'a [Column<'a>],
    /// What stands in for a table with no rows.
    pub empty: &'a str,
}

#[derive(Clone, Copy)]
pub struct Column<'a> {
    /// The JSON field, which heads the CSV column. `None` is for tables alone.
    pub(super) field: Option<&'a str>,
    /// `None` is for CSV alone.
    heading: Option<&'a str>,
    look: Look,
}

#[derive(Clone, Copy)]
enum Look {
    Text,
    Id,
    Number,
    Time,
    Drawn(fn(&Value) -> String),
}

impl<'a> Column<'a> {
    const fn new(field: &'a str, heading: &'a str, look: Look) -> Self {
        Self { field: Some(field), heading: Some(heading), look }
    }

    pub const fn text(field: &'a str, heading: &'a str) -> Self {
        Self::new(field, heading, Look::Text)
    }

    /// A number to type back, so it has no commas.
    pub const fn id(field: &'a str, heading: &'a str) -> Self {
        Self::new(field, heading, Look::Id)
    }

    pub const fn number(field: &'a str, heading: &'a str) -> Self {
        Self::new(field, heading, Look::Number)
    }

    pub const fn time(field: &'a str, heading: &'a str) -> Self {
        Self::new(field, heading, Look::Time)
    }

    pub const fn csv_only(field: &'a str) -> Self {
        Self { field: Some(field), heading: None, look: Look::Text }
    }

    /// `draw` makes the cell from the whole row.
    pub const fn table_only(heading: &'a str, draw: fn(&Value) -> String) -> Self {
        Self { field: None, heading: Some(heading), look: Look::Drawn(draw) }
    }

    fn cell(&self, row: &Value) -> String {
        let value = self.field.map_or(&Value::Null, |field| &row[field]);
        match (self.look, value) {
            (Look::Drawn(draw), _) => draw(row),
            (Look::Time, _) => time_cell(value),
            (Look::Number, Value::Number(number)) => {
                match number.as_f64().filter(|_| number.is_f64()) {
                    Some(fraction) => format!("{fraction:.2}"),
                    None => grouped(number),
                }
            }
            _ => text_cell(value),
        }
    }
}

pub fn row_of(item: &impl Serialize) -> Value {
    serde_json::to_value(item).unwrap_or_default()
}

pub fn text_cell(value: &Value) -> String {
    match value {
        Value::Null | Value::Bool(false) => String::new(),
        Value::Bool(true) => "yes".to_owned(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(text_cell).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}

pub fn time_cell(value: &Value) -> String {
    value
        .as_str()
        .and_then(|time| DateTime::parse_from_rfc3339(time).ok())
        .map(in_words)
        .unwrap_or_default()
}

const GAP: &str = "   ";

/// A column with its cells worked out.
struct Filled<'a> {
    heading: &'a str,
    cells: Vec<String>,
    width: usize,
    is_number: bool,
}

/// Leaves out a column with nothing in it, and wraps cells to fit the terminal.
pub fn draw(columns: &[Column], rows: &[Value], screen: Screen) -> String {
    let mut columns: Vec<Filled> = columns
        .iter()
        .filter_map(|column| {
            let heading = column.heading?;
            let cells: Vec<String> = rows.iter().map(|row| column.cell(row)).collect();
            let width = cells.iter().map(|cell| cell.width()).fold(heading.width(), usize::max);
            let is_number = matches!(column.look, Look::Id | Look::Number);
            Some(Filled { heading, cells, width, is_number })
        })
        .collect();
    columns.retain(|column| column.cells.iter().any(|cell| !cell.is_empty()));
    let width = columns
        .iter()
        .map(|column| column.width + GAP.len())
        .sum::<usize>()
        .saturating_sub(GAP.len());
    let has_breaks =
        columns.iter().flat_map(|column| &column.cells).any(|cell| cell.contains('\n'));
    if has_breaks || screen.width().is_some_and(|room| width > room) {
        draw_wrapped(&columns, rows.len(), screen)
    } else {
        draw_unwrapped(&columns, rows.len(), width, screen)
    }
}

/// The same look as `draw_wrapped`, whose library takes longer over 50 rows than their query does.
fn draw_unwrapped(columns: &[Filled], rows: usize, width: usize, screen: Screen) -> String {
    let mut text = String::new();
    for row in [None].into_iter().chain((0..rows).map(Some)) {
        for column in columns {
            let cell = row.map_or(column.heading, |row| &column.cells[row]);
            let padding = std::iter::repeat_n(' ', column.width - cell.width());
            text.extend(padding.clone().filter(|_| column.is_number));
            match row {
                None => text.push_str(&screen.bold(cell)),
                Some(_) => text.push_str(cell),
            }
            text.extend(padding.filter(|_| !column.is_number));
            text.push_str(GAP);
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
        if row.is_none() {
            text.push_str(&"─".repeat(width));
            text.push('\n');
        }
    }
    text.pop();
    text
}

fn draw_wrapped(columns: &[Filled], rows: usize, screen: Screen) -> String {
    /// A column no wider than a date is never wrapped.
    const NARROW: u16 = 10;
    let mut table = Table::new();
    table.load_style(TableStyle::new().header_separator(LineStyle::none().fill('─').junction('─')));
    table.set_header(columns.iter().map(|column| screen.bold(column.heading)));
    table.add_rows((0..rows).map(|row| columns.iter().map(move |column| &column.cells[row])));
    let widths = table.column_max_content_widths();
    let room = screen.width().map(|width| u16::try_from(width).unwrap_or(u16::MAX));
    if let Some(room) = room {
        table.set_content_arrangement(ContentArrangement::Dynamic).set_width(room);
    }
    let least_width: usize = widths.iter().map(|width| usize::from(*width.min(&NARROW)) + 2).sum();
    // Columns move closer together before any cell is wrapped.
    let full_width: usize = widths.iter().map(|width| usize::from(*width) + GAP.len()).sum();
    let is_tight = room.is_some_and(|room| full_width > usize::from(room) + GAP.len());
    let padding = if is_tight { 1 } else { 2 };
    for (index, ((drawn, column), width)) in
        table.column_iter_mut().zip(columns).zip(widths).enumerate()
    {
        drawn.set_padding((if index == 0 { 0 } else { padding }, 0));
        if column.is_number {
            drawn.set_cell_alignment(CellAlignment::Right);
        }
        if width <= NARROW && room.is_some_and(|room| least_width <= usize::from(room) + 2) {
            drawn.set_constraint(ColumnConstraint::ContentWidth);
        }
    }
    table.trim_fmt()
}

pub fn draw_items<T: Serialize>(listing: &Listing, items: &[T], screen: Screen) -> String {
    if items.is_empty() {
        return listing.empty.to_owned();
    }
    draw(listing.columns, &items.iter().map(row_of).collect::<Vec<_>>(), screen)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_that_fits_looks_the_same_from_either_drawer() {
        let column = |heading, cells: [&str; 2], width, is_number| Filled {
            heading,
            cells: cells.map(str::to_owned).into(),
            width,
            is_number,
        };
        let columns = [
            column("No", ["1", "1,200"], 5, true),
            column("Name", ["김민준", "Zoë"], 6, false),
            column("Note", ["", "late"], 4, false),
        ];
        let screen = Screen::PLAIN;
        assert_eq!(draw_unwrapped(&columns, 2, 21, screen), draw_wrapped(&columns, 2, screen));
    }
}
