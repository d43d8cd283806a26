//! `Lanes` as plain arrays, which the compiler turns into whatever vectors every target has.

use super::lanes::{Lanes, Picks};
use crate::games::tournament::plan::{DEALS_PER_BATCH, GENERATORS};

#[derive(Clone, Copy)]
pub struct Portable;

type Longs = [u64; GENERATORS];
type Bytes = [u8; DEALS_PER_BATCH];

macro_rules! lane_by_lane {
    ($($operation:ident($vector:ty): $each:expr,)*) => {$(
        #[inline(always)]
        fn $operation(self, a: $vector, b: $vector) -> $vector {
            zip_with(a, b, $each)
        }
    )*};
}

impl Lanes for Portable {
    type Longs = Longs;
    type Bytes = Bytes;

    lane_by_lane! {
        add_longs(Longs): u64::wrapping_add,
        xor_longs(Longs): |a, b| a ^ b,
        subtract(Bytes): u8::wrapping_sub,
        and(Bytes): |a, b| a & b,
        or(Bytes): |a, b| a | b,
        equal(Bytes): |a, b| u8::from(a == b).wrapping_neg(),
        greater(Bytes): |a, b| u8::from(a as i8 > b as i8).wrapping_neg(),
        unsigned_max(Bytes): u8::max,
        unsigned_min(Bytes): u8::min,
    }

    #[inline(always)]
    fn longs(self, values: Longs) -> Longs {
        values
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self, a: Longs) -> Longs {
        a.map(|long| long << BITS)
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self, a: Longs) -> Longs {
        a.map(|long| long >> BITS)
    }

    #[inline(always)]
    fn two_picks(self, bits: [Longs; 2], [early, late]: [u16; 2], surplus: u16) -> Picks<Self> {
        let bytes = bits.map(|longs| longs.map(u64::to_le_bytes));
        let (words, _) = bytes.as_flattened().as_flattened().as_chunks();
        let high_half = |a: u16, b: u16| ((u32::from(a) * u32::from(b)) >> 16) as u8;
        let zero = self.bytes(0);
        let mut picks = Picks::<Self> { early: zero, late: zero, refused: zero };
        for (lane, word) in words.iter().enumerate() {
            let word = u16::from_le_bytes(*word);
            let rest = word.wrapping_mul(early);
            picks.early[lane] = high_half(word, early);
            picks.late[lane] = high_half(rest, late);
            picks.refused[lane] = u8::from(rest.wrapping_mul(late) < surplus);
        }
        picks
    }

    #[inline(always)]
    fn bytes(self, value: i8) -> Bytes {
        [value as u8; DEALS_PER_BATCH]
    }

    #[inline(always)]
    fn mask(self, comparison: Bytes) -> u32 {
        let mut mask = 0;
        for (lane, held) in comparison.into_iter().enumerate() {
            mask |= u32::from(held >> 7) << lane;
        }
        mask
    }
}

#[inline(always)]
fn zip_with<T: Copy, const N: usize>(mut a: [T; N], b: [T; N], each: impl Fn(T, T) -> T) -> [T; N] {
    for lane in 0..N {
        a[lane] = each(a[lane], b[lane]);
    }
    a
}
