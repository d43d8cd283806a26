//! The two calls, who makes the first, and what is at stake.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::catalogue::Message;
use crate::error::{Code, Error, Result, quoted};
use crate::games::Seat;
use crate::words::nearest;

pub const CARDS_AFTER_DEAL: [usize; 3] = [2, 4, 5];
pub const SHOWDOWN_CHIPS: i64 = 4;

pub fn cost_of_dying(deals: usize) -> i64 {
    deals as i64
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = PokerCall)]
pub enum Call {
    Go,
    Die,
}

impl Display for Call {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(["go", "die"][*self as usize])
    }
}

impl FromStr for Call {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        match typed.trim().to_lowercase().as_str() {
            "go" | "g" => Ok(Self::Go),
            "die" | "d" => Ok(Self::Die),
            _ => {
                let meant = nearest(typed, ["go", "die"]).map(|name| msg!(did_you_mean, name));
                let hint = Message::sentences(meant.into_iter().chain([msg!(say_go_or_die)]));
                let unreadable = msg!(not_a_poker_move, typed = quoted(typed));
                Err(Error::new(Code::UnreadableMove, unreadable).hint(hint))
            }
        }
    }
}

/// Stored as `first 1` or `first 2`.
pub struct FirstToSpeak(pub(super) Seat);

impl Display for FirstToSpeak {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "first {}", self.0 + 1)
    }
}

impl FromStr for FirstToSpeak {
    type Err = Error;

    fn from_str(stored: &str) -> Result<Self> {
        let seat = ["first 1", "first 2"].iter().position(|known| *known == stored);
        seat.map(Self).ok_or_else(|| Error::invalid(msg!(not_a_game_event, typed = quoted(stored))))
    }
}
