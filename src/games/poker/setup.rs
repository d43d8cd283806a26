//! The two hands, all dealt at the start and shown deal by deal.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::games::cards::{Card, Deck, HAND_SIZE, Hand, codes, read_cards};
use crate::games::draws::Draws;

/// Stored as the player's five cards, the opponent's five, a bar and the player's name.
#[derive(Clone)]
pub struct Setup {
    /// By seat.
    pub(super) hands: [Hand; 2],
    pub(super) player: String,
}

impl Setup {
    pub(super) fn deal(player: String, draws: &mut Draws) -> Result<Self> {
        Self::of(&Deck::shuffled(draws).draw(2 * HAND_SIZE)?, player)
    }

    fn of(cards: &[Card], player: String) -> Result<Self> {
        match cards.as_chunks() {
            (&[own, other], []) => Ok(Self { hands: [own, other], player }),
            _ => Err(damaged()),
        }
    }
}

impl Display for Setup {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}|{}", codes(&self.hands[0]), codes(&self.hands[1]), self.player)
    }
}

impl FromStr for Setup {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (cards, player) = text.split_once('|').ok_or_else(damaged)?;
        Self::of(&read_cards(cards).map_err(|_| damaged())?, player.to_owned())
    }
}

/// Names no card, since the hand may still be open.
fn damaged() -> Error {
    Error::invalid(msg!(poker_deal_is_damaged))
}
