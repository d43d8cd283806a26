//! The rounds that a seed deals, one at a time from a real deck.
//!
//! This is the definition, and it never changes. It shows rounds to people, and `fast` is tested
//! against it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::plan::{DEALS_PER_BATCH, GENERATORS, PLACES, WORDS_PER_DEAL, choices_of, surplus_of};
use super::tally::winner_of;
use super::{Plan, Tally};
use crate::games::cards::{Card, Hand};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = TournamentRound)]
pub struct Round {
    /// From 1.
    pub round: u64,
    /// Each player's cards, as dealt.
    #[schema(value_type = Vec<Vec<Card>>)]
    pub hands: [Hand; 2],
    #[schema(value_type = Vec<u32>)]
    pub values: [u8; 2],
    /// 1 or 2, or nothing for a draw.
    pub winner: Option<u8>,
}

impl Plan {
    pub fn each_round(&self) -> impl Iterator<Item = Round> {
        let deals = (0..self.blocks()).flat_map(|block| {
            deals(self.generator_keys(block)).take(self.rounds_in(block) as usize)
        });
        (1..).zip(deals).map(|(round, cards)| {
            let hands = self.dealing.places().map(|places| places.map(|place| cards[place]));
            let values = hands.map(|hand| self.contest.value(&hand));
            Round { round, hands, values, winner: winner_of(self.contest.compare(values)) }
        })
    }

    pub fn reference_tally(&self) -> Tally {
        let mut tally = Tally::default();
        self.each_round().for_each(|round| tally.count(round.winner));
        tally
    }
}

/// The top ten cards of one shuffled deck after another.
pub(super) fn deals(keys: [[u8; 32]; GENERATORS]) -> impl Iterator<Item = [Card; PLACES]> {
    let mut generators = keys.map(Xoshiro256PlusPlus::from_seed);
    let mut words = (0..GENERATORS).cycle().flat_map(move |turn| {
        let bits = generators[turn].next_u64();
        [0, 16, 32, 48].map(|shift| (bits >> shift) as u16)
    });
    std::iter::repeat_with(move || words.by_ref().take(WORDS_PER_DEAL * DEALS_PER_BATCH).collect())
        .flat_map(|batch: Vec<u16>| {
            (0..DEALS_PER_BATCH).filter_map(move |lane| {
                deal(std::array::from_fn(|word| batch[word * DEALS_PER_BATCH + lane]))
            })
        })
}

/// `None` is a misdeal, which is not a round.
fn deal(words: [u16; WORDS_PER_DEAL]) -> Option<[Card; PLACES]> {
    let mut picks = [0; PLACES];
    for (word, bits) in words.into_iter().enumerate() {
        [picks[word], picks[PLACES - 1 - word]] = two_picks(word, bits)?;
    }
    let mut deck: Vec<Card> = Card::all().collect();
    Some(picks.map(|pick| deck.remove(pick)))
}

/// Lemire's bounded draw: scale the bits, and refuse the few values that would tilt the result.
fn two_picks(word: usize, bits: u16) -> Option<[usize; 2]> {
    let [early, late] = choices_of(word).map(usize::from);
    let scaled = usize::from(bits) * early * late;
    let (both, remainder) = (scaled >> 16, scaled as u16);
    (remainder >= surplus_of(word)).then_some([both / late, both % late])
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn every_pair_of_picks_comes_from_equally_many_words() {
        for word in 0..WORDS_PER_DEAL {
            let mut counts = HashMap::new();
            for picks in (0..=u16::MAX).filter_map(|bits| two_picks(word, bits)) {
                *counts.entry(picks).or_insert(0) += 1;
            }
            let (early, late) = (52 - word, 43 + word);
            assert_eq!(counts.len(), early * late);
            assert!(counts.keys().all(|[first, second]| *first < early && *second < late));
            assert!(counts.values().all(|count| *count == 65_536 / (early * late)));
        }
    }
}
