//! One card, and its names.

use std::fmt::{self, Display};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    English,
    Italian,
}

impl Naming {
    pub const ALL: [Self; 2] = [Self::English, Self::Italian];

    /// The word between a rank and a suit.
    pub fn of(self) -> &'static str {
        ["of", "di"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Suit {
    Hearts,
    Diamonds,
    Clubs,
    Spades,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Hearts, Self::Diamonds, Self::Clubs, Self::Spades];

    pub fn code(self) -> &'static str {
        ["H", "D", "C", "S"][self as usize]
    }

    pub fn symbol(self) -> &'static str {
        ["♥", "♦", "♣", "♠"][self as usize]
    }

    pub fn name(self, naming: Naming) -> &'static str {
        let names = match naming {
            Naming::English => ["hearts", "diamonds", "clubs", "spades"],
            Naming::Italian => ["cuori", "denari", "fiori", "picche"],
        };
        names[self as usize]
    }

    pub fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }
}

/// Ordered with the ace lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Ace,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Rank {
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    pub fn code(self) -> &'static str {
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][self as usize]
    }

    pub fn name(self, naming: Naming) -> &'static str {
        const ENGLISH: [&str; 13] = [
            "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
            "queen", "king",
        ];
        const ITALIAN: [&str; 13] = [
            "asso", "due", "tre", "quattro", "cinque", "sei", "sette", "otto", "nove", "dieci",
            "fante", "donna", "re",
        ];
        match naming {
            Naming::English => ENGLISH[self as usize],
            Naming::Italian => ITALIAN[self as usize],
        }
    }

    /// 1 for the ace, up to 13 for the king.
    pub fn ace_low(self) -> u8 {
        self as u8 + 1
    }

    /// 2 for the two, up to 14 for the ace.
    pub fn ace_high(self) -> u8 {
        if self == Self::Ace { 14 } else { self.ace_low() }
    }
}

/// Ordered by rank, then suit. It prints and serialises as its code: `10H`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ToSchema)]
#[schema(value_type = String, example = "10H")]
pub struct Card(u8);

impl Card {
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(rank as u8 * 4 + suit as u8)
    }

    /// Every card, in sorted order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..super::DECK_SIZE as u8).map(Self)
    }

    /// Its place in sorted order, from 0: four times its rank, plus its suit.
    pub fn number(self) -> u8 {
        self.0
    }

    pub fn rank(self) -> Rank {
        Rank::ALL[usize::from(self.0 / 4)]
    }

    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 % 4)]
    }

    /// `ten of hearts`, or `dieci di cuori`.
    pub fn name(self, naming: Naming) -> String {
        format!("{} {} {}", self.rank().name(naming), naming.of(), self.suit().name(naming))
    }
}

impl Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.rank().code())?;
        formatter.write_str(self.suit().code())
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        let is_meant =
            |card: &Self| code.strip_prefix(card.rank().code()) == Some(card.suit().code());
        let unknown = || de::Error::invalid_value(de::Unexpected::Str(&code), &"Card");
        Self::all().find(is_meant).ok_or_else(unknown)
    }
}
