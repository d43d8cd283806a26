//! Lists as an `.xlsx` workbook, in which text is always text.

use std::borrow::Borrow;

use chrono::{DateTime, Datelike, NaiveDate, NaiveDateTime, Timelike};
use rust_xlsxwriter::{ExcelDateTime, Format, Worksheet, XlsxError};
use serde::Serialize;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::csv::{is_an_amount, plain_list};
use super::table::{Columns, json};
use crate::error::{Error, Result, system_failure};

pub const MEDIA_TYPE: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/// What a sheet holds below its header. A longer list goes on in another.
const ROWS_A_SHEET: u32 = (1 << 20) - 1;
const MOST_CELL_CHARACTERS: usize = 32_767;
/// A spreadsheet rounds a number with more than 15 digits.
const LARGEST_NUMBER: f64 = 999_999_999_999_999.0;
const WIDEST_COLUMN: usize = 50;

pub struct Workbook {
    book: rust_xlsxwriter::Workbook,
    styles: Styles,
    list: List,
}

struct Styles {
    heading: Format,
    text: Format,
    date: Format,
    time: Format,
}

/// The one being written.
#[derive(Default)]
struct List {
    title: String,
    fields: Vec<String>,
    widths: Vec<usize>,
    sheets: usize,
    /// On its last sheet.
    rows: u32,
}

impl Workbook {
    pub fn new() -> Self {
        let styles = Styles {
            heading: Format::new().set_bold(),
            // It stays text even when someone edits it.
            text: Format::new().set_num_format("@"),
            date: Format::new().set_num_format("yyyy-mm-dd"),
            time: Format::new().set_num_format("yyyy-mm-dd hh:mm"),
        };
        Self { book: rust_xlsxwriter::Workbook::new(), styles, list: List::default() }
    }

    pub fn of_list<Row: Serialize>(
        columns: &Columns<Row>,
        rows: impl IntoIterator<Item = impl Borrow<Row>>,
    ) -> Result<Self> {
        let mut book = Self::new();
        book.start_list(env!("CARGO_PKG_NAME"), &columns.csv_names())?;
        rows.into_iter().try_for_each(|row| book.add_row(&columns.csv_values(row.borrow())))?;
        Ok(book)
    }

    /// A sheet for the record's own fields, and one for each list of records in it.
    pub fn of_record(title: &str, record: &impl Serialize) -> Result<Self> {
        let (mut book, fields) =
            (Self::new(), json(record).as_object().cloned().unwrap_or_default());
        let has_records = |value: &Value| value.get(0).is_some_and(Value::is_object);
        let (lists, own): (Vec<_>, Vec<_>) = fields.into_iter().partition(|it| has_records(&it.1));
        let own = (title.to_owned(), Value::from(vec![Value::from_iter(own)]));
        for (title, list) in [own].into_iter().chain(lists) {
            let names = list[0].as_object().into_iter().flat_map(|first| first.keys());
            let names = Vec::from_iter(names.map(String::as_str));
            book.start_list(&title, &names)?;
            for row in list.as_array().into_iter().flatten() {
                book.add_row(&Vec::from_iter(names.iter().map(|name| row[name].clone())))?;
            }
        }
        Ok(book)
    }

    /// The headings are the fields' names, as in CSV.
    pub fn start_list(&mut self, title: &str, fields: &[&str]) -> Result<()> {
        self.fit_columns().map_err(failed)?;
        self.list = List {
            title: title.to_owned(),
            fields: fields.iter().map(|field| (*field).to_owned()).collect(),
            widths: fields.iter().map(|field| field.width()).collect(),
            ..List::default()
        };
        self.start_sheet().map_err(failed)
    }

    fn start_sheet(&mut self) -> Result<(), XlsxError> {
        let List { title, fields, sheets, rows, .. } = &mut self.list;
        (*sheets, *rows) = (*sheets + 1, 0);
        // Its rows wait in a temporary file, so a list of any length takes little memory.
        let sheet = self.book.add_worksheet_with_constant_memory()?;
        sheet.set_name(if *sheets == 1 { title.clone() } else { format!("{title} {sheets}") })?;
        sheet.set_freeze_panes(1, 0)?.set_repeat_rows(0, 0)?;
        sheet.write_row_with_format(0, 0, fields.iter(), &self.styles.heading).map(drop)
    }

