//! A grid that is known to hold one track, with one start and one target.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::grid::{Fault, Grid};
use super::route::{Leg, find_route};
use super::square::{Position, Square};
use crate::club::names::folded;
use crate::error::{Error, Result};

/// The built-in board. Saved games name it instead of holding it, so it never changes.
pub const CLASSIC_NAME: &str = "classic";
pub const CLASSIC_TEXT: &str = include_str!("classic.txt").trim_ascii();

pub fn is_classic(name: &str) -> bool {
    folded(name.trim()) == CLASSIC_NAME
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    route: Vec<Leg>,
}

impl Board {
    pub(super) fn read(text: &str) -> Result<Self, Fault> {
        Self::of(Grid::read(text)?)
    }

    fn of(grid: Grid) -> Result<Self, Fault> {
        Ok(Self { route: find_route(&grid)?, grid })
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How many squares are not empty.
    pub fn track_length(&self) -> usize {
        self.route.iter().map(|leg| leg.length()).sum()
    }

    /// From one end of the track to the other.
    pub(super) fn track(&self) -> impl Iterator<Item = (Position, Square)> {
        let positions = self.route.iter().flat_map(|leg| leg.positions());
        positions.filter_map(|position| Some((position, self.grid.square(position)?)))
    }

    pub fn square(&self, position: Position) -> Result<Square> {
        self.grid.square(position).ok_or_else(|| {
            let (rows, columns) = (self.grid.rows(), self.grid.columns());
            Error::invalid(msg!(board_has_no_square, place = position.in_words(), rows, columns))
                .hint(msg!(board_counts_from_one))
        })
    }

    /// This board with one square changed, if that is still a valid board.
    pub fn with_square(&self, position: Position, square: Square) -> Result<Self> {
        self.square(position)?;
        let mut grid = self.grid.clone();
        grid.set(position, square);
        Self::of(grid).map_err(|fault| fault.error)
    }
}

impl Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.fmt(out)
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text).map_err(|fault| fault.error)
    }
}
