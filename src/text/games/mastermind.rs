//! Mastermind's board: a row of pegs for each guess, each peg with its letter.

use crossterm::event::KeyCode;
use crossterm::style::{Color, ContentStyle, Stylize};

use super::{Controls, Drawing, Prompt};
use crate::catalogue::Arg;
use crate::games::mastermind::{Colour, Guess, PLACES, Pegs, Record, TRIES, View};
use crate::text::Screen;

impl Drawing for View {
    fn draw(&self, screen: Screen) -> String {
        let secret = match self.secret {
            Some(secret) => row(secret, screen),
            None => screen.dim(&["[?]"; PLACES].join(" ")),
        };
        let repeats = screen.dim(&say!(mastermind_repeats, no_repeats = self.no_repeats));
        let mut lines = vec![say!(mastermind_secret_line, secret, repeats)];
        for (guess, number) in self.guesses.iter().zip(1..) {
            let (pegs, answer) = (row(guess.code, screen), guess.answer.in_words().for_terminal());
            lines.push(format!("{number:>6}  {pegs}  {}  {answer}", marks(guess)));
        }
        let is_won = self.guesses.last().is_some_and(|guess| guess.answer.wins());
        if !is_won && self.tries_left > 0 {
            let key = Colour::ALL.map(|colour| {
                say!(
                    mastermind_colour_key,
                    peg = peg(colour, screen),
                    colour = Arg::variant(colour)
                )
            });
            let tries = say!(mastermind_tries_left, tries = self.tries_left);
            lines.push(format!("\n{}\n{tries}", key.join("  ")));
        }
        lines.join("\n")
    }

    fn prompt(&self) -> Prompt {
        let question = say!(mastermind_prompt, number = self.guesses.len() + 1, most = TRIES);
        Prompt { question, default: None }
    }

    fn controls(&self, _: bool) -> Controls {
        Controls::Pegs
    }

    fn needs_steps_told(&self) -> bool {
        false
    }
}

/// A letter or the right arrow adds a peg, up and down change the last, and the left arrow takes
/// it back. Gives whether the key is one of those.
pub fn edit_guess(letters: &mut String, key: KeyCode) -> bool {
    let all = Colour::ALL.map(Colour::letter);
    let added = match key {
        KeyCode::Char(letter) if all.contains(&letter.to_ascii_uppercase()) => {
            letter.to_ascii_uppercase()
        }
        KeyCode::Right => all[0],
        KeyCode::Up | KeyCode::Down => {
            let step = if key == KeyCode::Down { 1 } else { all.len() - 1 };
            let last = letters.pop().and_then(|last| all.iter().position(|it| *it == last));
            all[last.map_or(0, |place| (place + step) % all.len())]
        }
        KeyCode::Left | KeyCode::Backspace => return letters.pop().is_some(),
        _ => return false,
    };
    letters.extend((letters.len() < PLACES).then_some(added));
    true
}

pub fn draw_guess(letters: &str, screen: Screen) -> String {
    let colour = |letter| Colour::ALL.into_iter().find(|colour| colour.letter() == letter);
    let pegs = letters.chars().filter_map(colour).map(|colour| peg(colour, screen));
    Vec::from_iter(pegs.chain(std::iter::repeat("[ ]".to_owned())).take(PLACES)).join(" ")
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
    let Record { secrets, total_guesses, worst, .. } = *record;
    let mean = Arg::Decimal(total_guesses as f64 / secrets as f64, 3);
    let mut lines = vec![say!(mastermind_record, secrets, total_guesses, mean, worst)];
    for (found, guesses) in record.found_by_guess.iter().zip(1..) {
        lines.push(format!("{guesses:>7}  {:>7}", Arg::from(found).for_terminal()));
    }
    lines.join("\n")
}
