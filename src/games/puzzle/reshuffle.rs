//! The random slides that stir the unsorted rows.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::board::{Board, Direction};
use crate::error::{Error, Result, quoted};
use crate::games::draws::Draws;

/// Stored as the slides' initials: `uldr`.
pub struct Reshuffle(pub(super) Vec<Direction>);

impl Reshuffle {
    pub(super) fn draw(mut board: Board, length: usize, draws: &mut Draws) -> Self {
        let mut slides = Vec::new();
        for _ in 0..length {
            let choices = choices(board, slides.last().copied());
            let (slide, after) = choices[draws.below(choices.len())];
            slides.push(slide);
            board = after;
        }
        Self(slides)
    }

    /// The board afterwards, if `draw` could have given these slides.
    pub(super) fn applied_to(&self, mut board: Board, length: usize) -> Option<Board> {
        let mut before = None;
        for slide in &self.0 {
            (_, board) = choices(board, before).into_iter().find(|(way, _)| way == slide)?;
            before = Some(*slide);
        }
        (self.0.len() == length).then_some(board)
    }
}

/// Never empty on a board that is not in order: a slide along a row can sort only the last row,
/// and only by taking the gap to its right end, from where it could as well have gone left.
fn choices(board: Board, before: Option<Direction>) -> Vec<(Direction, Board)> {
    // A slide out of a sorted row would unsort it, so one test keeps the slides inside the others.
    let mut choices: Vec<_> = Direction::ALL
        .into_iter()
        .filter_map(|way| Some((way, board.after(way)?)))
        .filter(|(_, after)| after.sorted_rows() == board.sorted_rows())
        .collect();
    if choices.len() > 1 {
        choices.retain(|(way, _)| Some(way.opposite()) != before);
    }
    choices
}

impl Display for Reshuffle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|slide| f.write_str(&slide.name()[..1]))
    }
}

impl FromStr for Reshuffle {
    type Err = Error;

    fn from_str(stored: &str) -> Result<Self> {
        let read = |initial| Direction::ALL.into_iter().find(|way| way.name().starts_with(initial));
        let slides = stored.chars().map(read).collect::<Option<_>>();
        slides
            .map(Self)
            .ok_or_else(|| Error::invalid(msg!(not_a_reshuffle, typed = quoted(stored))))
    }
}
