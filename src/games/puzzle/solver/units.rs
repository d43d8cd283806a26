//! The numbers that the network keeps for each of its units.

use bytemuck::{Pod, Zeroable};

pub const UNITS: usize = 512;
/// Sums are kept shifted by this much, so that the high half of a square is still precise.
pub const SUM_SHIFT: u32 = 4;

/// A number for each unit.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16; UNITS]);

/// What one slide adds to the sums. Single bytes halve the search's traffic with memory.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Change(pub [i8; UNITS]);
