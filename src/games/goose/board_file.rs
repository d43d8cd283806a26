//! A file of boards, one a line, of which the last is the current one.

use std::path::Path;

use super::board::Board;
use crate::catalogue::Message;
use crate::error::{Error, Result, is_unprintable};

/// Of a board file or a dice file.
pub const MOST_FILE_BYTES: u64 = 16 << 20;
const MOST_WARNINGS: usize = 20;

pub struct BoardFile {
    pub current: Board,
    /// One for each bad line before the current board.
    pub warnings: Vec<Message>,
}

/// The lines of one board, which may be wrapped.
struct Entry<'a> {
    first_line: usize,
    text: &'a str,
}

impl BoardFile {
    /// `name` is what messages call the file.
    pub fn read(name: &str, text: &str) -> Result<Self> {
        // Files that were joined together keep their byte order marks.
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "");
        let last = entries(&text).last().ok_or_else(|| {
            Error::invalid(msg!(board_file_empty, file = name)).hint(msg!(board_file_rule))
        })?;
        let current = last.read(name)?;
        let mut faults = entries(&text)
            .take_while(|entry| entry.first_line < last.first_line)
            .filter_map(|entry| entry.read(name).err());
        let mut warnings: Vec<Message> = faults
            .by_ref()
            .take(MOST_WARNINGS)
            .map(|fault| Message::sentences([fault.message, msg!(board_line_skipped)]))
            .collect();
        if faults.next().is_some() {
            warnings.push(msg!(board_more_lines_skipped, file = name));
        }
        Ok(Self { current, warnings })
    }
}

/// What the board in this file is called, unless it is given a name.
pub fn name_of_file(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().replace(is_unprintable, "?")
}

impl Entry<'_> {
    fn read(&self, name: &str) -> Result<Board> {
        Board::read(self.text).map_err(|fault| {
            let line = fault.row.map_or(self.first_line, |row| self.line_of(row));
            fault.error.at(msg!(board_file_line, file = name, line = line.to_string()))
        })
    }

    fn line_of(&self, row: u16) -> usize {
        let mut rows_ended = 0;
        let earlier = self.text.lines().position(|line| {
            rows_ended += line.matches('$').count();
            rows_ended >= usize::from(row)
        });
        self.first_line + earlier.unwrap_or_else(|| self.text.matches('\n').count())
    }
}

fn entries(text: &str) -> impl Iterator<Item = Entry<'_>> {
    let mut offset = 0;
    let mut lines = (1..)
        .zip(text.split('\n'))
        .map(move |(number, line)| {
            let start = offset;
            offset += line.len() + 1;
            (number, start, line.trim_end())
        })
        .filter(|(_, _, line)| !line.is_empty())
        .peekable();
    std::iter::from_fn(move || {
        let (first_line, start, line) = lines.next()?;
        let mut end = start + line.len();
        while let Some((_, next_start, next)) =
            lines.next_if(|(_, _, next)| text[..end].ends_with(['$', '|']) && !next.contains('|'))
        {
            end = next_start + next.len();
        }
        Some(Entry { first_line, text: &text[start..end] })
    })
}
