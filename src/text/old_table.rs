//! TRANSITIONAL: goes once every list uses `Columns`.

#![allow(dead_code)]

use chrono::DateTime;
use serde::Serialize;
use serde_json::Value;

use super::Screen;
use super::table::{Columns, Filled, render};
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

pub fn draw(columns: &[Column], rows: &[Value], screen: Screen) -> String {
    let filled = columns.iter().filter_map(|column| {
        let heading = column.heading?.to_owned();
        let cells: Vec<String> = rows.iter().map(|row| column.cell(row)).collect();
        let is_number = matches!(column.look, Look::Id | Look::Number);
        cells.iter().any(|cell| !cell.is_empty()).then_some(Filled { heading, cells, is_number })
    });
    render(filled.collect(), rows.len(), screen)
}

pub fn draw_items<T: Serialize>(listing: &Listing, items: &[T], screen: Screen) -> String {
    if items.is_empty() {
        return listing.empty.to_owned();
    }
    draw(listing.columns, &items.iter().map(row_of).collect::<Vec<_>>(), screen)
}

pub trait Layout<Row> {
    fn drawn(&self, _: &[Row], _: Screen) -> String {
        String::new()
    }
    fn names(&self) -> Vec<&str>;
    fn values(&self, row: &Row) -> Vec<Value>;
}

impl<'a, Row: Serialize + 'a, Item: std::borrow::Borrow<Row>> Layout<Item> for Columns<'a, Row> {
    fn drawn(&self, rows: &[Item], screen: Screen) -> String {
        self.draw(rows, screen)
    }
    fn names(&self) -> Vec<&str> {
        self.csv_names()
    }
    fn values(&self, row: &Item) -> Vec<Value> {
        self.csv_values(row.borrow())
    }
}

impl<Row: Serialize> Layout<Row> for [Column<'_>] {
    fn names(&self) -> Vec<&str> {
        self.iter().filter_map(|column| column.field).collect()
    }
    fn values(&self, row: &Row) -> Vec<Value> {
        let row = row_of(row);
        self.iter().filter_map(|column| Some(row[column.field?].clone())).collect()
    }
}

impl<Row: Serialize, const N: usize> Layout<Row> for [Column<'_>; N] {
    fn names(&self) -> Vec<&str> {
        Layout::<Row>::names(&self[..])
    }
    fn values(&self, row: &Row) -> Vec<Value> {
        self[..].values(row)
    }
}

impl<Row: Serialize> Layout<Row> for Listing<'_> {
    fn drawn(&self, rows: &[Row], screen: Screen) -> String {
        draw_items(self, rows, screen)
    }
    fn names(&self) -> Vec<&str> {
        Layout::<Row>::names(self.columns)
    }
    fn values(&self, row: &Row) -> Vec<Value> {
        self.columns.values(row)
    }
}
