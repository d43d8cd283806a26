//! The two loops over the network's units, in which the solver spends its time.

#![allow(unsafe_code)]

use super::units::{Change, Row};

/// `after` becomes `sums` with `change` added.
#[inline]
pub fn add(sums: &Row, change: &Change, after: &mut Row) {
    #[cfg(target_arch = "x86_64")]
    if avx512::add(sums, change, after).or_else(|| avx2::add(sums, change, after)).is_some() {
        return;
    }
    portable::add(sums, change, after);
}

/// Adds `change` to `sums`, and totals the high halves of the positive ones' squares by `weights`.
#[inline]
pub fn weigh(sums: &Row, change: &Change, weights: &Row) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if let Some(total) =
        avx512::weigh(sums, change, weights).or_else(|| avx2::weigh(sums, change, weights))
    {
        return total;
    }
    portable::weigh(sums, change, weights)
}

mod portable {
    use super::super::units::{Change, Row, SUM_SHIFT};

    #[inline]
    fn changed(sums: &Row, change: &Change) -> impl Iterator<Item = i16> {
        sums.0.iter().zip(&change.0).map(|(sum, by)| sum.wrapping_add(i16::from(*by) << SUM_SHIFT))
    }

    pub fn add(sums: &Row, change: &Change, after: &mut Row) {
        after.0.iter_mut().zip(changed(sums, change)).for_each(|(after, sum)| *after = sum);
    }

    pub fn weigh(sums: &Row, change: &Change, weights: &Row) -> i32 {
        changed(sums, change).zip(&weights.0).fold(0, |total, (sum, weight)| {
            let active = i32::from(sum.max(0));
            let square = ((active * active) >> 16) as i16;
            total.wrapping_add(i32::from(square) * i32::from(*weight))
        })
    }
}

/// The same loops in one set of x86 vector instructions. Each gives `None` on a processor without it.
macro_rules! x86_kernels {
    (
        $module:ident, $feature:tt, $vector:ident, $bytes:ident, $zero:ident, $widen:ident,
        $shift:ident, $add:ident, $max:ident, $high_product:ident, $dot:ident, $add_wide:ident
    ) => {
        #[cfg(target_arch = "x86_64")]
        mod $module {
            use std::arch::x86_64::*;

            use bytemuck::{must_cast, must_cast_mut, must_cast_ref};

            use super::super::units::{Change, Row, SUM_SHIFT, UNITS};

            const LANES: usize = size_of::<$vector>() / size_of::<i16>();
            const VECTORS: usize = UNITS / LANES;

            #[inline]
            #[target_feature(enable = $feature)]
            fn changed(sums: &Row, change: &Change, index: usize) -> $vector {
                let sums: &[$vector; VECTORS] = must_cast_ref(sums);
                let change: &[$bytes; VECTORS] = must_cast_ref(change);
                $add(sums[index], $shift::<{ SUM_SHIFT as _ }>($widen(change[index])))
            }

            #[inline]
            pub fn add(sums: &Row, change: &Change, after: &mut Row) -> Option<()> {
                #[target_feature(enable = $feature)]
                fn run(sums: &Row, change: &Change, after: &mut [$vector; VECTORS]) {
                    for (index, after) in after.iter_mut().enumerate() {
                        *after = changed(sums, change, index);
                    }
                }
                // SAFETY: it runs only once the processor is found to have these instructions.
                is_x86_feature_detected!($feature)
                    .then(|| unsafe { run(sums, change, must_cast_mut(after)) })
            }

            #[inline]
            pub fn weigh(sums: &Row, change: &Change, weights: &Row) -> Option<i32> {
                #[target_feature(enable = $feature)]
                fn run(sums: &Row, change: &Change, weights: &[$vector; VECTORS]) -> i32 {
                    let mut totals = $zero();
                    for (index, weights) in weights.iter().enumerate() {
                        let active = $max(changed(sums, change, index), $zero());
                        totals = $add_wide(totals, $dot($high_product(active, active), *weights));
                    }
                    must_cast::<_, [i32; LANES / 2]>(totals).into_iter().fold(0, i32::wrapping_add)
                }
                // SAFETY: it runs only once the processor is found to have these instructions.
                is_x86_feature_detected!($feature)
                    .then(|| unsafe { run(sums, change, must_cast_ref(weights)) })
            }
        }
    };
}

x86_kernels! {
    avx2, "avx2", __m256i, __m128i, _mm256_setzero_si256, _mm256_cvtepi8_epi16, _mm256_slli_epi16,
    _mm256_add_epi16, _mm256_max_epi16, _mm256_mulhi_epi16, _mm256_madd_epi16, _mm256_add_epi32
}
x86_kernels! {
    avx512, "avx512bw", __m512i, __m256i, _mm512_setzero_si512, _mm512_cvtepi8_epi16,
    _mm512_slli_epi16, _mm512_add_epi16, _mm512_max_epi16, _mm512_mulhi_epi16, _mm512_madd_epi16,
    _mm512_add_epi32
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;
    use crate::games::draws::Seed;

    #[test]
    fn the_vector_instructions_that_this_processor_has_agree_with_the_portable_loops() {
        let mut draws = Seed::new("kernels").unwrap().draws("test", 0);
        for _ in 0..50 {
            let mut row = || Row(std::array::from_fn(|_| draws.below(1 << 16) as i16));
            let (sums, weights, change) = (row(), row(), Change(row().0.map(|bits| bits as i8)));
            let mut expected = sums;
            portable::add(&sums, &change, &mut expected);
            for add in [avx2::add, avx512::add] {
                let mut after = sums;
                assert!(add(&sums, &change, &mut after).is_none() || after.0 == expected.0);
            }
            let expected = portable::weigh(&sums, &change, &weights);
            for weigh in [avx2::weigh, avx512::weigh] {
                assert_eq!(weigh(&sums, &change, &weights).unwrap_or(expected), expected);
            }
        }
    }
}
