//! The deck of 52, and what a hand is worth in each card game.

mod card;
mod contest;
mod deck;
mod poker_hand;
mod reading;
#[cfg(test)]
pub mod tests;

pub use card::{Card, Naming, Rank, Suit};
pub use contest::{Ace, Contest, ContestName};
pub use deck::Deck;
pub use poker_hand::PokerHand;
pub use reading::{hand_of, read_cards};

pub const DECK_SIZE: usize = 52;
pub const HAND_SIZE: usize = 5;

pub type Hand = [Card; HAND_SIZE];

/// `AS 10H 2C`.
pub fn codes(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}
