use clap::Args;

use crate::error::{Error, Result};
use crate::games::mastermind::{Guess, TRIES, advise, play_every_secret};
use crate::terminal::Terminal;
use crate::text::games::mastermind::record;

#[derive(Args)]
#[command(after_help = examples!(
    "circolo solve mastermind",
    "circolo solve mastermind RRGB=1,2 RYRC=2,0",
    "circolo solve mastermind --all",
))]
pub struct Command {
    #[arg(value_name = "GUESS=SINKS,HITS")]
    guesses: Vec<String>,
    #[arg(long, conflicts_with = "guesses")]
    all: bool,
    #[arg(long)]
    no_repeats: bool,
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        if self.all {
            let played = play_every_secret(self.no_repeats);
            return terminal.out.one(&played, |_| record(&played));
        }
        if self.guesses.len() > TRIES {
            return Err(Error::over_limit(msg!(solve_too_many_guesses, most = TRIES))
                .hint(msg!(solve_one_game)));
        }
        let guesses: Vec<Guess> =
            self.guesses.iter().map(|typed| typed.parse()).collect::<Result<_>>()?;
        let advice = advise(&guesses, self.no_repeats)?;
        terminal.out.one(&advice, |_| advice.in_words().for_terminal())
    }
}
