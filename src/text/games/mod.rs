//! How each game looks in a terminal, and how it asks for a move.

mod poker;

pub mod goose;
pub mod goose_heat;
pub mod mastermind;
pub mod puzzle;

use crossterm::event::KeyCode;

use super::Screen;
use crate::games::{Status, View, with_every_game};

/// Implemented by each game's `View`.
pub trait Drawing {
    /// The position, without a final newline.
    fn draw(&self, screen: Screen) -> String;

    /// For the full screen, which gives the size that is left for it.
    fn draw_on_screen(&self, screen: Screen) -> String {
        self.draw(screen)
    }

    fn prompt(&self) -> Prompt;

    fn prompt_in_a_match(&self) -> Prompt {
        self.prompt()
    }

    /// What interactive play offers when a game ends this way.
    fn again(&self, _status: Status) -> Again {
        Again::No
    }

    /// How the full screen takes a move.
    fn controls(&self, is_a_match: bool) -> Controls;

    /// What the full screen asks, unless its keys say it all.
    fn call(&self) -> Option<String> {
        Some(self.prompt_in_a_match().question)
    }

    /// Whether the drawing leaves out what each move did, so that it must be told.
    fn needs_steps_told(&self) -> bool {
        true
    }
}

pub enum Controls {
    /// Each key with the move that it plays, and the words for them in the last row.
    Keys { moves: &'static [(KeyCode, &'static str)], words: Vec<String> },
    /// Pegs are set one by one, and Enter plays them.
    Pegs,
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
