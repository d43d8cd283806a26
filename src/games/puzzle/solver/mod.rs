//! Short solutions of the puzzle.

mod beam;
mod geometry;
mod kernels;
pub mod network;
mod stages;
mod units;

use serde::Serialize;

pub use beam::Beam;
pub use geometry::manhattan;

use super::{Board, Direction};

/// The beam of a `Solution`. Time and memory grow in step with it.
const WIDTH: usize = 30_000;
/// Where the beam gives up. Solutions of random boards are about half as long.
const MOST_DEPTH: usize = 220;

#[derive(Serialize)]
pub struct Solution {
    pub moves: Vec<Direction>,
    /// The tile that each move slides.
    pub tiles: Vec<u8>,
    pub length: usize,
}

impl Solution {
    /// The shortest or nearly so. The same board always gets the same one.
    pub fn of(board: Board) -> Self {
        let moves = solve_with_width(board, WIDTH);
        let tiles = moves.iter().scan(board, |board, way| {
            let tile = board.tile_sliding(*way)?;
            *board = board.after(*way)?;
            Some(tile)
        });
        Self { tiles: tiles.collect(), length: moves.len(), moves }
    }
}

pub fn solve_with_width(board: Board, width: usize) -> Vec<Direction> {
    if board.is_in_order() {
        return Vec::new();
    }
    let network = &*network::TRAINED;
    let mut beam = Beam::new(width);
    beam.start(network, board);
    (0..MOST_DEPTH)
        .find_map(|_| beam.advance(network, narrowed(width, &beam)))
        .unwrap_or_else(|| stages::solve(board))
}

/// Near the goal the network is seldom wrong, so the work is better spent before.
fn narrowed(width: usize, beam: &Beam) -> usize {
    const NEVER_BELOW: usize = 32;
    let moves_left = beam.best_estimate().unwrap_or_default() as usize;
    // From all of it at 60 moves to go, down to a tenth at 15.
    let percent = (2 * moves_left.saturating_sub(10)).clamp(10, 100);
    (width * percent / 100).max(NEVER_BELOW.min(width))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::draws::Seed;

    fn random_boards(count: usize) -> Vec<Board> {
        let mut draws = Seed::new("solver tests").unwrap().draws("boards", 0);
        (0..count).map(|_| Board::shuffled(&mut draws)).collect()
    }

    #[test]
    fn boards_near_the_goal_get_the_shortest_solution_that_breadth_first_search_finds() {
        let mut seen = HashSet::from([Board::in_order()]);
        let mut ring = vec![Board::in_order()];
        for distance in 0..=14 {
            for board in ring.iter().step_by(ring.len().div_ceil(20)) {
                assert_eq!(solve_with_width(*board, 50).len(), distance, "{board}");
            }
            let next = ring.iter().flat_map(|board| Direction::ALL.map(|way| board.after(way)));
            ring = next.flatten().filter(|board| seen.insert(*board)).collect();
        }
    }

    #[test]
    fn even_a_beam_too_narrow_to_find_a_way_ends_with_a_solution() {
        let solutions = random_boards(8).into_iter().map(|b| (b, solve_with_width(b, 1)));
        let mut fell_back = 0;
        for (board, solution) in solutions {
            assert_eq!(board.after_all(&solution), Some(Board::in_order()));
            fell_back += usize::from(solution == stages::solve(board));
        }
        assert!(fell_back > 0);
    }

    #[test]
    fn a_narrow_beam_solves_random_boards_in_under_106_moves_on_average() {
        let boards = random_boards(40);
        let total: usize = boards.iter().map(|board| solve_with_width(*board, 200).len()).sum();
        assert!(total < 106 * boards.len(), "{total}");
    }
}
