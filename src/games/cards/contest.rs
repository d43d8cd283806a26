//! The four tournament games: what a hand is worth in each, and which of two wins.

use std::cmp::Ordering;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Card, Hand, Suit};
use crate::error::{Code, Error, Result};
use crate::words::choose;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = TournamentGame)]
pub enum ContestName {
    Highest,
    Lowest,
    Equal,
    Briscola,
}

impl ContestName {
    pub const ALL: [Self; 4] = [Self::Highest, Self::Lowest, Self::Equal, Self::Briscola];

    pub fn as_str(self) -> &'static str {
        ["highest", "lowest", "equal", "briscola"][self as usize]
    }
}

impl FromStr for ContestName {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        choose(typed, &Self::ALL.map(|name| (name.as_str(), name)), |typed| {
            msg!(no_such_contest, typed)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ace {
    Low,
    High,
}

/// A game with all the choices that bear on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Highest(Ace),
    Lowest(Ace),
    Equal,
    Briscola(Ace, Suit),
}

impl Contest {
    pub fn new(name: ContestName, trump: Option<Suit>, ace_high: bool) -> Result<Self> {
        let ace = if ace_high { Ace::High } else { Ace::Low };
        match (name, trump) {
            (ContestName::Highest, None) => Ok(Self::Highest(ace)),
            (ContestName::Lowest, None) => Ok(Self::Lowest(ace)),
            (ContestName::Equal, None) => Ok(Self::Equal),
            (ContestName::Briscola, Some(trump)) => Ok(Self::Briscola(ace, trump)),
            (ContestName::Briscola, None) => {
                Err(Error::new(Code::Usage, msg!(cards_trump_needed))
                    .hint(msg!(cards_choose_a_trump)))
            }
            (other, Some(_)) => {
                Err(Error::new(Code::Usage, msg!(cards_has_no_trump, game = other.as_str()))
                    .hint(msg!(cards_leave_trump_out)))
            }
        }
    }

    pub fn name(self) -> ContestName {
        match self {
            Self::Highest(_) => ContestName::Highest,
            Self::Lowest(_) => ContestName::Lowest,
            Self::Equal => ContestName::Equal,
            Self::Briscola(..) => ContestName::Briscola,
        }
    }

    pub fn trump(self) -> Option<Suit> {
        if let Self::Briscola(_, trump) = self { Some(trump) } else { None }
    }

    pub fn is_ace_high(self) -> bool {
        use Ace::High;
        matches!(self, Self::Highest(High) | Self::Lowest(High) | Self::Briscola(High, _))
    }

    pub fn value(self, hand: &Hand) -> u8 {
        let rank = |card: &Card| {
            if self.is_ace_high() { card.rank().ace_high() } else { card.rank().ace_low() }
        };
        let alike = |card: &Card| hand.iter().filter(|other| other.rank() == card.rank()).count();
        let cards = hand.iter();
        let value = match self {
            Self::Highest(_) => cards.map(rank).max(),
            Self::Lowest(_) => cards.map(rank).min(),
            Self::Equal => cards.map(|card| alike(card) as u8).filter(|count| *count > 1).max(),
            Self::Briscola(_, trump) => cards.filter(|card| card.suit() == trump).map(rank).max(),
        };
        value.unwrap_or(0)
    }

    /// `Greater` if the first value wins.
    pub fn compare(self, [first, second]: [u8; 2]) -> Ordering {
        if matches!(self, Self::Lowest(_)) { second.cmp(&first) } else { first.cmp(&second) }
    }
}
