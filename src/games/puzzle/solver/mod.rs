//! Short solutions of the puzzle.

mod stages;

use super::{Board, Direction};

pub fn solve_with_width(board: Board, _width: usize) -> Vec<Direction> {
    stages::solve(board)
}
