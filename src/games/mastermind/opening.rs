//! The first two guesses of the optimal strategy, which take too long to find for each hint.

use std::fmt::Write;

use super::pegs::{Guess, Pegs};
use super::search;
use super::strategy::split;

/// What `generate` gives: a line for each position, as `GUESS=SINKS,HITS` or `start`, then the
/// best guess there and the guesses that it needs in all.
pub const TABLE: &str = include_str!("opening.txt");

const START: &str = "start";

fn position(guess: Guess) -> String {
    format!("{}={},{}", guess.code, guess.answer.sinks, guess.answer.hits)
}

pub fn look_up(guesses: &[Guess]) -> Option<Pegs> {
    let wanted = match guesses {
        [] => START.to_owned(),
        [first] => position(*first),
        _ => return None,
    };
    let line = TABLE.lines().find_map(|line| line.strip_prefix(&wanted))?;
    line.split_whitespace().next()?.parse().ok()
}

/// Works the table out afresh by exact search.
pub fn generate() -> String {
    let mut table = String::new();
    let mut add = |position: &str, secrets: &[Pegs]| {
        let best = search::exact(secrets);
        let _ = writeln!(table, "{position} {} {}", best.guess, best.total);
        best.guess
    };
    let secrets: Vec<Pegs> = Pegs::secrets(false).collect();
    let code = add(START, &secrets);
    for (answer, part) in split(&secrets, code) {
        add(&position(Guess { code, answer }), &part);
    }
    table
}
