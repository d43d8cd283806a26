//! All that decides a tournament's rounds, and the figures that tie a seed to its deals for good.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::{Error, Result, quoted};
use crate::games::cards::{Contest, DECK_SIZE, HAND_SIZE};
use crate::games::draws::Seed;
use crate::words::choose;

pub const MOST_ROUNDS: u64 = 1_000_000_000_000;

/// The cards dealt in a round.
pub(super) const PLACES: usize = 2 * HAND_SIZE;
/// Each block has generators of its own, so that any thread may play it.
pub(super) const ROUNDS_PER_BLOCK: u64 = 1 << 16;
pub(super) const GENERATORS: usize = 4;
pub(super) const DEALS_PER_BATCH: usize = 32;
/// Word `n` picks the cards of places `n` and `9 - n`, a pairing that wastes few of its values.
pub(super) const WORDS_PER_DEAL: usize = PLACES / 2;

/// How many cards the deck still holds at the two places that a word serves.
pub(super) const fn choices_of(word: usize) -> [u16; 2] {
    [(DECK_SIZE - word) as u16, (DECK_SIZE - (PLACES - 1 - word)) as u16]
}

/// How many of a word's 65,536 values must be refused for all picks to be equally likely.
pub(super) const fn surplus_of(word: usize) -> u16 {
    let [early, late] = choices_of(word);
    ((1 << 16) % (early * late) as u32) as u16
}

#[derive(Clone)]
pub struct Plan {
    pub contest: Contest,
    pub dealing: Dealing,
    pub rounds: Rounds,
    pub seed: Seed,
}

impl Plan {
    pub(super) fn blocks(&self) -> u64 {
        self.rounds.get().div_ceil(ROUNDS_PER_BLOCK)
    }

    pub(super) fn rounds_in(&self, block: u64) -> u64 {
        ROUNDS_PER_BLOCK.min(self.rounds.get() - block * ROUNDS_PER_BLOCK)
    }

    /// The states of a block's xoshiro256++ generators.
    pub(super) fn generator_keys(&self, block: u64) -> [[u8; 32]; GENERATORS] {
        std::array::from_fn(|generator| self.seed.key(&format!("tournament {block} {generator}")))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Dealing {
    /// Five cards to one player, then five to the other.
    Block,
    Alternate,
}

impl Dealing {
    pub const ALL: [Self; 2] = [Self::Block, Self::Alternate];

    pub fn as_str(self) -> &'static str {
        ["block", "alternate"][self as usize]
    }

    /// The places in the deck of each player's cards.
    pub(super) fn places(self) -> [[usize; HAND_SIZE]; 2] {
        match self {
            Self::Block => [[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]],
            Self::Alternate => [[0, 2, 4, 6, 8], [1, 3, 5, 7, 9]],
        }
    }
}

impl FromStr for Dealing {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        choose(typed, &Self::ALL.map(|dealing| (dealing.as_str(), dealing)), |typed| {
            msg!(no_such_dealing, typed)
        })
    }
}

/// 1 to `MOST_ROUNDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rounds(u64);

impl Rounds {
    pub fn new(count: u64) -> Result<Self> {
        let message = || msg!(tournament_rounds_rule, most = MOST_ROUNDS);
        match count {
            0 => Err(Error::invalid(message()).hint(msg!(tournament_play_one_round))),
            1..=MOST_ROUNDS => Ok(Self(count)),
            _ => Err(Error::over_limit(message()).hint(msg!(tournament_play_fewer))),
        }
    }

    pub fn get(self) -> u64 {
        self.0
    }
}

/// Reads `1000000`, `1,000,000` or `1_000_000`.
impl FromStr for Rounds {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let groups: Vec<&str> = typed.trim().split([',', '_']).collect();
        let digits = groups.concat();
        // "1,5" is a fraction in much of the world, and must not be read as 15.
        let in_thousands = groups[1..].iter().all(|group| group.len() == 3);
        if groups[0].is_empty() || !in_thousands || !digits.bytes().all(|it| it.is_ascii_digit()) {
            return Err(Error::invalid(msg!(tournament_not_rounds, typed = quoted(typed)))
                .hint(msg!(tournament_give_rounds, most = MOST_ROUNDS)));
        }
        Self::new(digits.parse().unwrap_or(u64::MAX))
    }
}
