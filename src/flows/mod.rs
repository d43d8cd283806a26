//! Conversations that the commands and the menu share: confirmations, and interactive play.

pub mod account;
pub mod asking;
pub mod board_files;
pub mod booking;
pub mod cash;
pub mod dealing;
pub mod game_options;
pub mod game_screen;
mod game_story;
pub mod handing_over;
pub mod mail;
mod matches;
pub mod members;
pub mod namesakes;
pub mod news;
pub mod outings;
pub mod play;
pub mod resume;
pub mod roster;
pub mod slips;
pub mod swapping;
mod turns;
pub mod upkeep;
pub mod watching;

use crate::error::{Code, Result};
use crate::terminal::{Terminal, report};

/// Takes answers from a pipe too. The end of input is a clean way out: everything is saved.
pub fn until_input_ends(terminal: &Terminal, converse: impl FnOnce() -> Result<()>) -> Result<()> {
    terminal.ask.take_answers_from_a_pipe();
    match converse() {
        Err(error) if error.code == Code::EndOfInput => {
            report::line(&say!(input_ended_all_saved));
            Ok(())
        }
        outcome => outcome,
    }
}
