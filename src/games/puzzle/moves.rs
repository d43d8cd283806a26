//! What a player asks for, and what came of it.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::Serialize;

use super::board::{Board, Direction, SQUARES};
use super::{MOST_MOVES, RESHUFFLE_COST, ROW_PRIZES};
use crate::error::{Code, Error, Result, quoted};
use crate::words::{grouped, joined, nearest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Slide(Direction),
    Tile(u8),
}

impl Move {
    /// The slide that this move makes on `board`, its tile, and the board after it.
    pub(super) fn made_on(self, board: Board) -> Result<(Direction, u8, Board)> {
        let legal = || {
            Direction::ALL
                .into_iter()
                .filter_map(|way| Some((way, board.tile_sliding(way)?, board.after(way)?)))
        };
        let is_meant = |way, tile| self == Self::Slide(way) || self == Self::Tile(tile);
        legal().find(|(way, tile, _)| is_meant(*way, *tile)).ok_or_else(|| {
            let message = match self {
                Self::Slide(way) => format!("No tile can slide {way}."),
                Self::Tile(tile) => format!("Tile {tile} is not beside the gap."),
            };
            let choices = legal().map(|(way, tile, _)| format!("{way} (tile {tile})"));
            Error::new(Code::IllegalMove, message).hint(format!("Play {}.", joined(choices, "or")))
        })
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slide(direction) => direction.fmt(f),
            Self::Tile(tile) => tile.fmt(f),
        }
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let word = typed.trim();
        if let Some(way) = Direction::ALL.into_iter().find(|d| word.eq_ignore_ascii_case(d.name()))
        {
            return Ok(Self::Slide(way));
        }
        if let Some(tile) = word.parse().ok().filter(|tile| (1..SQUARES as u8).contains(tile)) {
            return Ok(Self::Tile(tile));
        }
        let suggestion = nearest(word, Direction::ALL.map(Direction::name))
            .map(|name| format!("Did you mean {name}? "))
            .unwrap_or_default();
        Err(Error::new(Code::UnreadableMove, format!("{} is not a move.", quoted(typed))).hint(
            format!("{suggestion}Play up, down, left, right, or the number of a tile, 1 to 24."),
        ))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    /// At least one row was sorted for the first time, and paid.
    Row,
    Reshuffle,
    Win,
    Loss,
}

#[derive(Clone, Debug, Serialize)]
pub struct Step {
    pub tile: u8,
    pub direction: Direction,
    /// The score after the move.
    pub score: i64,
    pub events: Vec<Event>,
    /// The rows that paid, from 1 at the top.
    pub rows: Vec<usize>,
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tile {} slides {}.", self.tile, self.direction)?;
        self.events.iter().try_for_each(|event| match event {
            Event::Row => self.rows.iter().try_for_each(|row| {
                write!(f, " Row {row} is sorted: +{}.", grouped(ROW_PRIZES[row - 1]))
            }),
            Event::Reshuffle => write!(f, " The unsorted rows are reshuffled: -{RESHUFFLE_COST}."),
            Event::Win => write!(f, " The board is in order."),
            Event::Loss => write!(f, " That was the last of {MOST_MOVES} moves."),
        })
    }
}
