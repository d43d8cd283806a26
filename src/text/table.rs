//! The columns of a list, for its table and its CSV. The compiler checks them against the row's type.
//!
//! ```text
//! Columns::<TripView>::new()
//!     .both(field!(id), msg!(column_trip))
//!     .csv_only(field!(at))
//!     .table_only(msg!(column_leaves), |trip| trip.at)
//!     .if_empty(msg!(list_has_no_trips))
//! ```

use std::borrow::Borrow;
use std::collections::HashMap;

use comfy_table::{
    Attribute, CellAlignment, ColumnConstraint, ContentArrangement, LineStyle, Table, TableStyle,
};
use serde::Serialize;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::Screen;
use super::cell::Cell;
use crate::catalogue::Message;

/// A field of a row, under its name in JSON and CSV: `field!(name)`, `field!(summary.id)` for one
/// that is flattened, or `field!(typed as "move")` for one that is renamed.
macro_rules! field {
    ($($part:ident).+ as $name:expr) => {
        $crate::text::table::Field { name: $name, of: |row| &row.$($part).+ }
    };
    ($($part:ident).+) => {
        $crate::text::field!($($part).+ as [$(stringify!($part)),+].last().unwrap_or(&""))
    };
}
pub(crate) use field;

pub struct Field<Row, T> {
    pub name: &'static str,
    pub of: fn(&Row) -> &T,
}

pub struct Columns<'a, Row> {
    table: Vec<TableColumn<'a, Row>>,
    csv: Vec<CsvColumn<'a, Row>>,
    if_empty: Option<Message>,
}

struct TableColumn<'a, Row> {
    heading: Message,
    is_number: bool,
    gives_way: bool,
    cell: Box<dyn Fn(&Row) -> String + 'a>,
    id: Option<fn(&Row) -> &String>,
}

struct CsvColumn<'a, Row> {
    name: &'a str,
    value: Box<dyn Fn(&Row) -> Value + 'a>,
}

impl<'a, Row: 'a> Columns<'a, Row> {
    pub fn new() -> Self {
        Self { table: Vec::new(), csv: Vec::new(), if_empty: None }
    }

    /// The field's type decides how the table shows it: see `Cell`.
    pub fn both<T: Cell + Serialize + 'a>(self, field: Field<Row, T>, heading: Message) -> Self {
        let of = field.of;
        self.csv_only(field).push(heading, T::IS_NUMBER, move |row| of(row).text())
    }

    pub fn csv_only<T: Serialize + 'a>(self, field: Field<Row, T>) -> Self {
        self.csv_named(field.name, move |row| json((field.of)(row)))
    }

    /// For a field of the row's JSON that is known only at run time.
    pub fn csv_named<T: Serialize>(mut self, name: &'a str, of: impl Fn(&Row) -> T + 'a) -> Self {
        self.csv.push(CsvColumn { name, value: Box::new(move |row| json(&of(row))) });
        self
    }

    pub fn table_only<T: Cell>(self, heading: Message, of: impl Fn(&Row) -> T + 'a) -> Self {
        self.push(heading, T::IS_NUMBER, move |row| of(row).text())
    }

    /// Leaves the table's last column out where it would make others wrap.
    pub fn if_there_is_room(mut self) -> Self {
        self.table.last_mut().into_iter().for_each(|column| column.gives_way = true);
        self
    }

    /// Adds this ID to the names that the table's last column has more than once.
    pub fn told_apart_by(mut self, id: fn(&Row) -> &String) -> Self {
        self.table.last_mut().into_iter().for_each(|column| column.id = Some(id));
        self
    }

    /// What stands in for a table with no rows.
    pub fn if_empty(self, message: Message) -> Self {
        Self { if_empty: Some(message), ..self }
    }

    fn push(
        mut self,
        heading: Message,
        is_number: bool,
        cell: impl Fn(&Row) -> String + 'a,
    ) -> Self {
        self.table.push(TableColumn {
            heading,
            is_number,
            gives_way: false,
            id: None,
            cell: Box::new(cell),
        });
        self
    }

    pub fn csv_names(&self) -> Vec<&'a str> {
        self.csv.iter().map(|column| column.name).collect()
    }

    pub fn csv_values(&self, row: &Row) -> Vec<Value>
    where
        Row: Serialize,
    {
        let values: Vec<Value> = self.csv.iter().map(|column| (column.value)(row)).collect();
        // The compiler cannot see what serde renames or rewrites, so every test of a CSV checks it.
        if cfg!(debug_assertions) {
            let whole = json(row);
            for (column, value) in self.csv.iter().zip(&values) {
                assert_eq!(whole[column.name], *value, "JSON and CSV differ in {}", column.name);
            }
        }
        values
    }

    /// Leaves out a column with nothing in it, and wraps cells to fit the terminal.
    pub fn draw(&self, rows: &[impl Borrow<Row>], screen: Screen) -> String {
        if rows.is_empty() {
            return self.if_empty.as_ref().map(Message::for_terminal).unwrap_or_default();
        }
        let filled = self.table.iter().filter_map(|column| {
            let cells = column.cells(rows);
            cells.iter().any(|cell| !cell.is_empty()).then(|| Filled {
                heading: column.heading.for_terminal(),
                cells,
                is_number: column.is_number,
                gives_way: column.gives_way,
            })
        });
        let mut filled = Vec::from_iter(filled);
        while let Some(place) = filled.iter().position(|column| column.gives_way)
            && screen.width().is_some_and(|room| width_of(&filled) > room)
        {
            filled.remove(place);
        }
        render(filled, rows.len(), screen)
    }
}