    /// One value for each field, in their order.
    pub fn add_row(&mut self, values: &[Value]) -> Result<()> {
        if self.list.rows == ROWS_A_SHEET {
            self.fit_columns().and_then(|()| self.start_sheet()).map_err(failed)?;
        }
        let List { fields, widths, rows, .. } = &mut self.list;
        let Some(sheet) = self.book.worksheets_mut().last_mut() else { return Ok(()) };
        *rows += 1;
        for (column, (value, field)) in (0..).zip(values.iter().zip(fields)) {
            let width = self.styles.write(sheet, (*rows, column), field, value).map_err(failed)?;
            widths[usize::from(column)] = width.max(widths[usize::from(column)]);
        }
        Ok(())
    }

    fn fit_columns(&mut self) -> Result<(), XlsxError> {
        let Some(sheet) = self.book.worksheets_mut().last_mut() else { return Ok(()) };
        (0..).zip(&self.list.widths).try_for_each(|(column, width)| {
            sheet.set_column_width(column, *width.min(&WIDEST_COLUMN) as u32 + 2).map(drop)
        })
    }

    pub fn into_bytes(mut self) -> Result<Vec<u8>> {
        self.fit_columns().and_then(|()| self.book.save_to_buffer()).map_err(failed)
    }
}

impl Styles {
    /// Gives the width that the cell needs.
    fn write(
        &self,
        sheet: &mut Worksheet,
        (row, column): (u32, u16),
        field: &str,
        value: &Value,
    ) -> Result<usize, XlsxError> {
        let text = match value {
            Value::Null => return Ok(0),
            Value::Bool(truth) => return sheet.write_boolean(row, column, *truth).map(|_| 5),
            Value::Number(_) => match value.as_f64().filter(|it| it.abs() <= LARGEST_NUMBER) {
                Some(number) => {
                    return sheet
                        .write_number(row, column, number)
                        .map(|_| number.to_string().len());
                }
                None => value.to_string(),
            },
            // A workbook's numbers are floats, which hold these 13 digits exactly enough.
            Value::String(text)
                if is_an_amount(field, text)
                    && let Ok(number) = text.parse::<f64>() =>
            {
                let zeros = text.split_once('.').map(|(_, decimals)| "0".repeat(decimals.len()));
                let format = Format::new()
                    .set_num_format(zeros.map_or("0".to_owned(), |it| format!("0.{it}")));
                return sheet
                    .write_number_with_format(row, column, number, &format)
                    .map(|_| text.len());
            }
            Value::String(text) => text.clone(),
            other => plain_list(other).unwrap_or_else(|| other.to_string()),
        };
        match moment(field, &text) {
            Some((day, false)) => sheet.write_datetime_with_format(row, column, day, &self.date),
            Some((time, true)) => sheet.write_datetime_with_format(row, column, time, &self.time),
            None => sheet.write_string_with_format(row, column, &text, &self.text),
        }?;
        Ok(text.width())
    }
}

/// On the club's clock, and whether it has a time of day. The field's name decides, so that a member
/// called `2001-02-03` is no date.
fn moment(field: &str, text: &str) -> Option<(ExcelDateTime, bool)> {
    let is_a_time = field == "at" || field.ends_with("_at");
    let time: NaiveDateTime = match field {
        "born" => text.parse::<NaiveDate>().ok()?.into(),
        _ if is_a_time => DateTime::parse_from_rfc3339(text).ok()?.naive_local(),
        _ => return None,
    };
    // Spreadsheets disagree on the days before March 1900.
    let year = u16::try_from(time.year()).ok().filter(|year| *year > 1900)?;
    let day = ExcelDateTime::from_ymd(year, time.month() as u8, time.day() as u8).ok()?;
    Some((day.and_hms(time.hour() as u16, time.minute() as u8, time.second()).ok()?, is_a_time))
}

fn failed(error: XlsxError) -> Error {
    let cause = match error {
        XlsxError::MaxStringLengthExceeded => {
            return Error::over_limit(msg!(cell_too_long, most = MOST_CELL_CHARACTERS))
                .hint(msg!(take_it_as_json));
        }
        XlsxError::IoError(cause) => cause.into(),
        other => other.into(),
    };
    system_failure(msg!(cannot_make_the_spreadsheet), &cause)
}
