//! Hints that lead somewhere.
//!
//! The solver is not exact, so solving afresh at each move could go back and forth for ever.
//! Instead a hint rebuilds the plan that earlier hints were following, from the game's own history,
//! and gives its next move. Each move on the plan shortens it by one, and a reshuffle lengthens it
//! by at most its own slides, which can be taken back.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{Board, Direction};
use super::solver::solve_with_width;
use crate::catalogue::{Arg, Message};

/// For the deal and each reshuffle.
const OPENING_WIDTH: usize = 1_000;
/// For each move off the plan since the last reshuffle, of which there may be 79.
const DETOUR_WIDTH: usize = 200;

/// The play between two reshuffles.
pub(super) struct Leg {
    /// The slides that led to `start`. The first leg has none.
    pub reshuffle: Vec<Direction>,
    pub start: Board,
    pub moves: Vec<Direction>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = PuzzleHint)]
pub struct Advice {
    #[serde(rename = "move")]
    pub direction: Direction,
    pub tile: u8,
    /// The length of the solution that starts with this move, if no reshuffle comes between.
    pub solution_length: usize,
}

impl Advice {
    pub(super) fn in_words(self) -> Message {
        let (way, moves) = (Arg::variant(self.direction), self.solution_length);
        msg!(puzzle_advice, tile = self.tile, way, moves)
    }
}

/// `None` only for a board that is in order.
pub(super) fn next_move(legs: &[Leg]) -> Option<Advice> {
    let (current, earlier) = legs.split_last()?;
    let mut carried = None;
    for leg in earlier {
        // Once a finished leg has left its plan, that plan is not worth the work of mending.
        let plan = replan(leg.start, &leg.reshuffle, carried, OPENING_WIDTH);
        carried = plan.strip_prefix(leg.moves.as_slice()).map(<[_]>::to_vec);
    }
    let mut board = current.start;
    let mut plan = replan(board, &current.reshuffle, carried, OPENING_WIDTH);
    for &played in &current.moves {
        board = board.after(played)?;
        if plan.first() == Some(&played) {
            plan.remove(0);
        } else {
            plan = replan(board, &[played], Some(plan), DETOUR_WIDTH);
        }
    }
    let direction = *plan.first()?;
    Some(Advice { direction, tile: board.tile_sliding(direction)?, solution_length: plan.len() })
}

/// The shorter of a new plan, and taking `detour` back to go on with the old one.
fn replan(
    board: Board,
    detour: &[Direction],
    old: Option<Vec<Direction>>,
    width: usize,
) -> Vec<Direction> {
    let fresh = solve_with_width(board, width);
    let Some(mut mended) = old else { return fresh };
    for slide in detour {
        if mended.first() == Some(slide) {
            mended.remove(0);
        } else {
            mended.insert(0, slide.opposite());
        }
    }
    if fresh.len() <= mended.len() { fresh } else { mended }
}
