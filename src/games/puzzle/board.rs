//! The 5×5 board and its slides.

use std::array;
use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::catalogue::{Arg, Message};
use crate::error::{Error, Result, quoted};
use crate::games::draws::Draws;

pub const SIDE: usize = 5;
pub const SQUARES: usize = SIDE * SIDE;
pub const GAP: u8 = 0;

/// The way that a tile slides. The gap goes the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    pub fn opposite(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }

    /// The square of the tile that would slide this way into a gap at `gap`.
    pub fn source(self, gap: usize) -> Option<usize> {
        match self {
            Self::Up => (gap + SIDE < SQUARES).then_some(gap + SIDE),
            Self::Down => gap.checked_sub(SIDE),
            Self::Left => (gap % SIDE < SIDE - 1).then_some(gap + 1),
            Self::Right => (!gap.is_multiple_of(SIDE)).then(|| gap - 1),
        }
    }
}

impl Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A position that can be put in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    tiles: [u8; SQUARES],
    gap: u8,
}

impl Board {
    pub fn in_order() -> Self {
        Self::of(array::from_fn(|square| ((square + 1) % SQUARES) as u8))
    }

    fn of(tiles: [u8; SQUARES]) -> Self {
        Self { tiles, gap: tiles.iter().take_while(|tile| **tile != GAP).count() as u8 }
    }

    /// Any solvable position whose first row is not sorted, all equally likely.
    pub fn shuffled(draws: &mut Draws) -> Self {
        loop {
            let mut tiles = Self::in_order().tiles;
            draws.shuffle(&mut tiles);
            let board = Self::of(tiles);
            if board.is_solvable() && board.sorted_rows() == 0 {
                return board;
            }
        }
    }

    /// On a board of odd width, a slide keeps the number of pairs out of order even or odd.
    fn is_solvable(&self) -> bool {
        let smaller_after = |square: usize| {
            self.tiles[square..].iter().filter(|t| **t != GAP && **t < self.tiles[square]).count()
        };
        (0..SQUARES).map(smaller_after).sum::<usize>().is_multiple_of(2)
    }

    /// Row by row.
    pub fn tiles(&self) -> &[u8; SQUARES] {
        &self.tiles
    }

    pub fn gap(&self) -> usize {
        self.gap.into()
    }

    /// How many rows from the top are in order.
    pub fn sorted_rows(&self) -> usize {
        self.tiles.iter().zip(Self::in_order().tiles).take_while(|(a, b)| *a == b).count() / SIDE
    }

    pub fn is_in_order(&self) -> bool {
        self.sorted_rows() == SIDE
    }

    /// The tile that can slide this way.
    pub fn tile_sliding(&self, direction: Direction) -> Option<u8> {
        direction.source(self.gap()).map(|square| self.tiles[square])
    }

    pub fn after(mut self, direction: Direction) -> Option<Self> {
        let source = direction.source(self.gap())?;
        self.tiles.swap(self.gap.into(), source);
        self.gap = source as u8;
        Some(self)
    }

    pub fn after_all(self, slides: &[Direction]) -> Option<Self> {
        slides.iter().try_fold(self, |board, direction| board.after(*direction))
    }
}

impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.tiles.map(|tile| tile.to_string()).join(" "))
    }
}

/// Reads the tiles row by row, parted by spaces or by the usual punctuation of a list.
impl FromStr for Board {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let refusal = |message: Message| Error::invalid(message).hint(msg!(how_to_write_tiles));
        let read_tile = |word: &str| {
            let tile = word.parse().ok().filter(|tile| usize::from(*tile) < SQUARES);
            tile.ok_or_else(|| refusal(msg!(not_a_tile, typed = quoted(word))))
        };
        let words = typed.split(|c: char| c.is_whitespace() || ",;/|[]".contains(c));
        let tiles: Vec<u8> =
            words.filter(|w| !w.is_empty()).map(read_tile).collect::<Result<_>>()?;

        let appearing = |times: fn(usize) -> bool| {
            let wanted = |tile: &u8| times(tiles.iter().filter(|other| *other == tile).count());
            Vec::from_iter((0..SQUARES as u8).filter(wanted))
        };
        let (repeated, lacking) = (appearing(|times| times > 1), appearing(|times| times == 0));
        let board = match <[u8; SQUARES]>::try_from(tiles.as_slice()) {
            Ok(tiles) if lacking.is_empty() => Self::of(tiles),
            Ok(_) => {
                let (repeated, lacking) = (Arg::all(repeated), Arg::all(lacking));
                return Err(refusal(msg!(tiles_repeated_and_lacking, repeated, lacking)));
            }
            Err(_) => {
                let found = tiles.len();
                return Err(refusal(msg!(wrong_number_of_tiles, found, wanted = SQUARES)));
            }
        };
        if !board.is_solvable() {
            return Err(Error::invalid(msg!(tiles_cannot_be_solved)).hint(msg!(swap_two_tiles)));
        }
        Ok(board)
    }
}
