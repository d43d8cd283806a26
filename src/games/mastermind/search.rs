//! Branch and bound for the guess that finds a set of secrets in the fewest guesses in all.
//!
//! Secrets and guesses are numbers here, so that an answer is one look-up in a table.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::pegs::{COLOURS, PLACES, Pegs, ROWS};
use super::symmetry::Symmetries;

/// The answers that a hint may look up. Counting work instead of time gives every machine the
/// same hint.
const MOST_LOOK_UPS: u64 = 14_000_000;
/// What weighing a guess costs besides its look-ups.
const LOOK_UPS_TO_WEIGH: usize = 12;

/// Answers are numbered by their shared colours, then by their sinks. The last is the win.
const ANSWERS: usize = (PLACES + 1) * (PLACES + 2) / 2;
const WIN: usize = ANSWERS - 1;

/// By guess, then by secret.
static ANSWER_TABLE: LazyLock<Vec<[u8; ROWS]>> = LazyLock::new(|| {
    // Whole columns are compared at a time, which the compiler turns into vector instructions.
    let rows: Vec<Pegs> = Pegs::secrets(false).collect();
    let column = |of: &dyn Fn(Pegs) -> u8| std::array::from_fn::<u8, ROWS, _>(|row| of(rows[row]));
    let places: Vec<_> = (0..PLACES).map(|place| column(&|row| row.0[place] as u8)).collect();
    let counts: Vec<_> = (0..COLOURS).map(|colour| column(&|row| row.counts()[colour])).collect();
    let answers_to = |guess: usize| {
        let mut answers = [0; ROWS];
        for count in &counts {
            answers.iter_mut().zip(count).for_each(|(sum, n)| *sum += count[guess].min(*n));
        }
        answers.iter_mut().for_each(|shared| *shared = *shared * (*shared + 1) / 2);
        for place in &places {
            answers.iter_mut().zip(place).for_each(|(sum, c)| *sum += u8::from(place[guess] == *c));
        }
        answers
    };
    (0..ROWS).map(answers_to).collect()
});

/// Hundredths of a guess that a set of each size tends to need. It only orders the search.
static LIKELY_TOTALS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let each = |size: usize| if size < 2 { 100.0 } else { 118.0 + 30.0 * (size as f64).log2() };
    (0..=ROWS).map(|size| (size as f64 * each(size)).round() as u32).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub guess: Pegs,
    /// The guesses needed over all the secrets, this one included.
    pub total: u32,
}

/// The optimum, however long it takes. `secrets` is not empty.
#[cfg(test)]
pub fn exact(secrets: &[Pegs]) -> Best {
    Search::new(ROWS, u64::MAX).run(secrets, &Symmetries::of(secrets))
}

/// Tries ever more guesses at each turn, until it has the optimum or its work is spent.
pub fn bounded(secrets: &[Pegs]) -> Best {
    let symmetries = Symmetries::of(secrets);
    let mut search = Search::new(1, u64::MAX);
    let mut best = search.run(secrets, &symmetries);
    for breadth in [3, 8, 24, ROWS] {
        if !search.left_guesses_untried {
            break;
        }
        search = Search { look_ups: search.look_ups, ..Search::new(breadth, MOST_LOOK_UPS) };
        let found = search.run(secrets, &symmetries);
        if found.total < best.total {
            best = found;
        }
        if search.is_spent() {
            break;
        }
    }
    best
}

/// The guess with the most different answers, which wins most often when one more is left.
pub fn most_telling(secrets: &[Pegs]) -> Pegs {
    let secrets = numbers(secrets);
    let merit = |guess: &u16| {
        let sizes = part_sizes(*guess, &secrets);
        (count_parts(&sizes), sizes[WIN])
    };
    Pegs::numbered((0..ROWS as u16).rev().max_by_key(merit).unwrap_or_default().into())
}

fn numbers(secrets: &[Pegs]) -> Vec<u16> {
    secrets.iter().map(|secret| secret.number() as u16).collect()
}

fn part_sizes(guess: u16, secrets: &[u16]) -> [u16; ANSWERS] {
    let answers = &ANSWER_TABLE[usize::from(guess)];
    let mut sizes = [0; ANSWERS];
    for secret in secrets {
        sizes[usize::from(answers[usize::from(*secret)])] += 1;
    }
    sizes
}

fn count_parts(sizes: &[u16]) -> u16 {
    sizes.iter().map(|size| u16::from(*size > 0)).sum()
}

