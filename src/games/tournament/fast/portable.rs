//! `Lanes` in whatever every processor of the target has: SSE2, NEON, or plain integers.

use wide::bytemuck::cast;
use wide::{u8x16, u8x32, u16x16, u64x4};

use super::lanes::{Lanes, Picks};

#[derive(Clone, Copy)]
pub struct Portable;

macro_rules! one_expression_each {
    ($($operation:ident($a:ident, $b:ident: $vector:ty) = $result:expr;)*) => {$(
        #[inline(always)]
        fn $operation(self, $a: $vector, $b: $vector) -> $vector {
            $result
        }
    )*};
}

impl Lanes for Portable {
    type Longs = u64x4;
    type Bytes = u8x32;

    one_expression_each! {
        add_longs(a, b: u64x4) = a + b;
        xor_longs(a, b: u64x4) = a ^ b;
        subtract(a, b: u8x32) = a - b;
        and(a, b: u8x32) = a & b;
        or(a, b: u8x32) = a | b;
        equal(a, b: u8x32) = a.simd_eq(b);
        greater(a, b: u8x32) = cast(a.cast_signed().simd_gt(b.cast_signed()));
        unsigned_max(a, b: u8x32) = a.max(b);
        unsigned_min(a, b: u8x32) = a.min(b);
    }

    #[inline(always)]
    fn longs(self, values: [u64; 4]) -> u64x4 {
        u64x4::from_array(values)
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self, a: u64x4) -> u64x4 {
        a << BITS
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self, a: u64x4) -> u64x4 {
        a >> BITS
    }

    #[inline(always)]
    fn two_picks(self, bits: [u64x4; 2], choices: [u16; 2], surplus: u16) -> Picks<Self> {
        let (early, late) = (u16x16::splat(choices[0]), u16x16::splat(choices[1]));
        let surplus = u16x16::splat(surplus);
        let (low, high) = (words(bits[0]), words(bits[1]));
        let rest = [low * early, high * early];
        Picks {
            early: narrow(low.mul_keep_high(early), high.mul_keep_high(early)),
            late: narrow(rest[0].mul_keep_high(late), rest[1].mul_keep_high(late)),
            refused: narrow(
                surplus.saturating_sub(rest[0] * late),
                surplus.saturating_sub(rest[1] * late),
            ),
        }
    }

    #[inline(always)]
    fn bytes(self, value: i8) -> u8x32 {
        u8x32::splat(value as u8)
    }

    #[inline(always)]
    fn mask(self, comparison: u8x32) -> u32 {
        comparison.to_bitmask()
    }
}

/// The low word of each long comes first, in either byte order.
#[inline(always)]
fn words(longs: u64x4) -> u16x16 {
    let mut words: [[u16; 4]; 4] = cast(longs);
    if cfg!(target_endian = "big") {
        words.iter_mut().for_each(|long| long.reverse());
    }
    cast(words)
}

/// Words below 32,768 as bytes, with 255 for those that do not fit.
#[inline(always)]
fn narrow(low: u16x16, high: u16x16) -> u8x32 {
    let [a, b, c, d]: [_; 4] = cast([low, high]);
    cast([u8x16::narrow_i16x8(a, b), u8x16::narrow_i16x8(c, d)])
}
