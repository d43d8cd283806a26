//! The reference's rounds, 32 at a time, one to each byte of a vector.
//!
//! The steps are written once, over `Lanes`, and compiled for each set of instructions.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod dealer;
mod judge;
mod lanes;
mod portable;

use super::plan::DEALS_PER_BATCH;
use super::{Plan, Tally};
use dealer::Dealer;
use judge::Judge;
use lanes::Lanes;
use portable::Portable;

/// Which of the processor's instructions play the rounds. It never changes a result.
#[derive(Clone, Copy, Debug)]
pub enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Instructions {
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }

    /// The floor under a tournament's time: drawing its random words, were no deal a misdeal.
    pub fn only_draw_words(self, plan: &Plan) {
        match self {
            Self::Portable => only_draw_words(Portable, plan),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.only_draw_words(plan),
        }
    }

    pub(super) fn play_block(self, plan: &Plan, block: u64) -> Tally {
        match self {
            Self::Portable => play_block(Portable, plan, block),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.play_block(plan, block),
        }
    }
}

// Everything from here down is inlined by force: only then is it compiled with the caller's
// instructions. For the same reason it uses loops, and no closures.
#[inline(always)]
fn play_block<L: Lanes>(lanes: L, plan: &Plan, block: u64) -> Tally {
    let mut dealer = Dealer::new(lanes, plan.generator_keys(block));
    let judge = Judge::new(lanes, plan.contest, plan.dealing);
    let mut left = plan.rounds_in(block) as u32;
    let mut wins = [0; 2];
    while left > 0 {
        let batch = dealer.deal();
        let mut counted = batch.sound;
        if left < DEALS_PER_BATCH as u32 {
            while counted.count_ones() > left {
                counted ^= 1 << counted.ilog2();
            }
        }
        let [first, second] = judge.winners(&batch.cards);
        wins[0] += u64::from((first & counted).count_ones());
        wins[1] += u64::from((second & counted).count_ones());
        left -= counted.count_ones();
    }
    Tally { wins, draws: plan.rounds_in(block) - wins[0] - wins[1] }
}

#[inline(always)]
fn only_draw_words<L: Lanes>(lanes: L, plan: &Plan) {
    for block in 0..plan.blocks() {
        let batches = plan.rounds_in(block).div_ceil(DEALS_PER_BATCH as u64);
        Dealer::new(lanes, plan.generator_keys(block)).waste(batches);
    }
}

#[cfg(test)]
mod tests {
    use super::super::reference;
    use super::*;

    fn assert_deals_as_the_reference_does<L: Lanes>(lanes: L) {
        let keys = [1, 2, 3, 4].map(|byte| std::array::from_fn(|place| byte * place as u8));
        let mut expected = reference::deals(keys);
        let mut dealer = Dealer::new(lanes, keys);
        for _ in 0..1000 {
            let batch = dealer.deal();
            for lane in (0..DEALS_PER_BATCH).filter(|lane| batch.sound >> lane & 1 == 1) {
                for (dealt, card) in batch.cards.into_iter().zip(expected.next().unwrap()) {
                    let same = lanes.mask(lanes.equal(dealt, lanes.bytes(card.number() as i8)));
                    assert_eq!(same >> lane & 1, 1, "{card}");
                }
            }
        }
    }

    #[test]
    fn every_card_in_every_lane_is_the_one_that_the_reference_deals() {
        assert_deals_as_the_reference_does(Portable);
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            assert_deals_as_the_reference_does(avx2);
        }
    }
}
