//! How each game looks in a terminal, and how it asks for a move.

mod poker;

pub mod goose;
pub mod goose_heat;
pub mod mastermind;
pub mod puzzle;

use super::Screen;
use crate::games::{Status, View, with_every_game};

/// Implemented by each game's `View`.
pub trait Drawing {
    /// The position, without a final newline.
    fn draw(&self, screen: Screen) -> String;

    fn prompt(&self) -> Prompt;

    fn prompt_in_a_match(&self) -> Prompt {
        self.prompt()
    }

    /// What interactive play offers when a game ends this way.
    fn again(&self, _status: Status) -> Again {
        Again::No
    }

    /// Whether a terminal plays it with the arrow keys instead of typed lines.
    fn takes_arrow_keys(&self) -> bool {
        false
    }

    /// Whether the drawing leaves out what each move did, so that it must be told.
    fn needs_steps_told(&self) -> bool {
        true
    }
}

pub struct Prompt {
    /// `Guess 3 of 10`.
    pub question: String,
    /// The move that Enter alone plays.
    pub default: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Again {
    No,
    /// Asks whether to play again (y/n).
    Ask,
    /// Deals a new game on Enter.
    OnEnter,
}

macro_rules! draw_every_game {
    ($($module:ident::$game:ident,)*) => {
        impl View {
            pub fn drawing(&self) -> &dyn Drawing {
                match self {
                    $(Self::$game(view) => view,)*
                }
            }
        }
    };
}
with_every_game!(draw_every_game);
