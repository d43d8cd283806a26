//! `Lanes` in the 256-bit registers of x86-64.
//!
//! Every `unsafe` block here only runs instructions that `Avx2::detect` found, and an `Avx2`
//! cannot be had in any other way.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::lanes::{Lanes, Picks};
use crate::games::tournament::{Plan, Tally};

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
    }

    pub fn play_block(self, plan: &Plan, block: u64) -> Tally {
        #[target_feature(enable = "avx2,popcnt")]
        fn compiled_for_avx2(avx2: Avx2, plan: &Plan, block: u64) -> Tally {
            super::play_block(avx2, plan, block)
        }
        unsafe { compiled_for_avx2(self, plan, block) }
    }

    pub fn only_draw_words(self, plan: &Plan) {
        #[target_feature(enable = "avx2,popcnt")]
        fn compiled_for_avx2(avx2: Avx2, plan: &Plan) {
            super::only_draw_words(avx2, plan);
        }
        unsafe { compiled_for_avx2(self, plan) }
    }
}

macro_rules! one_instruction_each {
    ($($operation:ident: $instruction:ident,)*) => {$(
        #[inline(always)]
        fn $operation(self, a: __m256i, b: __m256i) -> __m256i {
            unsafe { $instruction(a, b) }
        }
    )*};
}

impl Lanes for Avx2 {
    type Longs = __m256i;
    /// Packing works on each half of a register, so these hold deals 0-7, 16-23, 8-15 and 24-31.
    /// Only `mask` has to know.
    type Bytes = __m256i;

    one_instruction_each! {
        add_longs: _mm256_add_epi64,
        xor_longs: _mm256_xor_si256,
        subtract: _mm256_sub_epi8,
        and: _mm256_and_si256,
        or: _mm256_or_si256,
        equal: _mm256_cmpeq_epi8,
        greater: _mm256_cmpgt_epi8,
        unsigned_max: _mm256_max_epu8,
        unsigned_min: _mm256_min_epu8,
    }

    #[inline(always)]
    fn longs(self, [a, b, c, d]: [u64; 4]) -> __m256i {
        unsafe { _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64) }
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self, a: __m256i) -> __m256i {
        unsafe { _mm256_slli_epi64::<BITS>(a) }
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self, a: __m256i) -> __m256i {
        unsafe { _mm256_srli_epi64::<BITS>(a) }
    }

    #[inline(always)]
    fn two_picks(self, bits: [__m256i; 2], choices: [u16; 2], surplus: u16) -> Picks<Self> {
        unsafe {
            let early = _mm256_set1_epi16(choices[0] as i16);
            let late = _mm256_set1_epi16(choices[1] as i16);
            let surplus = _mm256_set1_epi16(surplus as i16);
            let rest = [_mm256_mullo_epi16(bits[0], early), _mm256_mullo_epi16(bits[1], early)];
            Picks {
                early: _mm256_packus_epi16(
                    _mm256_mulhi_epu16(bits[0], early),
                    _mm256_mulhi_epu16(bits[1], early),
                ),
                late: _mm256_packus_epi16(
                    _mm256_mulhi_epu16(rest[0], late),
                    _mm256_mulhi_epu16(rest[1], late),
                ),
                refused: _mm256_packus_epi16(
                    _mm256_subs_epu16(surplus, _mm256_mullo_epi16(rest[0], late)),
                    _mm256_subs_epu16(surplus, _mm256_mullo_epi16(rest[1], late)),
                ),
            }
        }
    }

    #[inline(always)]
    fn bytes(self, value: i8) -> __m256i {
        unsafe { _mm256_set1_epi8(value) }
    }

    #[inline(always)]
    fn mask(self, comparison: __m256i) -> u32 {
        unsafe {
            _mm256_movemask_epi8(_mm256_permute4x64_epi64::<0b11_01_10_00>(comparison)) as u32
        }
    }
}
