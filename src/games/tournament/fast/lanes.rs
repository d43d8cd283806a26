//! The vector operations that dealing and judging need.

use crate::games::tournament::plan::GENERATORS;

/// Operations on 256 bits at once. Sums and differences wrap, and a comparison gives -1 in each
/// lane where it holds and 0 elsewhere.
pub trait Lanes: Copy {
    /// One word of each generator.
    type Longs: Copy;
    /// One signed byte for each of 32 deals.
    type Bytes: Copy;

    fn longs(self, values: [u64; GENERATORS]) -> Self::Longs;
    fn add_longs(self, a: Self::Longs, b: Self::Longs) -> Self::Longs;
    fn xor_longs(self, a: Self::Longs, b: Self::Longs) -> Self::Longs;
    fn shift_left<const BITS: i32>(self, a: Self::Longs) -> Self::Longs;
    fn shift_right<const BITS: i32>(self, a: Self::Longs) -> Self::Longs;

    /// Treats `bits` as 32 words of 16 bits, and makes the reference's two picks from each.
    fn two_picks(self, bits: [Self::Longs; 2], choices: [u16; 2], surplus: u16) -> Picks<Self>;

    fn bytes(self, value: i8) -> Self::Bytes;
    fn subtract(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn and(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn or(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn equal(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn greater(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn unsigned_max(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    fn unsigned_min(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    /// Bit `n` is set if the comparison held for deal `n`.
    fn mask(self, comparison: Self::Bytes) -> u32;
}

pub struct Picks<L: Lanes> {
    pub early: L::Bytes,
    pub late: L::Bytes,
    /// Not zero where the word is refused.
    pub refused: L::Bytes,
}
