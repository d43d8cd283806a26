//! Finds the one track through a grid, or the fork, gap or ring that spoils it.

use super::grid::{Fault, Grid};
use super::sketch::sketch;
use super::square::{Position, Square};
use crate::catalogue::{Arg, Message};
use crate::error::Error;

/// A piece of the track within one row, walked from one column to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    row: u16,
    from: u16,
    to: u16,
}

impl Leg {
    pub fn length(self) -> usize {
        usize::from(self.from.abs_diff(self.to)) + 1
    }

    pub fn positions(self) -> impl Iterator<Item = Position> {
        let Self { row, from, to } = self;
        (0..=from.abs_diff(to)).map(move |step| Position {
            row,
            column: if from < to { from + step } else { from - step },
        })
    }
}

/// Squares that are not empty, side by side. A track can join it only at its two ends.
struct Stretch {
    row: u16,
    /// The left end, then the right.
    columns: [u16; 2],
    joins: [Option<End>; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct End {
    stretch: usize,
    side: usize,
}

impl End {
    fn opposite(self) -> Self {
        Self { side: 1 - self.side, ..self }
    }
}

struct Stretches<'a> {
    grid: &'a Grid,
    all: Vec<Stretch>,
}

/// The track from one end to the other.
pub fn find_route(grid: &Grid) -> Result<Vec<Leg>, Fault> {
    let start = only(grid, Square::Start)?;
    only(grid, Square::Target)?;
    let mut stretches = Stretches::of(grid);
    stretches.join_rows()?;

    let holds_start =
        stretches.all.partition_point(|it| (it.row, it.columns[1]) < (start.row, start.column));
    let first = End { stretch: holds_start, side: 0 };
    let last = stretches.walk_from(first).last().unwrap_or(first).opposite();
    if stretches.joined_to(last).is_some() {
        let fault = msg!(board_ring, place = start.in_words());
        return Err(marked(grid, &[start], fault, msg!(board_open_the_ring)));
    }
    let entries: Vec<End> = stretches.walk_from(last).collect();
    if let Some((end, stray)) = stretches.narrowest_gap(&entries) {
        let fault = msg!(board_gap, end = end.in_words(), stray = stray.in_words());
        return Err(marked(grid, &[stray, end], fault, msg!(board_close_the_gap)));
    }
    let leg = |entry: End| {
        let Position { row, column: from } = stretches.position(entry);
        Leg { row, from, to: stretches.position(entry.opposite()).column }
    };
    Ok(entries.into_iter().map(leg).collect())
}

impl<'a> Stretches<'a> {
    fn of(grid: &'a Grid) -> Self {
        let mut all: Vec<Stretch> = Vec::new();
        for (row, run) in grid.runs().filter(|(_, run)| run.square != Square::Empty) {
            match all.last_mut() {
                Some(left) if (left.row, left.columns[1] + 1) == (row, run.first) => {
                    left.columns[1] = run.last;
                }
                _ => all.push(Stretch { row, columns: [run.first, run.last], joins: [None; 2] }),
            }
        }
        Self { grid, all }
    }

    /// Joins every square to the one above it, in one sweep over each pair of rows.
    fn join_rows(&mut self) -> Result<(), Fault> {
        let (mut lower, mut upper) = (0, 0);
        while let (Some(below), Some(above)) = (self.all.get(lower), self.all.get(upper)) {
            let lower_ends_first =
                (below.row + 1, below.columns[1]) <= (above.row, above.columns[1]);
            if below.row + 1 == above.row {
                let first = below.columns[0].max(above.columns[0]);
                for column in first..=below.columns[1].min(above.columns[1]) {
                    let (one, other) =
                        (self.free_end(lower, column)?, self.free_end(upper, column)?);
                    self.all[lower].joins[one.side] = Some(other);
                    self.all[upper].joins[other.side] = Some(one);
                }
            }
            if lower_ends_first { lower += 1 } else { upper += 1 }
        }
        Ok(())
    }

    fn free_end(&self, stretch: usize, column: u16) -> Result<End, Fault> {
        let Stretch { row, columns, joins } = self.all[stretch];
        let side = (0..2).find(|side| columns[*side] == column && joins[*side].is_none());
        side.map(|side| End { stretch, side }).ok_or_else(|| {
            let fork = Position { row, column };
            let fault = msg!(board_fork, place = fork.in_words());
            marked(self.grid, &[fork], fault, msg!(board_mend_the_fork))
        })
    }

    fn joined_to(&self, end: End) -> Option<End> {
        self.all[end.stretch].joins[end.side]
    }

    fn position(&self, end: End) -> Position {
        let stretch = &self.all[end.stretch];
        Position { row: stretch.row, column: stretch.columns[end.side] }
    }

    /// The end by which each stretch is entered, until the track stops or comes round.
    fn walk_from(&self, first: End) -> impl Iterator<Item = End> {
        std::iter::successors(Some(first), move |entry| {
            self.joined_to(entry.opposite()).filter(|next| *next != first)
        })
    }

    /// The end of the walked track and the square left out of it that lie closest together.
    fn narrowest_gap(&self, entries: &[End]) -> Option<(Position, Position)> {
        let mut walked = vec![false; self.all.len()];
        entries.iter().for_each(|entry| walked[entry.stretch] = true);
        let ends = [*entries.first()?, entries.last()?.opposite()].map(|end| self.position(end));
        let strays = self.all.iter().zip(walked).filter(|(_, walked)| !walked);
        strays
            .flat_map(|(&Stretch { row, columns: [left, right], .. }, _)| {
                ends.map(|end| (end, Position { row, column: end.column.clamp(left, right) }))
            })
            .min_by_key(|(end, stray)| end.steps_to(*stray))
    }
}

fn only(grid: &Grid, square: Square) -> Result<Position, Fault> {
    let advice = || msg!(board_exactly_one, letter = square.to_string());
    let mut found = grid
        .runs()
        .filter(|(_, run)| run.square == square)
        .flat_map(|(row, run)| (run.first..=run.last).map(move |column| Position { row, column }));
    match (found.next(), found.next()) {
        (Some(position), None) => Ok(position),
        (Some(first), Some(second)) => {
            let fault = msg!(
                board_second_end,
                square = Arg::variant(square),
                second = second.in_words(),
                first = first.in_words()
            );
            Err(marked(grid, &[second, first], fault, advice()))
        }
        _ => {
            let fault = msg!(board_lacks_end, square = Arg::variant(square));
            Err(Error::invalid(fault).hint(advice()).into())
        }
    }
}

/// The first mark is the square at fault.
fn marked(grid: &Grid, marks: &[Position], fault: Message, advice: Message) -> Fault {
    let hint = Message::lines([advice, Message::verbatim(""), sketch(grid, marks)]);
    Fault { error: Error::invalid(fault).hint(hint), row: Some(marks[0].row) }
}
