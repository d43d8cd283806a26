//! The way that people solve the puzzle: a few tiles at a time, never to be moved again. Its
//! solutions are long, but it always finds one.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

use crate::games::puzzle::{Board, Direction, GAP, SQUARES};

/// The last two tiles of a row go in together, and the last two rows go in by columns.
const STAGES: [&[u8]; 12] = [
    &[1, 2],
    &[3],
    &[4, 5],
    &[6, 7],
    &[8],
    &[9, 10],
    &[11, 12],
    &[13],
    &[14, 15],
    &[16, 21],
    &[17, 22],
    &[18, 19, 20, 23, 24],
];

pub fn solve(mut board: Board) -> Vec<Direction> {
    let mut solution = Vec::new();
    let mut placed = Vec::new();
    for stage in STAGES {
        let slides;
        (board, slides) =
            place(board, stage, &placed).expect("each stage leaves room for the next");
        solution.extend(slides);
        placed.extend(stage);
    }
    solution
}

/// Breadth-first search for the fewest slides that take `stage` home and leave `placed` alone.
fn place(start: Board, stage: &[u8], placed: &[u8]) -> Option<(Board, Vec<Direction>)> {
    let outline = |board: Board| -> [u8; SQUARES] {
        board.tiles().map(|tile| if tile == GAP || stage.contains(&tile) { tile } else { u8::MAX })
    };
    let mut reached_by = HashMap::from([(outline(start), None)]);
    let mut queue = VecDeque::from([start]);
    let end = loop {
        let board = queue.pop_front()?;
        let is_home = |tile: &u8| board.tiles()[usize::from(tile - 1)] == *tile;
        if stage.iter().all(is_home) {
            break board;
        }
        for way in Direction::ALL {
            if board.tile_sliding(way).is_some_and(|tile| !placed.contains(&tile))
                && let Some(next) = board.after(way)
                && let Entry::Vacant(entry) = reached_by.entry(outline(next))
            {
                entry.insert(Some(way));
                queue.push_back(next);
            }
        }
    };
    let (mut board, mut slides) = (end, Vec::new());
    while let Some(way) = *reached_by.get(&outline(board))? {
        slides.push(way);
        board = board.after(way.opposite())?;
    }
    slides.reverse();
    Some((end, slides))
}
