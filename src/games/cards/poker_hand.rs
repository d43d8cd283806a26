//! The five classes of the club's poker.

use std::fmt::{self, Display};

use super::{Card, HAND_SIZE, Language, Rank};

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
}

/// `7 pair`, `king top`, `flush`. Letters are spelt out, since "A pair" would read as any pair.
impl Display for PokerHand {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, class) = match *self {
            Self::Top(rank) => (rank, "top"),
            Self::Pair(rank) => (rank, "pair"),
            Self::Triple(rank) => (rank, "triple"),
            Self::Flush => return formatter.write_str("flush"),
            Self::FourOfAKind => return formatter.write_str("four of a kind"),
        };
        match Rank::ALL.into_iter().find(|rank| number > 10 && rank.ace_high() == number) {
            Some(rank) => write!(formatter, "{} {class}", rank.name(Language::English)),
            None => write!(formatter, "{number} {class}"),
        }
    }
}
