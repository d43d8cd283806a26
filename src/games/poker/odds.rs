//! Exact odds, by counting the house's hands in each class from the cards that are left.

use std::cmp::Ordering;
use std::ops::Add;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::call::CARDS_AFTER_DEAL;
use crate::error::{Error, Result};
use crate::games::cards::{Card, DECK_SIZE, HAND_SIZE, Hand, PokerHand, Suit};

const UNSEEN: i64 = (DECK_SIZE - HAND_SIZE) as i64;

/// Counts over every way to finish the player's hand and to deal the house's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = PokerOdds)]
pub struct Odds {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

impl Odds {
    /// `cards` are distinct.
    pub fn of(cards: &[Card]) -> Result<Self> {
        if !CARDS_AFTER_DEAL.contains(&cards.len()) {
            let wrong = msg!(poker_wrong_number_of_cards, count = cards.len());
            return Err(Error::invalid(wrong).hint(msg!(name_the_cards_dealt)));
        }
        Ok(Self::of_every_finish(cards))
    }

    fn of_every_finish(cards: &[Card]) -> Self {
        match cards.try_into() {
            Ok(hand) => Self::of_hand(hand),
            Err(_) => (extensions(cards, HAND_SIZE).iter())
                .fold(Self::default(), |sum, hand| sum + Self::of_every_finish(hand)),
        }
    }

    pub(super) fn of_hand(hand: &Hand) -> Self {
        let own = PokerHand::of(hand);
        let mut odds = Self::default();
        Unseen::without(hand).count_hands(|house, count| match own.cmp(&house) {
            Ordering::Greater => odds.wins += count,
            Ordering::Equal => odds.draws += count,
            Ordering::Less => odds.losses += count,
        });
        odds
    }

    pub fn total(self) -> i64 {
        self.wins + self.draws + self.losses
    }
}

impl Add for Odds {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
        }
    }
}

/// Every way to bring `cards` up to `size`, in which the order of the new cards does not count.
pub(super) fn extensions(cards: &[Card], size: usize) -> Vec<Vec<Card>> {
    let mut hands = vec![cards.to_vec()];
    for _ in cards.len()..size {
        let mut longer = Vec::new();
        for hand in &hands {
            let last_added = hand[cards.len()..].last();
            let next = Card::all().filter(|card| Some(card) > last_added && !cards.contains(card));
            longer.extend(next.map(|card| [hand, &[card][..]].concat()));
        }
        hands = longer;
    }
    hands
}

/// The 47 cards that the house is dealt from: by rank from the two to the ace, then by suit.
struct Unseen([[bool; Suit::ALL.len()]; 13]);

impl Unseen {
    fn without(hand: &Hand) -> Self {
        let mut cards = [[true; 4]; 13];
        for card in hand {
            cards[usize::from(card.rank().ace_high() - 2)][card.suit() as usize] = false;
        }
        Self(cards)
    }

    /// Tells how many five-card hands have each value. A value may be told more than once.
    fn count_hands(&self, mut tell: impl FnMut(PokerHand, i64)) {
        let sizes = self.0.map(|suits| suits.into_iter().map(i64::from).sum::<i64>());
        // Ways to choose 0 to 4 cards of different ranks, all below the rank in hand.
        let mut unmatched = [1, 0, 0, 0, 0];
        let mut below_in_suit = [0; 4];
        for (rank, (suits, size)) in (2..).zip(self.0.into_iter().zip(sizes)) {
            let others = UNSEEN - size;
            tell(PokerHand::FourOfAKind, ways(size, 4) * others);
            tell(PokerHand::Triple(rank), ways(size, 3) * ways(others, 2));

            // The three cards beside a pair may hold neither a triple nor a higher pair.
            let spoilers = (2..).zip(sizes).map(|(other, other_size)| match rank.cmp(&other) {
                Ordering::Greater => ways(other_size, 3),
                Ordering::Equal => 0,
                Ordering::Less => ways(other_size, 3) + ways(other_size, 2) * (others - other_size),
            });
            tell(PokerHand::Pair(rank), ways(size, 2) * (ways(others, 3) - spoilers.sum::<i64>()));

            let mut flushes = 0;
            for (below, _) in below_in_suit.iter_mut().zip(suits).filter(|(_, unseen)| *unseen) {
                flushes += ways(*below, 4);
                *below += 1;
            }
            tell(PokerHand::Flush, flushes);
            tell(PokerHand::Top(rank), size * unmatched[4] - flushes);
            for count in (1..unmatched.len()).rev() {
                unmatched[count] += size * unmatched[count - 1];
            }
        }
    }
}

/// The ways to choose `chosen` things out of `among`.
fn ways(among: i64, chosen: i64) -> i64 {
    (0..chosen).fold(1, |ways, taken| ways * (among - taken) / (taken + 1))
}
