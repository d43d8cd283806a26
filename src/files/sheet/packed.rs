//! Measuring a zipped workbook before it is read, since a small file can stand for a huge one.

use std::io::{self, BufReader, Cursor, Read};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::grid::{
    MOST_CELLS, MOST_COLUMNS, MOST_UNPACKED_BYTES, too_many_cells, too_wide, unpacks_too_large,
};
use crate::error::{Error, Result};

pub(super) enum Packed {
    Xlsx,
    Ods,
}

pub(super) fn damaged() -> Error {
    Error::invalid(msg!(workbook_damaged)).hint(msg!(save_the_workbook_again))
}

pub(super) fn locked() -> Error {
    Error::invalid(msg!(workbook_locked)).hint(msg!(save_without_a_password))
}

pub(super) fn measure(bytes: &[u8]) -> Result<Packed> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    // The sizes that the archive states are not trusted.
    let mut room = MOST_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(|_| damaged())?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(|_| damaged())?;
        room = room.checked_sub(size).ok_or_else(unpacks_too_large)?;
    }
    if archive.index_for_name("encrypted-package").is_some() {
        return Err(locked());
    }
    if let Ok(content) = archive.by_name("content.xml") {
        return measure_ods(content).map(|()| Packed::Ods);
    }
    Ok(Packed::Xlsx)
}

/// What the sheets of an ODS file come to, once its repeated rows and cells are written out.
#[derive(Default)]
struct Extent {
    earlier_cells: usize,
    text_bytes: usize,
    /// Where the next row and the next cell start.
    row: usize,
    column: usize,
    /// Of the sheet's filled cells.
    height: usize,
    width: usize,
    /// How often the present row is repeated, and the present cell in all.
    row_repeats: usize,
    repeats: usize,
}

/// Leaves what it cannot read to calamine, which stops at the same place.
fn measure_ods(content: impl Read) -> Result<()> {
    let mut reader = Reader::from_reader(BufReader::new(content));
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends) = (false, true);
    let (mut extent, mut buffer) = (Extent::default(), Vec::new());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(tag) | Event::Empty(tag)) => extent.enter(&tag)?,
            Ok(Event::Text(text)) => extent.add_text(text.len())?,
            Ok(Event::GeneralRef(_)) => extent.add_text(1)?,
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
    }
}

impl Extent {
    fn enter(&mut self, tag: &BytesStart) -> Result<()> {
        let value = |name| Some(tag.try_get_attribute(name).ok()??.value);
        // A count that is written in a roundabout way is taken for a large one.
        let count = |name| value(name).map_or(1, |it| it.parse().unwrap_or(u32::MAX) as usize);
        match tag.name().as_ref() {
            "table:table" => {
                let earlier_cells = self.cells();
                *self = Self { earlier_cells, text_bytes: self.text_bytes, ..Self::default() };
            }
            "table:table-row" => {
                self.row_repeats = count("table:number-rows-repeated");
                (self.row, self.column) = (self.row.saturating_add(self.row_repeats), 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let repeats = count("table:number-columns-repeated");
                self.column = self.column.saturating_add(repeats);
                let is_filled = tag.contains("value") || tag.contains("table:formula");
                self.repeats = if is_filled { repeats.saturating_mul(self.row_repeats) } else { 0 };
                if is_filled {
                    (self.height, self.width) = (self.row, self.width.max(self.column));
                    self.must_fit()?;
                    let texts = ["table:formula", "office:string-value", "office:date-value"];
                    self.add_text(texts.into_iter().filter_map(value).map(|it| it.len()).sum())?;
                }
            }
            "text:s" => self.add_text(count("text:c"))?,
            _ => self.add_text(1)?,
        }
        Ok(())
    }

    fn cells(&self) -> usize {
        self.height.saturating_mul(self.width).saturating_add(self.earlier_cells)
    }

    fn must_fit(&self) -> Result<()> {
        match self.width > MOST_COLUMNS {
            true => Err(too_wide()),
            false if self.cells() > MOST_CELLS => Err(too_many_cells()),
            false => Ok(()),
        }
    }

    fn add_text(&mut self, bytes: usize) -> Result<()> {
        self.text_bytes = self.text_bytes.saturating_add(bytes.saturating_mul(self.repeats));
        if self.text_bytes > MOST_UNPACKED_BYTES { Err(unpacks_too_large()) } else { Ok(()) }
    }
}
