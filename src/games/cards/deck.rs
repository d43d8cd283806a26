//! A deck to shuffle and draw from.

use super::{Card, Rank, Suit};
use crate::error::{Error, Result};
use crate::games::draws::Draws;

/// The top card comes first.
pub struct Deck(Vec<Card>);

impl Deck {
    /// Suit by suit, each from its ace to its king. Seeded shuffles start from this order.
    pub fn in_order() -> Self {
        Self(
            Suit::ALL
                .iter()
                .flat_map(|suit| Rank::ALL.map(|rank| Card::new(rank, *suit)))
                .collect(),
        )
    }

    pub fn shuffled(draws: &mut Draws) -> Self {
        let mut deck = Self::in_order();
        draws.shuffle(&mut deck.0);
        deck
    }

    pub fn draw(&mut self, count: usize) -> Result<Vec<Card>> {
        let left = self.0.len();
        if count > left {
            return Err(Error::invalid(msg!(cards_deck_runs_out, count, left))
                .hint(msg!(cards_draw_at_most, left)));
        }
        Ok(self.0.drain(..count).collect())
    }
}
