//! Results on stdout, as a table, JSON, CSV or a workbook.

use std::borrow::Borrow;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::ops::ControlFlow;

use serde::Serialize;
use serde_json::Value;

use super::csv::CsvWriter;
use super::table::{Columns, json};
use super::workbook::Workbook;
use super::{Progress, Screen, transcript};
use crate::error::{Code, Error, Result, system_failure};
use crate::service::{Sink, collect, feed};

const TABLE_ROWS: usize = 50;
/// The full screen scrolls.
pub const SCREEN_ROWS: usize = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Table,
    Json,
    Csv,
    Xlsx,
}

impl Format {
    /// Whether it has only rows of the same fields.
    pub fn is_a_sheet(self) -> bool {
        matches!(self, Self::Csv | Self::Xlsx)
    }
}

#[derive(Clone, Copy)]
pub struct Output {
    pub format: Format,
    pub limit: Option<usize>,
    pub screen: Screen,
}

impl Output {
    /// Prints words for people, and a newline, whatever the format.
    pub fn say(&self, text: &str) -> Result<()> {
        self.raw(format!("{}\n", self.screen.wrap_sentences(text)).as_bytes())
    }

    pub fn raw(&self, bytes: &[u8]) -> Result<()> {
        if transcript::add(bytes) {
            return Ok(());
        }
        let mut stdout = io::stdout().lock();
        stdout.write_all(bytes).and_then(|()| stdout.flush()).map_err(failed_write)
    }

    /// For output too long to hold in memory that is not a plain list.
    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        if transcript::is_kept() {
            let mut bytes = Vec::new();
            return write(&mut bytes).map_err(failed_write).and_then(|()| self.raw(&bytes));
        }
        let mut stdout = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        write(&mut stdout).and_then(|()| stdout.flush()).map_err(failed_write)
    }

    pub fn workbook(&self, book: Workbook) -> Result<()> {
        self.raw(&book.into_bytes()?)
    }

    /// One result: `draw` gives what people read.
    pub fn one<T: Serialize>(&self, item: &T, draw: impl FnOnce(Screen) -> String) -> Result<()> {
        match self.format {
            Format::Table => self.say(&draw(self.screen)),
            Format::Json => self.say(&json(item).to_string()),
            Format::Csv | Format::Xlsx => {
                let row = json(item);
                let names = row.as_object().into_iter().flat_map(|fields| fields.keys());
                let columns = names.fold(Columns::<Value>::new(), |columns, name| {
                    columns.csv_named(name, move |row| row[name].clone())
                });
                self.stream(&columns, usize::MAX, |sink| sink(&row).map(drop))
            }
        }
    }

    /// A list that is never cut, and that people read as a drawing.
    pub fn whole<Row: Serialize, T: Borrow<Row>>(
        &self,
        columns: &Columns<Row>,
        items: impl IntoIterator<Item = T>,
        draw: impl FnOnce(Screen) -> String,
    ) -> Result<()> {
        match self.format {
            Format::Table => self.say(&draw(self.screen)),
            _ => self.stream(columns, usize::MAX, |sink| feed(items, sink)),
        }
    }

    /// A list of any length, which `produce` feeds to the sink until that says to stop.
    pub fn list<Row: Serialize, T: Borrow<Row>>(
        &self,
        columns: &Columns<Row>,
        produce: impl FnOnce(Sink<T>) -> Result<()>,
    ) -> Result<()> {
        if self.format != Format::Table {
            return self.stream(columns, self.limit.unwrap_or(usize::MAX), produce);
        }
        let most =
            self.limit.unwrap_or(if transcript::is_kept() { SCREEN_ROWS } else { TABLE_ROWS });
        let mut items = collect(most.saturating_add(1), produce)?;
        if items.len() <= most {
            return self.say(&columns.draw(&items, self.screen));
        }
        items.truncate(most);
        let more = say!(more_rows_follow, count = most);
        self.say(&format!("{}\n{}", columns.draw(&items, self.screen), self.screen.dim(&more)))
    }

    pub fn list_of<Row: Serialize, T: Borrow<Row>>(
        &self,
        columns: &Columns<Row>,
        items: impl IntoIterator<Item = T>,
    ) -> Result<()> {
        self.list(columns, |sink| feed(items, sink))
    }

    /// Nothing reaches stdout before the buffer fills, so a refusal leaves it empty.
    fn stream<Row: Serialize, T: Borrow<Row>>(
        &self,
        columns: &Columns<Row>,
        most: usize,
        produce: impl FnOnce(Sink<T>) -> Result<()>,
    ) -> Result<()> {
        let mut stdout = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        match self.write_rows(&mut stdout, columns, most, produce) {
            Ok(()) => stdout.flush().map_err(failed_write),
            Err(error) => {
                drop(stdout.into_parts());
                Err(error)
            }
        }
    }

    fn write_rows<Row: Serialize, T: Borrow<Row>>(
        &self,
        stdout: &mut BufWriter<StdoutLock>,
        columns: &Columns<Row>,
        most: usize,
        produce: impl FnOnce(Sink<T>) -> Result<()>,
    ) -> Result<()> {
        // Rows that scroll by on a terminal are their own progress.
        let progress = self
            .screen
            .size
            .is_none()
            .then(|| Progress::new(|count| msg!(progress_rows_listed, count), None));
        let mut count = 0;
        let mut go_on = |written: io::Result<()>| {
            written.map_err(failed_write)?;
            count += 1;
            if let Some(progress) = progress.as_ref().filter(|_| count % 1024 == 0) {
                progress.advance(1024);
            }
            Ok(if count < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        };
        if self.format == Format::Xlsx {
            let mut book = Workbook::of_list(columns, None::<Row>)?;
            produce(&mut |item| {
                book.add_row(&columns.csv_values(item.borrow()))?;
                go_on(Ok(()))
            })?;
            return self.workbook(book);
        }
        if self.format == Format::Csv {
            let mut csv =
                CsvWriter::new(Unflushed(stdout), columns.csv_names()).map_err(failed_write)?;
            produce(&mut |item| go_on(csv.write_values(&columns.csv_values(item.borrow()))))?;
            return csv.finish().map_err(failed_write);
        }
        let mut separator = "[\n";
        produce(&mut |item| {
            let started = stdout.write_all(std::mem::replace(&mut separator, ",\n").as_bytes());
            go_on(started.and_then(|()| Ok(serde_json::to_writer(&mut *stdout, item.borrow())?)))
        })?;
        stdout.write_all(if count == 0 { b"[]\n" } else { b"\n]\n" }).map_err(failed_write)
    }
}

/// The CSV writer flushes when dropped, even after a refusal.
struct Unflushed<W>(W);

impl<W: Write> Write for Unflushed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn failed_write(error: io::Error) -> Error {
    let error = match error.kind() {
        ErrorKind::BrokenPipe => Error::new(Code::ClosedPipe, msg!(output_pipe_closed)),
        _ => system_failure(msg!(cannot_write_the_output), &error.into()),
    };
    error.hint(msg!(any_change_is_saved))
}
