//! Renaming colours and reordering places changes no answer, so the search tries only one of the
//! guesses that such a change turns into each other.

use std::array;

use super::pegs::{COLOURS, Colour, PLACES, Pegs, ROWS};

#[derive(Clone, Copy)]
struct Symmetry {
    places: [u8; PLACES],
    colours: [u8; COLOURS],
}

impl Symmetry {
    fn apply(self, pegs: Pegs) -> usize {
        let recoloured = |colour: Colour| usize::from(self.colours[colour as usize]);
        self.places
            .iter()
            .fold(0, |number, place| number * COLOURS + recoloured(pegs.0[usize::from(*place)]))
    }
}

/// A group of symmetries that each map a set of secrets onto itself.
pub struct Symmetries(Vec<Symmetry>);

impl Symmetries {
    pub fn of(secrets: &[Pegs]) -> Self {
        let mut present = [false; ROWS];
        for secret in secrets {
            present[secret.number()] = true;
        }
        let (places, colours) = (permutations(), permutations());
        let all = places
            .iter()
            .flat_map(|&places| colours.iter().map(move |&colours| Symmetry { places, colours }));
        let keeps_all =
            |symmetry: &Symmetry| secrets.iter().all(|secret| present[symmetry.apply(*secret)]);
        // Every symmetry is a reordering and a renaming, so before the first guess those alone
        // show that all of them hold.
        let mut simple = all.clone().filter(|s| s.places == places[0] || s.colours == colours[0]);
        let all_hold = simple.all(|symmetry| keeps_all(&symmetry));
        Self(all.filter(|symmetry| all_hold || keeps_all(symmetry)).collect())
    }

    /// Those that still hold after `guess`, whatever its answer.
    pub fn after(&self, guess: u16) -> Self {
        let pegs = Pegs::numbered(guess.into());
        Self(self.0.iter().copied().filter(|one| one.apply(pegs) == pegs.number()).collect())
    }

    /// One guess of each kind, by number.
    pub fn distinct_guesses(&self) -> Vec<u16> {
        let mut guesses: Vec<u16> = (0..ROWS as u16).collect();
        if self.0.len() > 1 {
            let mut covered = [false; ROWS];
            guesses.retain(|&guess| {
                let is_new = !covered[usize::from(guess)];
                if is_new {
                    let pegs = Pegs::numbered(guess.into());
                    self.0.iter().for_each(|symmetry| covered[symmetry.apply(pegs)] = true);
                }
                is_new
            });
        }
        guesses
    }
}

fn permutations<const N: usize>() -> Vec<[u8; N]> {
    let mut all = vec![array::from_fn(|place| place as u8)];
    for last in 1..N {
        for known in 0..all.len() {
            for other in 0..last {
                let mut next: [u8; N] = all[known];
                next.swap(other, last);
                all.push(next);
            }
        }
    }
    all
}
