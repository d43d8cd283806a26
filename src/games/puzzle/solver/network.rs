//! A small neural network that estimates how many moves a board needs beyond its Manhattan
//! distance. `examples/train_puzzle_network` makes its weights from the beam's own searches.
//!
//! Each unit sums one weight for each tile on its square. The estimate is a weighted sum of the
//! squares of the positive sums. A slide changes two terms of each sum, so a neighbouring board
//! costs one pass over the units. It is all whole numbers, so every machine finds the same solution.

use std::array;
use std::sync::LazyLock;

use super::kernels;
pub use super::units::{Change, Row, SUM_SHIFT, UNITS};
use crate::games::puzzle::{Board, Direction, GAP, SQUARES};

/// The output weights are given at every `KNOT_SPACING` of Manhattan distance, and blended between.
pub const KNOT_SPACING: usize = 16;
pub const KNOTS: usize = 9;
/// One move in the weighted sum of the squares' high halves.
pub const OUTPUT_SCALE: i32 = 1 << 15;
/// One move in an estimate.
pub const ONE_MOVE: i32 = 128;

pub static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));

/// A tile sliding into the gap. The gap itself as the tile stands for no slide at all.
#[derive(Clone, Copy)]
pub struct Slide {
    pub tile: u8,
    pub to: u8,
    pub way: Direction,
}

pub struct Network {
    /// By tile, then by square. The gap's rows are zero but for the first, which is the bias.
    inputs: Vec<Row>,
    /// By the square of the gap, then by direction, then by tile.
    changes: Vec<Change>,
    /// By Manhattan distance.
    outputs: Vec<Row>,
}

impl Network {
    /// Reads rows of little-endian `i16`: the inputs, then the output weights at each knot.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (numbers, _) = bytes.as_chunks();
        let (rows, _) = numbers.as_chunks::<UNITS>();
        let mut inputs: Vec<Row> =
            rows.iter().map(|row| Row(row.map(i16::from_le_bytes))).collect();
        let knots = inputs.split_off(SQUARES * SQUARES);

        let mut changes = vec![Change([0; UNITS]); SQUARES * Direction::ALL.len() * SQUARES];
        for (to, way) in (0..SQUARES).flat_map(|to| Direction::ALL.map(|way| (to, way))) {
            let Some(from) = way.source(to) else { continue };
            for (tile, rows) in inputs.chunks(SQUARES).enumerate().skip(1) {
                let change = array::from_fn(|unit| (rows[to].0[unit] - rows[from].0[unit]) as i8);
                changes[Slide { tile: tile as u8, to: to as u8, way }.index()] = Change(change);
            }
        }

        let blended = |distance: usize| {
            let (knot, past) = (distance / KNOT_SPACING, (distance % KNOT_SPACING) as i32);
            Row(array::from_fn(|unit| {
                let [low, high] = [knot, knot + 1].map(|knot| i32::from(knots[knot].0[unit]));
                (low + (high - low) * past / KNOT_SPACING as i32) as i16
            }))
        };
        Self { inputs, changes, outputs: (0..(KNOTS - 1) * KNOT_SPACING).map(blended).collect() }
    }

    pub(super) fn sums(&self, board: &Board) -> Row {
        let mut sums = self.inputs[0].0;
        for (square, tile) in board.tiles().iter().enumerate().filter(|(_, tile)| **tile != GAP) {
            let row = &self.inputs[usize::from(*tile) * SQUARES + square].0;
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum = sum.wrapping_add(*weight));
        }
        Row(sums.map(|sum| sum << SUM_SHIFT))
    }

    #[inline]
    pub(super) fn slide(&self, sums: &Row, slide: Slide, after: &mut Row) {
        kernels::add(sums, &self.changes[slide.index()], after);
    }

    /// The moves still needed after `slide`, which leaves the Manhattan distance at `manhattan`.
    #[inline]
    pub(super) fn estimate(&self, sums: &Row, slide: Slide, manhattan: u8) -> i16 {
        let weights = &self.outputs[usize::from(manhattan)];
        let extra = kernels::weigh(sums, &self.changes[slide.index()], weights);
        let estimate = i32::from(manhattan) * ONE_MOVE + extra.max(0) / (OUTPUT_SCALE / ONE_MOVE);
        estimate.min(i32::from(i16::MAX - 1)) as i16
    }
}

impl Slide {
    #[inline]
    fn index(self) -> usize {
        let place = usize::from(self.to) * Direction::ALL.len() + self.way as usize;
        place * SQUARES + usize::from(self.tile)
    }
}
