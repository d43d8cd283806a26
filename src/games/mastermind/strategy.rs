//! The next guess to play, and how the whole strategy fares.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::pegs::{Answer, Guess, Pegs};
use super::{TRIES, opening, search};
use crate::catalogue::Message;
use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = MastermindHint)]
pub struct Advice {
    pub guess: Pegs,
    /// How many secrets fit the answers so far.
    pub candidates: usize,
}

impl Advice {
    pub fn in_words(self) -> Message {
        msg!(mastermind_advice, guess = self.guess.to_string(), candidates = self.candidates)
    }
}

/// The best guess after these. Fails if no secret fits them all.
pub fn advise(guesses: &[Guess], no_repeats: bool) -> Result<Advice> {
    let mut secrets: Vec<Pegs> = Pegs::secrets(no_repeats).collect();
    for (earlier, guess) in guesses.iter().enumerate() {
        secrets.retain(|secret| guess.fits(*secret));
        if secrets.is_empty() {
            return Err(contradiction(*guess, earlier, no_repeats));
        }
    }
    Ok(Advice { guess: choose(guesses, &secrets, no_repeats), candidates: secrets.len() })
}

fn contradiction(guess: Guess, earlier: usize, no_repeats: bool) -> Error {
    let (code, answer) = (guess.code.to_string(), guess.answer.in_words());
    Error::invalid(match earlier {
        0 => msg!(no_secret_answers, code, answer, no_repeats),
        _ => msg!(answers_contradict, code, answer, no_repeats, number = earlier + 1),
    })
    .hint(msg!(check_sinks_and_hits))
}

fn choose(guesses: &[Guess], secrets: &[Pegs], no_repeats: bool) -> Pegs {
    if !no_repeats && let Some(guess) = opening::look_up(guesses) {
        return guess;
    }
    // At the very end, the chance of winning at all matters more than the mean number of guesses.
    match (secrets, TRIES.checked_sub(guesses.len())) {
        ([first] | [first, _], _) | ([first, ..], Some(1)) => *first,
        (_, Some(2)) => search::most_telling(secrets),
        _ => search::bounded(secrets).guess,
    }
}

/// The secrets that `code` misses, by the answer that they give it.
pub(super) fn split(secrets: &[Pegs], code: Pegs) -> BTreeMap<Answer, Vec<Pegs>> {
    let mut parts: BTreeMap<Answer, Vec<Pegs>> = BTreeMap::new();
    for secret in secrets.iter().filter(|secret| **secret != code) {
        parts.entry(secret.answer(code)).or_default().push(*secret);
    }
    parts
}

/// How the hints fare against every secret.
#[derive(Debug, Serialize)]
pub struct Record {
    pub secrets: usize,
    pub total_guesses: usize,
    pub worst: usize,
    /// How many secrets fall to the first guess, to the second, and so on.
    pub found_by_guess: Vec<usize>,
}

pub fn play_every_secret(no_repeats: bool) -> Record {
    let mut found_by_guess = Vec::new();
    let mut positions = vec![(Vec::new(), Pegs::secrets(no_repeats).collect::<Vec<_>>())];
    while !positions.is_empty() {
        let mut found = 0;
        for (guesses, secrets) in std::mem::take(&mut positions) {
            let code = choose(&guesses, &secrets, no_repeats);
            found += usize::from(secrets.contains(&code));
            for (answer, part) in split(&secrets, code) {
                positions.push(([guesses.as_slice(), &[Guess { code, answer }]].concat(), part));
            }
        }
        found_by_guess.push(found);
    }
    Record {
        secrets: found_by_guess.iter().sum(),
        total_guesses: found_by_guess.iter().zip(1..).map(|(found, tries)| found * tries).sum(),
        worst: found_by_guess.len(),
        found_by_guess,
    }
}
