//! How far the tiles are from home.

use crate::games::puzzle::{Board, SIDE, SQUARES};

const fn distance(a: usize, b: usize) -> u8 {
    ((a / SIDE).abs_diff(b / SIDE) + (a % SIDE).abs_diff(b % SIDE)) as u8
}

/// By tile, then by square. The gap is never away from home.
pub static FROM_HOME: [[u8; SQUARES]; SQUARES] = {
    let mut table = [[0; SQUARES]; SQUARES];
    let mut index = SQUARES;
    while index < SQUARES * SQUARES {
        let (tile, square) = (index / SQUARES, index % SQUARES);
        table[tile][square] = distance(tile - 1, square);
        index += 1;
    }
    table
};

/// The sum of every tile's distance from home. No solution is shorter.
pub fn manhattan(board: &Board) -> u8 {
    board.tiles().iter().enumerate().map(|(at, tile)| FROM_HOME[usize::from(*tile)][at]).sum()
}
