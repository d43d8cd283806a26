//! Valuing and comparing the two hands of 32 rounds.

use super::lanes::Lanes;
use crate::games::cards::{Contest, HAND_SIZE};
use crate::games::tournament::Dealing;
use crate::games::tournament::plan::PLACES;

/// The part of a `Card::number` that gives its suit.
const SUIT_BITS: i8 = 3;

pub struct Judge<L: Lanes> {
    lanes: L,
    contest: Contest,
    dealing: Dealing,
    /// Taking 4 from every number wraps the aces round to the top of an unsigned byte.
    ace_shift: L::Bytes,
}

impl<L: Lanes> Judge<L> {
    #[inline(always)]
    pub fn new(lanes: L, contest: Contest, dealing: Dealing) -> Self {
        let ace_shift = lanes.bytes(if contest.is_ace_high() { 4 } else { 0 });
        Self { lanes, contest, dealing, ace_shift }
    }

    /// For each player, a bit for each round that they win.
    #[inline(always)]
    pub fn winners(&self, cards: &[L::Bytes; PLACES]) -> [u32; 2] {
        let lanes = self.lanes;
        let [first, second] = match self.dealing {
            Dealing::Block => hands(cards, Dealing::Block),
            Dealing::Alternate => hands(cards, Dealing::Alternate),
        };
        let (first, second) = (self.strength(first), self.strength(second));
        let best = lanes.unsigned_max(first, second);
        [!lanes.mask(lanes.equal(second, best)), !lanes.mask(lanes.equal(first, best))]
    }

    /// An unsigned byte that orders hands as the game does, the best highest.
    #[inline(always)]
    fn strength(&self, hand: [L::Bytes; HAND_SIZE]) -> L::Bytes {
        let lanes = self.lanes;
        let suit_bits = lanes.bytes(SUIT_BITS);
        match self.contest {
            Contest::Highest(_) => {
                let mut highest = lanes.bytes(0);
                for card in hand {
                    highest = lanes.unsigned_max(highest, lanes.subtract(card, self.ace_shift));
                }
                lanes.or(highest, suit_bits)
            }
            Contest::Lowest(_) => {
                let mut lowest = lanes.bytes(-1);
                for card in hand {
                    lowest = lanes.unsigned_min(lowest, lanes.subtract(card, self.ace_shift));
                }
                lanes.subtract(lanes.bytes(-1), lanes.or(lowest, suit_bits))
            }
            Contest::Equal => {
                // Of the ten couples of cards, 1 or 2 match when the most alike are two, 3 or 4
                // when they are three, and 6 when they are four. Add one, and drop the last bit.
                let mut couples = lanes.bytes(1);
                for one in 1..HAND_SIZE {
                    for other in 0..one {
                        let ranks =
                            [lanes.or(hand[one], suit_bits), lanes.or(hand[other], suit_bits)];
                        couples = lanes.subtract(couples, lanes.equal(ranks[0], ranks[1]));
                    }
                }
                lanes.and(couples, lanes.bytes(!1))
            }
            Contest::Briscola(_, trump) => {
                let mut highest = lanes.bytes(0);
                for card in hand {
                    let is_trump =
                        lanes.equal(lanes.and(card, suit_bits), lanes.bytes(trump as i8));
                    let rank = lanes.or(lanes.subtract(card, self.ace_shift), suit_bits);
                    highest = lanes.unsigned_max(highest, lanes.and(rank, is_trump));
                }
                highest
            }
        }
    }
}

/// Called with a constant `dealing`, so that the cards stay in registers.
#[inline(always)]
fn hands<T: Copy>(cards: &[T; PLACES], dealing: Dealing) -> [[T; HAND_SIZE]; 2] {
    let mut hands = [[cards[0]; HAND_SIZE]; 2];
    let places = dealing.places();
    for card in 0..HAND_SIZE {
        hands[0][card] = cards[places[0][card]];
        hands[1][card] = cards[places[1][card]];
    }
    hands
}
