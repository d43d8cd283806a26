//! Mastermind's board: a row of pegs for each guess, each peg with its letter.

use crossterm::style::{Color, ContentStyle, Stylize};

use super::{Drawing, Prompt};
use crate::games::mastermind::{Colour, Guess, PLACES, Pegs, Record, TRIES, View};
use crate::text::Screen;
use crate::words::{counted, grouped};

impl Drawing for View {
    fn draw(&self, screen: Screen) -> String {
        let secret = match self.secret {
            Some(secret) => row(secret, screen),
            None => screen.dim(&["[?]"; PLACES].join(" ")),
        };
        let repeats = if self.no_repeats { "no colour repeats" } else { "colours may repeat" };
        let mut lines = vec![format!("Secret  {secret}  {}", screen.dim(repeats))];
        for (guess, number) in self.guesses.iter().zip(1..) {
            let pegs = row(guess.code, screen);
            lines.push(format!("{number:>6}  {pegs}  {}  {}", marks(guess), guess.answer));
        }
        let is_won = self.guesses.last().is_some_and(|guess| guess.answer.wins());
        if !is_won && self.tries_left > 0 {
            let key =
                Colour::ALL.map(|colour| format!("{} {}", peg(colour, screen), colour.name()));
            lines.push(format!("\n{}\n{} left.", key.join("  "), counted(self.tries_left, "try")));
        }
        lines.join("\n")
    }

    fn prompt(&self) -> Prompt {
        Prompt { question: format!("Guess {} of {TRIES}", self.guesses.len() + 1), default: None }
    }

    fn needs_steps_told(&self) -> bool {
        false
    }
}

fn row(pegs: Pegs, screen: Screen) -> String {
    pegs.0.map(|colour| peg(colour, screen)).join(" ")
}

fn peg(colour: Colour, screen: Screen) -> String {
    if !screen.colour {
        return format!("[{}]", colour.letter());
    }
    // From the fixed part of the 256-colour palette, so that no theme hides a letter.
    let (black, white) = (16, 231);
    let (background, ink) = match colour {
        Colour::Red => (160, white),
        Colour::Green => (40, black),
        Colour::Blue => (26, white),
        Colour::Yellow => (226, black),
        Colour::Cyan => (51, black),
        Colour::Magenta => (163, white),
    };
    let style = ContentStyle::new().with(Color::AnsiValue(ink)).on(Color::AnsiValue(background));
    screen.styled(&format!(" {} ", colour.letter()), style.bold())
}

/// A full mark for each sink and a hollow one for each hit.
fn marks(guess: &Guess) -> String {
    let marks = "●".repeat(guess.answer.sinks.into()) + &"○".repeat(guess.answer.hits.into());
    format!("{marks:·<PLACES$}")
}

pub fn record(record: &Record) -> String {
    let mut lines = vec![format!(
        "{} take {} in all: {:.3} on average, and {} at worst.\n\nGuesses  Secrets",
        counted(record.secrets, "secret"),
        counted(record.total_guesses, "guess"),
        record.total_guesses as f64 / record.secrets as f64,
        record.worst
    )];
    let counts = record.found_by_guess.iter().zip(1..);
    lines.extend(counts.map(|(found, guesses)| format!("{guesses:>7}  {:>7}", grouped(found))));
    lines.join("\n")
}
