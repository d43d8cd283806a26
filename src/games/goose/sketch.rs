//! Lays squares out as text. It is among the rules because a refusal includes a picture.

use std::ops::RangeInclusive;

use super::grid::Grid;
use super::square::{Position, Square};
use crate::catalogue::Message;

/// Room for a row number up to 1000 and its rule.
const MARGIN: usize = 6;

/// A part of a board, and how wide its squares are drawn.
#[derive(Clone)]
pub struct Window {
    pub rows: RangeInclusive<u16>,
    pub columns: RangeInclusive<u16>,
    pub cell_width: usize,
}

impl Window {
    pub fn whole(grid: &Grid, cell_width: usize) -> Self {
        Self { rows: 1..=grid.rows(), columns: 1..=grid.columns(), cell_width }
    }

    /// What fits around `centre` in so many characters and lines.
    pub fn around(self, centre: Position, width: usize, lines: usize) -> Self {
        let span = |whole: &RangeInclusive<u16>, centre: u16, room: usize| {
            let length = room.clamp(1, whole.len()) as u16;
            let first = centre.saturating_sub(length / 2);
            let first = first.clamp(*whole.start(), whole.end() + 1 - length);
            first..=first + length - 1
        };
        Self {
            rows: span(&self.rows, centre.row, lines),
            columns: span(&self.columns, centre.column, self.columns_within(width)),
            ..self
        }
    }

    /// The whole of this window, as panels that each fit in `width` characters.
    pub fn panels(self, width: usize) -> impl Iterator<Item = Self> {
        let step = self.columns_within(width).min(self.columns.len());
        self.columns.clone().step_by(step).map(move |first| Self {
            columns: first..=(first + step as u16 - 1).min(*self.columns.end()),
            ..self.clone()
        })
    }

    fn columns_within(&self, width: usize) -> usize {
        (width.saturating_sub(MARGIN) / self.cell_width).max(1)
    }

    /// Says which part is shown, unless it is all.
    pub fn caption(&self, grid: &Grid) -> Option<Message> {
        let part = |shown: &RangeInclusive<u16>, all: u16| {
            let numbers = || [*shown.start(), *shown.end(), all].map(|it| it.to_string());
            (shown.len() < usize::from(all)).then(numbers)
        };
        Some(match (part(&self.rows, grid.rows()), part(&self.columns, grid.columns())) {
            (None, None) => return None,
            (Some([bottom, top, height]), None) => msg!(board_showing_rows, bottom, top, height),
            (None, Some([left, right, width])) => msg!(board_showing_columns, left, right, width),
            (Some([bottom, top, height]), Some([left, right, width])) => {
                msg!(board_showing_both, bottom, top, height, left, right, width)
            }
        })
    }

    /// `cell` gives each square's text, already as wide as a cell.
    pub fn draw(&self, cell: impl Fn(Position) -> String) -> String {
        let digits = self.rows.end().to_string().len();
        let mut picture = String::new();
        for row in self.rows.clone().rev() {
            picture += &format!("{row:>digits$} │");
            picture.extend(self.columns.clone().map(|column| cell(Position { row, column })));
            picture.truncate(picture.trim_end().len());
            picture.push('\n');
        }
        let rule = "─".repeat(self.columns.len() * self.cell_width);
        picture += &format!("{:digits$} └{rule}\n{:digits$}  ", "", "");
        picture.extend(self.columns.clone().map(|column| self.padded(&column.to_string())));
        picture.truncate(picture.trim_end().len());
        picture
    }

    pub fn padded(&self, label: &str) -> String {
        format!("{label:>width$}", width = self.cell_width)
    }
}

/// Wide enough for the board's longest label and a space, and for four pawns.
pub fn cell_width(grid: &Grid) -> usize {
    let largest = grid.runs().map(|(_, run)| run.square).max_by_key(|it| it.points().abs());
    (largest.map_or(0, |square| square.label().len()) + 1).max(5)
}

/// The squares around the first mark, with every mark in brackets.
pub(super) fn sketch(grid: &Grid, marks: &[Position]) -> Message {
    const WIDTH: usize = 80;
    const LINES: usize = 15;
    let label = |position| {
        let label = grid.square(position).unwrap_or(Square::Empty).label();
        if marks.contains(&position) { format!("[{label}]") } else { label }
    };
    let widest = marks.iter().map(|mark| label(*mark).len()).fold(cell_width(grid), usize::max);
    let window = Window::whole(grid, widest).around(marks[0], WIDTH, LINES);
    let picture = window.draw(|position| window.padded(&label(position)));
    Message::lines([Message::verbatim(picture)].into_iter().chain(window.caption(grid)))
}
