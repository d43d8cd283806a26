//! `circolo solve`: the solvers on their own, with no login and no database.

mod mastermind;
mod poker;
mod puzzle;

use clap::Subcommand;

use crate::error::Result;
use crate::terminal::Terminal;

#[derive(Subcommand)]
#[command(after_help = examples!("circolo solve mastermind RRGB=1,2"))]
pub enum Command {
    Mastermind(mastermind::Command),
    Poker(poker::Command),
    Puzzle(puzzle::Command),
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        match self {
            Self::Mastermind(command) => command.run(terminal),
            Self::Poker(command) => command.run(terminal),
            Self::Puzzle(command) => command.run(terminal),
        }
    }
}