impl<Row> TableColumn<'_, Row> {
    fn cells(&self, rows: &[impl Borrow<Row>]) -> Vec<String> {
        let cells = Vec::from_iter(rows.iter().map(|row| (self.cell)(row.borrow())));
        let Some(id) = self.id else { return cells };
        let mut counts = HashMap::<_, usize>::new();
        cells.iter().for_each(|name| *counts.entry(name).or_default() += 1);
        let label = |(name, row): (&String, &Row)| match counts[name] {
            1 => name.clone(),
            _ => say!(namesake, name, id = id(row)),
        };
        cells.iter().zip(rows.iter().map(Borrow::borrow)).map(label).collect()
    }
}

pub(super) fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

/// A column with its cells worked out.
struct Filled {
    heading: String,
    cells: Vec<String>,
    is_number: bool,
    gives_way: bool,
}

fn width_of(columns: &[Filled]) -> usize {
    let widest = |it: &Filled| it.cells.iter().chain([&it.heading]).map(|text| text.width()).max();
    let gap = usize::from(GAP - 1);
    columns.iter().filter_map(widest).map(|width| width + gap).sum::<usize>().saturating_sub(gap)
}

/// Left to itself, the library asks the system for every cell whether stdout is a terminal.
pub(super) fn blank_table(style: TableStyle, screen: Screen) -> Table {
    let mut table = Table::new();
    table.load_style(style).force_no_tty().style_text_only();
    if screen.colour {
        table.enforce_styling();
    }
    table
}

fn render(mut columns: Vec<Filled>, rows: usize, screen: Screen) -> String {
    let style = TableStyle::new().header_separator(LineStyle::none().fill('─').junction('─'));
    let mut table = blank_table(style, screen);
    let take = |text: &mut String| comfy_table::Cell::new_owned(std::mem::take(text));
    table.set_header(
        columns.iter_mut().map(|column| take(&mut column.heading).add_attribute(Attribute::Bold)),
    );
    for row in 0..rows {
        table.add_row(columns.iter_mut().map(|column| take(&mut column.cells[row])));
    }
    let is_tight = screen.width().is_some_and(|room| squeeze_into(room, &mut table));
    let padding = if is_tight { GAP - 2 } else { GAP - 1 };
    for (index, (drawn, column)) in table.column_iter_mut().zip(&columns).enumerate() {
        drawn.set_padding((if index == 0 { 0 } else { padding }, 0));
        if column.is_number {
            drawn.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// The spaces between two columns, one of which the library puts there itself.
const GAP: u16 = 3;

/// Whether the table is too wide as it is. If so, its widest columns are wrapped.
fn squeeze_into(room: usize, table: &mut Table) -> bool {
    /// A column no wider than a date is never wrapped.
    const NARROW: u16 = 10;
    let widths = table.column_max_content_widths();
    let fit = |most: u16, gap: u16| {
        let gap = usize::from(gap);
        widths.iter().map(|width| usize::from(*width.min(&most)) + gap).sum::<usize>() <= room + gap
    };
    if fit(u16::MAX, GAP) {
        return false;
    }
    table.set_content_arrangement(ContentArrangement::Dynamic);
    table.set_width(u16::try_from(room).unwrap_or(u16::MAX));
    if fit(NARROW, GAP - 1) {
        for (column, _) in table.column_iter_mut().zip(&widths).filter(|(_, it)| **it <= NARROW) {
            column.set_constraint(ColumnConstraint::ContentWidth);
        }
    }
    true
}
