//! Dealing ten cards from each of 32 decks, with no deck in memory.

use super::lanes::Lanes;
use crate::games::tournament::plan::{GENERATORS, PLACES, WORDS_PER_DEAL, choices_of, surplus_of};

pub struct Batch<L: Lanes> {
    /// The `Card::number` at each place.
    pub cards: [L::Bytes; PLACES],
    /// A bit for each deal that is not a misdeal.
    pub sound: u32,
}

pub struct Dealer<L: Lanes> {
    lanes: L,
    state: [L::Longs; 4],
}

impl<L: Lanes> Dealer<L> {
    #[inline(always)]
    pub fn new(lanes: L, keys: [[u8; 32]; GENERATORS]) -> Self {
        let mut state = [lanes.longs([0; GENERATORS]); 4];
        for (part, longs) in state.iter_mut().enumerate() {
            *longs = lanes.longs(keys.map(|key| u64::from_le_bytes(key.as_chunks().0[part])));
        }
        Self { lanes, state }
    }

    #[inline(always)]
    pub fn deal(&mut self) -> Batch<L> {
        let lanes = self.lanes;
        let zero = lanes.bytes(0);
        let mut cards = [zero; PLACES];
        let mut refused = zero;
        for word in 0..WORDS_PER_DEAL {
            let bits = [self.next_bits(), self.next_bits()];
            let (choices, surplus) = BOUNDS[word];
            let picks = lanes.two_picks(bits, choices, surplus);
            cards[word] = picks.early;
            cards[PLACES - 1 - word] = picks.late;
            refused = lanes.or(refused, picks.refused);
        }
        // A pick counts among the cards that were left. Putting the earlier cards back, latest
        // first, moves it up by one for each that goes in at or below it.
        for earlier in (0..PLACES - 1).rev() {
            let just_below = lanes.subtract(cards[earlier], lanes.bytes(1));
            for (place, card) in cards.iter_mut().enumerate() {
                if place > earlier {
                    *card = lanes.subtract(*card, lanes.greater(*card, just_below));
                }
            }
        }
        Batch { cards, sound: lanes.mask(lanes.equal(refused, zero)) }
    }

    /// Draws the words of so many batches, and deals nothing with them.
    #[inline(always)]
    pub fn waste(&mut self, batches: u64) {
        let mut mixed = self.lanes.longs([0; GENERATORS]);
        for _ in 0..batches * 2 * WORDS_PER_DEAL as u64 {
            let bits = self.next_bits();
            mixed = self.lanes.xor_longs(mixed, bits);
        }
        std::hint::black_box(mixed);
    }

    /// One step of Blackman and Vigna's xoshiro256++, in each generator.
    #[inline(always)]
    fn next_bits(&mut self) -> L::Longs {
        let lanes = self.lanes;
        let [a, b, c, d] = self.state;
        let bits = lanes.add_longs(self.rotate::<23, 41>(lanes.add_longs(a, d)), a);
        let (c_a, d_b) = (lanes.xor_longs(c, a), lanes.xor_longs(d, b));
        self.state = [
            lanes.xor_longs(a, d_b),
            lanes.xor_longs(b, c_a),
            lanes.xor_longs(c_a, lanes.shift_left::<17>(b)),
            self.rotate::<45, 19>(d_b),
        ];
        bits
    }

    /// `LEFT` and `RIGHT` add up to 64.
    #[inline(always)]
    fn rotate<const LEFT: i32, const RIGHT: i32>(&self, longs: L::Longs) -> L::Longs {
        let lanes = self.lanes;
        lanes.xor_longs(lanes.shift_left::<LEFT>(longs), lanes.shift_right::<RIGHT>(longs))
    }
}

/// Worked out beforehand, to keep divisions out of the loop.
const BOUNDS: [([u16; 2], u16); WORDS_PER_DEAL] = {
    let mut bounds = [([0; 2], 0); WORDS_PER_DEAL];
    let mut word = 0;
    while word < WORDS_PER_DEAL {
        bounds[word] = (choices_of(word), surplus_of(word));
        word += 1;
    }
    bounds
};
