//! Mastermind: find four hidden pegs in ten guesses.

mod opening;
mod pegs;
mod search;
mod strategy;
mod symmetry;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use pegs::{Answer, Colour, Guess, PLACES, Pegs};
pub use strategy::{Advice, Record, advise, play_every_secret};

use super::draws::Draws;
use super::standings::{Figure, Table};
use super::{Deal, Game, NoChance, OptionSpec, Options, Seat, Status, Supplies, Told, Watcher};
use crate::catalogue::Message;
use crate::error::{Code, Error, Result, quoted};

pub type LastMove = Guess;

pub const TRIES: usize = 10;

const SECRET: &str = "secret";
const NO_REPEATS: &str = "no-repeats";
const SHOW_SECRET: &str = "show-secret";

pub struct Mastermind {
    setup: Setup,
    guesses: Vec<Guess>,
}

/// Stored as the secret, then the switches that are on: `RGBY no-repeats`.
#[derive(Clone, Copy)]
pub struct Setup {
    secret: Pegs,
    no_repeats: bool,
    show_secret: bool,
}

impl Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.secret)?;
        [(self.no_repeats, NO_REPEATS), (self.show_secret, SHOW_SECRET)]
            .iter()
            .filter(|(on, _)| *on)
            .try_for_each(|(_, name)| write!(f, " {name}"))
    }
}

impl FromStr for Setup {
    type Err = Error;

    fn from_str(stored: &str) -> Result<Self> {
        let mut words = stored.split(' ');
        let secret = words.next().unwrap_or_default().parse()?;
        let mut setup = Self { secret, no_repeats: false, show_secret: false };
        for word in words {
            match word {
                NO_REPEATS => setup.no_repeats = true,
                SHOW_SECRET => setup.show_secret = true,
                _ => {
                    return Err(Error::invalid(msg!(
                        mastermind_not_an_option,
                        typed = quoted(word)
                    )));
                }
            }
        }
        Ok(setup)
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = MastermindState)]
pub struct View {
    pub guesses: Vec<Guess>,
    pub tries_left: usize,
    /// Hidden until the game is over, unless it was shown from the start.
    #[schema(required)]
    pub secret: Option<Pegs>,
    pub no_repeats: bool,
}

impl Game for Mastermind {
    const NAME: &'static str = "mastermind";
    const TITLE: Message = msg!(mastermind_title);
    const RULES: Message = msg!(mastermind_rules);
    const OPTIONS: &'static [OptionSpec] = &[
        OptionSpec {
            name: SECRET,
            value: Some("CODE"),
            help: msg!(mastermind_help_secret),
            question: None,
        },
        OptionSpec {
            name: NO_REPEATS,
            value: None,
            help: msg!(mastermind_help_no_repeats),
            question: Some(msg!(mastermind_ask_no_repeats)),
        },
        OptionSpec {
            name: SHOW_SECRET,
            value: None,
            help: msg!(mastermind_help_show_secret),
            question: Some(msg!(mastermind_ask_show_secret)),
        },
    ];
    const TABLE: Table = Table {
        score: Figure::Points,
        games: Figure::Games,
        columns: &[Figure::Wins, Figure::MeanTries],
    };
    const HAS_DAILY_DEAL: bool = true;

    type Setup = Setup;
    type Move = Pegs;
    type Chance = NoChance;
    type View = View;
    type Step = Guess;
    type Hint = Advice;

    fn deal(options: &Options, _: &dyn Supplies, draws: &mut Draws) -> Result<Deal<Setup>> {
        let no_repeats = options.contains_key(NO_REPEATS);
        let secret = match options.get(SECRET) {
            Some(typed) => {
                typed.parse().map_err(|error| Error { code: Code::InvalidInput, ..error })?
            }
            None => draw_secret(no_repeats, draws),
        };
        let setup = Setup { secret, no_repeats, show_secret: options.contains_key(SHOW_SECRET) };
        Ok(Deal { setup, practice: !options.is_empty() })
    }

    fn deal_like(earlier: &Setup, _: &dyn Supplies, draws: &mut Draws) -> Result<Setup> {
        Ok(Setup { secret: draw_secret(earlier.no_repeats, draws), ..*earlier })
    }

    fn start(setup: &Setup) -> Result<Self> {
        if setup.no_repeats && setup.secret.repeats_a_colour() {
            return Err(
                Error::invalid(msg!(secret_repeats_a_colour)).hint(msg!(choose_different_colours))
            );
        }
        Ok(Self { setup: *setup, guesses: Vec::new() })
    }

    fn legal_moves(&self) -> Option<Vec<Pegs>> {
        None
    }

    fn play(&mut self, code: &Pegs) -> Result<()> {
        self.guesses.push(Guess::against(self.setup.secret, *code));
        Ok(())
    }

    fn status(&self, _: Seat) -> Status {
        if self.guesses.last().is_some_and(|guess| guess.answer.wins()) {
            Status::Won
        } else if self.guesses.len() >= TRIES {
            Status::Lost
        } else {
            Status::Open
        }
    }

    fn score(&self, _: Seat) -> i64 {
        if self.status(0) == Status::Won { self.tries_left() as i64 + 1 } else { 0 }
    }

    fn view(&self, _: Watcher, over: bool) -> View {
        View {
            guesses: self.guesses.clone(),
            tries_left: self.tries_left(),
            secret: (over || self.setup.show_secret).then_some(self.setup.secret),
            no_repeats: self.setup.no_repeats,
        }
    }

    fn last_step(&self, _: Watcher) -> Guess {
        *self.guesses.last().expect("a step is asked for only after a move")
    }

    fn tell_last_step(&self, watcher: Watcher) -> Told {
        let Guess { code, answer } = self.last_step(watcher);
        msg!(mastermind_guess_told, code = code.to_string(), answer = answer.in_words()).into()
    }

    fn hint(&self) -> Result<Advice> {
        advise(&self.guesses, self.setup.no_repeats)
    }

    fn tell_hint(&self, advice: &Advice) -> Message {
        advice.in_words()
    }
}

fn draw_secret(no_repeats: bool, draws: &mut Draws) -> Pegs {
    let secrets: Vec<Pegs> = Pegs::secrets(no_repeats).collect();
    secrets[draws.below(secrets.len())]
}

impl Mastermind {
    fn tries_left(&self) -> usize {
        TRIES.saturating_sub(self.guesses.len())
    }
}