/// No strategy does better on `size` secrets if a miss has at most `branches` answers: one secret
/// falls to the first guess, `branches` to the second, and their square to the third.
fn floor_by_size(size: u16, branches: u16) -> u16 {
    let after_two = size.saturating_sub(1 + branches);
    size + size.saturating_sub(1) + after_two + after_two.saturating_sub(branches * branches)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Weighed {
    likely_total: u32,
    floor: u32,
    guess: u16,
}

#[derive(Clone, Copy)]
struct Known {
    floor: u32,
    /// A guess that reaches the floor, once one is found.
    guess: Option<u16>,
}

struct Search {
    /// How many guesses are tried at each turn.
    breadth: usize,
    most_look_ups: u64,
    look_ups: u64,
    left_guesses_untried: bool,
    known: HashMap<Vec<u16>, Known>,
}

impl Search {
    fn new(breadth: usize, most_look_ups: u64) -> Self {
        let known = HashMap::new();
        Self { breadth, most_look_ups, look_ups: 0, left_guesses_untried: false, known }
    }

    fn is_spent(&self) -> bool {
        self.look_ups > self.most_look_ups
    }

    /// A search that is spent before it has followed any guess to the end gives `u32::MAX`.
    fn run(&mut self, secrets: &[Pegs], symmetries: &Symmetries) -> Best {
        let found = self.solve(&numbers(secrets), symmetries, u32::MAX);
        Best { guess: Pegs::numbered(found.guess.unwrap_or_default().into()), total: found.floor }
    }

    /// The least total if it is below `to_beat`, or else a floor of at least `to_beat`.
    fn solve(&mut self, secrets: &[u16], symmetries: &Symmetries, to_beat: u32) -> Known {
        let known = self.bound(secrets, symmetries);
        if known.guess.is_some() || known.floor >= to_beat {
            return known;
        }
        let mut guesses = self.weigh(secrets, symmetries);
        guesses.retain(|weighed| weighed.floor < to_beat);
        guesses.sort_unstable();

        let mut best = Known { floor: to_beat, guess: None };
        let mut tried = HashSet::new();
        for Weighed { guess, floor, .. } in guesses {
            if floor >= best.floor {
                continue;
            }
            if tried.len() == self.breadth || self.is_spent() {
                self.left_guesses_untried = true;
                break;
            }
            let answers = &ANSWER_TABLE[usize::from(guess)];
            let answers: Vec<u8> = secrets.iter().map(|s| answers[usize::from(*s)]).collect();
            if tried.insert(answers.clone()) {
                let total = self.follow(secrets, &answers, &symmetries.after(guess), best.floor);
                if total < best.floor {
                    best = Known { floor: total, guess: Some(guess) };
                }
            }
        }
        self.known.insert(secrets.to_vec(), best);
        best
    }

    /// The total after a guess with these answers, exact only if it is below `to_beat`.
    fn follow(&mut self, secrets: &[u16], answers: &[u8], after: &Symmetries, to_beat: u32) -> u32 {
        let mut parts = vec![Vec::new(); ANSWERS];
        for (secret, answer) in secrets.iter().zip(answers) {
            parts[usize::from(*answer)].push(*secret);
        }
        parts.truncate(WIN);
        parts.retain(|part| !part.is_empty());
        parts.sort_by_key(|part| std::cmp::Reverse(part.len()));

        let mut floors: Vec<u32> =
            parts.iter().map(|part| floor_by_size(part.len() as u16, WIN as u16).into()).collect();
        let mut total = secrets.len() as u32 + floors.iter().sum::<u32>();
        // Cheap bounds on every part first: most guesses are ruled out before any part is solved.
        for solving in [false, true] {
            for (part, floor) in parts.iter().zip(&mut floors) {
                if total >= to_beat {
                    return total;
                }
                let others = total - *floor;
                let known = if solving {
                    self.solve(part, after, to_beat - others)
                } else {
                    self.bound(part, after)
                };
                *floor = known.floor;
                total = others + known.floor;
            }
        }
        total
    }

    /// What is known without looking past the next guess.
    fn bound(&mut self, secrets: &[u16], symmetries: &Symmetries) -> Known {
        let size = secrets.len();
        if size <= ANSWERS {
            // A secret that tells all the others apart cannot be beaten, and one that leaves a
            // single pair is as good as the best guess that cannot itself win.
            self.look_ups += (size * (size + LOOK_UPS_TO_WEIGH)) as u64;
            let parts_of = |guess: &u16| (count_parts(&part_sizes(*guess, secrets)).into(), *guess);
            let most: Option<(usize, u16)> = secrets.iter().rev().map(parts_of).max_by_key(|p| p.0);
            if let Some((parts, guess)) = most.filter(|(parts, _)| parts + 1 >= size) {
                return Known { floor: (3 * size - 1 - parts) as u32, guess: Some(guess) };
            }
        }
        if let Some(known) = self.known.get(secrets) {
            return *known;
        }
        let floors = self.weigh(secrets, symmetries).into_iter().map(|weighed| weighed.floor);
        let known = Known { floor: floors.min().unwrap_or_default(), guess: None };
        self.known.insert(secrets.to_vec(), known);
        known
    }

    /// Every different guess that tells something.
    fn weigh(&mut self, secrets: &[u16], symmetries: &Symmetries) -> Vec<Weighed> {
        let guesses = symmetries.distinct_guesses();
        self.look_ups += (guesses.len() * (secrets.len() + LOOK_UPS_TO_WEIGH)) as u64;
        let splits: Vec<_> = guesses.iter().map(|guess| part_sizes(*guess, secrets)).collect();
        // No guess splits a part into more pieces than it splits the whole.
        let branches = splits.iter().map(|sizes| count_parts(&sizes[..WIN])).max().unwrap_or(0);
        let likely_totals = LIKELY_TOTALS.as_slice();
        let weighed = |(guess, sizes): (u16, &[u16; ANSWERS])| {
            let misses = &sizes[..WIN];
            let floor: u16 = misses.iter().map(|size| floor_by_size(*size, branches)).sum();
            Weighed {
                likely_total: misses.iter().map(|size| likely_totals[usize::from(*size)]).sum(),
                floor: secrets.len() as u32 + u32::from(floor),
                guess,
            }
        };
        let tells = |(_, sizes): &(u16, &[u16; ANSWERS])| count_parts(*sizes) > 1;
        guesses.into_iter().zip(&splits).filter(tells).map(weighed).collect()
    }
}
