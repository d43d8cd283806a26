//! The first two guesses of the optimal strategy, which take too long to find for each hint.

use super::pegs::{Guess, Pegs};

/// A line for each position: `start` or `GUESS=SINKS,HITS`, the best guess there, and the guesses
/// that it needs in all. The test below generates it.
const TABLE: &str = include_str!("opening.txt");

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mastermind::search::exact;
    use crate::games::mastermind::strategy::split;

    #[test]
    fn the_exact_search_generates_the_opening_table() {
        let mut table = String::new();
        let mut add = |position: &str, secrets: &[Pegs]| {
            let best = exact(secrets);
            table += &format!("{position} {} {}\n", best.guess, best.total);
            best.guess
        };
        let secrets: Vec<Pegs> = Pegs::secrets(false).collect();
        let code = add(START, &secrets);
        for (answer, part) in split(&secrets, code) {
            add(&position(Guess { code, answer }), &part);
        }
        assert!(table.lines().eq(TABLE.lines()), "opening.txt should be:\n{table}");
    }
}
