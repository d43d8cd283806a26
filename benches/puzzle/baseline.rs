//! A plain beam search on Manhattan distance plus linear conflicts.
//!
//! It has the usual economies: packed boards, the estimate updated from tables, no move taken
//! straight back, repeated boards dropped at each depth, and a linear-time cut to the width.

use std::array;
use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use circolo::internals::puzzle::{Board, Direction, SIDE, SQUARES};

const WIDTH: usize = 50_000;

const TILE_BITS: usize = 5;
/// A line is a number in this base: for each square, 0 unless its tile belongs in that line, or
/// else 1 more than the tile's place in it.
const BASE: usize = SIDE + 1;

#[derive(Clone, Copy)]
struct Node {
    tiles: u128,
    parent: u32,
    gap: u8,
    estimate: u8,
    slide: Option<Direction>,
}

#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, _: &[u8]) {
        unreachable!("only packed boards are hashed");
    }

    fn write_u128(&mut self, tiles: u128) {
        let low = u128::from(tiles as u64 ^ 0x243f_6a88_85a3_08d3);
        let product = low * ((tiles >> 64) ^ 0x9e37_79b9_7f4a_7c15);
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

struct Tables {
    /// By tile, then by square.
    distances: [[u8; SQUARES]; SQUARES],
    /// By line (the rows, then the columns), then by tile.
    digits: [[u8; SQUARES]; 2 * SIDE],
    conflicts: Vec<u8>,
}

impl Tables {
    fn new() -> Self {
        let distance = |tile: usize, square: usize| match tile.checked_sub(1) {
            Some(home) => {
                (home / SIDE).abs_diff(square / SIDE) + (home % SIDE).abs_diff(square % SIDE)
            }
            None => 0,
        };
        let digit = |line: usize, tile: usize| match tile.checked_sub(1) {
            Some(home) if line == home / SIDE => home % SIDE + 1,
            Some(home) if line == SIDE + home % SIDE => home / SIDE + 1,
            _ => 0,
        };
        Self {
            distances: array::from_fn(|tile| array::from_fn(|at| distance(tile, at) as u8)),
            digits: array::from_fn(|line| array::from_fn(|tile| digit(line, tile) as u8)),
            conflicts: (0..BASE.pow(SIDE as u32)).map(conflicts_of).collect(),
        }
    }

    fn conflicts(&self, tiles: u128, line: usize) -> u8 {
        let (first, stride) = if line < SIDE { (line * SIDE, 1) } else { (line - SIDE, SIDE) };
        let digit = |place| usize::from(self.digits[line][tile_at(tiles, first + place * stride)]);
        self.conflicts[(0..SIDE).rev().fold(0, |number, place| number * BASE + digit(place))]
    }

    fn slide(&self, node: &Node, parent: usize, slide: Direction) -> Option<Node> {
        let to = usize::from(node.gap);
        let from = slide.source(to).filter(|_| node.slide != Some(slide.opposite()))?;
        let tile = tile_at(node.tiles, from);
        let tiles = node.tiles
            ^ ((tile as u128) << (from * TILE_BITS))
            ^ ((tile as u128) << (to * TILE_BITS));
        let mut estimate = node.estimate + self.distances[tile][to] - self.distances[tile][from];
        // Conflicts change only in the tile's own line, as it enters or leaves it.
        let line_of = |at| if from.abs_diff(to) == 1 { SIDE + at % SIDE } else { at / SIDE };
        let line = line_of(tile - 1);
        if line == line_of(from) || line == line_of(to) {
            estimate = estimate + self.conflicts(tiles, line) - self.conflicts(node.tiles, line);
        }
        Some(Node { tiles, parent: parent as u32, gap: from as u8, estimate, slide: Some(slide) })
    }
}

/// Two moves for each tile that must leave the line so that the rest are in order.
fn conflicts_of(line: usize) -> u8 {
    let digits = (0..SIDE as u32).map(|place| line / BASE.pow(place) % BASE);
    let mut longest_ending_at = [0; BASE];
    let mut tiles = 0;
    for digit in digits.filter(|digit| *digit > 0) {
        tiles += 1;
        longest_ending_at[digit] = 1 + longest_ending_at[..digit].iter().max().unwrap_or(&0);
    }
    2 * (tiles - longest_ending_at.iter().max().unwrap_or(&0))
}

fn tile_at(tiles: u128, square: usize) -> usize {
    (tiles >> (square * TILE_BITS)) as usize & ((1 << TILE_BITS) - 1)
}

pub fn solve(board: Board) -> Vec<Direction> {
    let tables = Tables::new();
    let tiles =
        board.tiles().iter().rev().fold(0, |all, tile| all << TILE_BITS | u128::from(*tile));
    let estimate = (0..SQUARES).map(|at| tables.distances[tile_at(tiles, at)][at]).sum::<u8>()
        + (0..2 * SIDE).map(|line| tables.conflicts(tiles, line)).sum::<u8>();
    let mut beam = vec![Node { tiles, parent: 0, gap: board.gap() as u8, estimate, slide: None }];
    let mut children = Vec::new();
    let mut seen = HashSet::<u128, BuildHasherDefault<Mixer>>::default();
    let mut trail: Vec<Vec<(u32, Option<Direction>)>> = Vec::new();
    loop {
        trail.push(beam.iter().map(|node| (node.parent, node.slide)).collect());
        if let Some(mut index) = beam.iter().position(|node| node.estimate == 0) {
            let mut slides = Vec::new();
            for depth in trail.iter().rev() {
                slides.extend(depth[index].1);
                index = depth[index].0 as usize;
            }
            slides.reverse();
            return slides;
        }
        seen.clear();
        children.clear();
        for (parent, node) in beam.iter().enumerate() {
            for slide in Direction::ALL {
                children.extend(tables.slide(node, parent, slide).filter(|c| seen.insert(c.tiles)));
            }
        }
        if children.len() > WIDTH {
            children.select_nth_unstable_by_key(WIDTH, |node: &Node| node.estimate);
            children.truncate(WIDTH);
        }
        std::mem::swap(&mut beam, &mut children);
    }
}
