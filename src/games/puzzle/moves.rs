//! What a player asks for, and what came of it.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{Board, Direction, SQUARES};
use super::{MOST_MOVES, RESHUFFLE_COST, ROW_PRIZES};
use crate::catalogue::{Arg, Message};
use crate::error::{Code, Error, Result, quoted};
use crate::words::nearest;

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
                Self::Slide(way) => msg!(no_tile_can_slide, way = Arg::variant(way)),
                Self::Tile(tile) => msg!(tile_not_beside_gap, tile),
            };
            let choices = legal().map(|(way, tile, _)| msg!(legal_slide, typed = way.name(), tile));
            Error::new(Code::IllegalMove, message)
                .hint(msg!(play_a_legal_slide, choices = Arg::any(choices)))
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
        let meant = nearest(word, Direction::ALL.map(Direction::name));
        let meant = meant.map(|name| msg!(did_you_mean, name));
        let hint = Message::sentences(meant.into_iter().chain([msg!(how_to_write_a_slide)]));
        let unreadable = msg!(not_a_puzzle_move, typed = quoted(typed));
        Err(Error::new(Code::UnreadableMove, unreadable).hint(hint))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = PuzzleEvent)]
pub enum Event {
    /// At least one row was sorted for the first time, and paid.
    Row,
    Reshuffle,
    Win,
    Loss,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = PuzzleStep)]
pub struct LastMove {
    pub tile: u8,
    pub direction: Direction,
    /// The score after the move.
    pub score: i64,
    pub events: Vec<Event>,
    /// The rows that paid, from 1 at the top.
    pub rows: Vec<usize>,
}

impl LastMove {
    pub(super) fn in_words(&self) -> Message {
        let mut told =
            vec![msg!(tile_slides, tile = self.tile, way = Arg::variant(self.direction))];
        let paid = |row: &usize| msg!(puzzle_row_sorted, row, prize = ROW_PRIZES[row - 1]);
        for event in &self.events {
            match event {
                Event::Row => told.extend(self.rows.iter().map(paid)),
                Event::Reshuffle => told.push(msg!(puzzle_reshuffled, cost = RESHUFFLE_COST)),
                Event::Win => told.push(msg!(puzzle_won)),
                Event::Loss => told.push(msg!(puzzle_lost, most = MOST_MOVES)),
            }
        }
        Message::sentences(told)
    }
}
