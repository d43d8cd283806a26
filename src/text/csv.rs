//! CSV that a spreadsheet opens as text, never as formulas.

use std::io::{self, Write};

use serde_json::Value;

use crate::club::money::AMOUNT_FIELDS;
use crate::files::formulas::{defused, defused_json};

pub struct CsvWriter<W: Write> {
    writer: ::csv::Writer<W>,
    fields: Vec<String>,
}

impl<W: Write> CsvWriter<W> {
    /// Writes the header, so that an empty list has one too.
    pub fn new(target: W, fields: Vec<&str>) -> io::Result<Self> {
        let mut writer = ::csv::Writer::from_writer(target);
        writer.write_record(&fields).map_err(io_error)?;
        Ok(Self { writer, fields: fields.into_iter().map(str::to_owned).collect() })
    }

    /// One for each field, in their order.
    pub fn write_values(&mut self, values: &[Value]) -> io::Result<()> {
        let cells = self.fields.iter().zip(values).map(|(field, value)| cell(field, value));
        self.writer.write_record(cells).map_err(io_error)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Keeps the kind, which tells a closed pipe from a full disk.
fn io_error(error: ::csv::Error) -> io::Error {
    match error.into_kind() {
        ::csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

/// A spreadsheet must be able to add it up, so its minus sign is no formula's.
pub(super) fn is_an_amount(field: &str, text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    AMOUNT_FIELDS.contains(&field)
        && digits.bytes().all(|sign| sign.is_ascii_digit() || sign == b'.')
}

fn cell(field: &str, value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) if is_an_amount(field, text) => text.clone(),
        Value::String(text) => defused(text),
        other => {
            plain_list(other).map_or_else(|| defused_json(&other.to_string()), |it| defused(&it))
        }
    }
}

/// A list of texts or numbers, with commas between them.
pub(super) fn plain_list(value: &Value) -> Option<String> {
    let text = |item: &Value| match item {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    };
    Some(value.as_array()?.iter().map(text).collect::<Option<Vec<_>>>()?.join(", "))
}
