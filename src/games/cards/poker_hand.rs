//! The five classes of the club's poker.

use super::{Card, HAND_SIZE};
use crate::catalogue::Message;

/// A better hand is greater. Ranks run from 2 to 14.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PokerHand {
    Top(u8),
    Pair(u8),
    Triple(u8),
    Flush,
    FourOfAKind,
}

impl PokerHand {
    /// The best class that up to five distinct cards make.
    pub fn of(cards: &[Card]) -> Self {
        let alike = |card: &Card| cards.iter().filter(|other| other.rank() == card.rank()).count();
        let largest_set = cards.iter().map(|card| (alike(card), card.rank().ace_high())).max();
        let is_flush =
            cards.len() == HAND_SIZE && cards.iter().all(|card| card.suit() == cards[0].suit());
        match largest_set.unwrap_or_default() {
            (4, _) => Self::FourOfAKind,
            (3, rank) => Self::Triple(rank),
            (2, rank) => Self::Pair(rank),
            _ if is_flush => Self::Flush,
            (_, rank) => Self::Top(rank),
        }
    }

    /// 1 for a top, up to 5 for four of a kind.
    pub fn class(self) -> u8 {
        match self {
            Self::Top(_) => 1,
            Self::Pair(_) => 2,
            Self::Triple(_) => 3,
            Self::Flush => 4,
            Self::FourOfAKind => 5,
        }
    }

    pub fn rank(self) -> Option<u8> {
        match self {
            Self::Top(rank) | Self::Pair(rank) | Self::Triple(rank) => Some(rank),
            Self::Flush | Self::FourOfAKind => None,
        }
    }

    /// `7 pair`, `king top`, `flush`.
    pub fn name(self) -> Message {
        match self {
            Self::Top(rank) => msg!(cards_top, rank),
            Self::Pair(rank) => msg!(cards_pair, rank),
            Self::Triple(rank) => msg!(cards_triple, rank),
            Self::Flush => msg!(cards_flush),
            Self::FourOfAKind => msg!(cards_four_of_a_kind),
        }
    }
}
