//! The time of a Mastermind hint, beside Knuth's minimax choice in the same positions.
//!
//! Run with `cargo bench --bench mastermind`. The positions are every kind of first guess with
//! every answer, and seeded games of careless guesses, with and without repeats.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use circolo::internals::mastermind::{Guess, Pegs, advise, play_every_secret};
use circolo::internals::{Result, Seed};

const MOST_MILLISECONDS: f64 = 100.0;
const RANDOM_GAMES: usize = 100;
/// Each position keeps its best time, so that other work on the machine does not count.
const REPEATS: usize = 3;

fn main() -> Result<ExitCode> {
    let first = ["RRRR=3,0".parse()?];
    let start_up = milliseconds(|| advise(&first, false)) - best_time(|| advise(&first, false));

    let mut target_met = true;
    println!(
        "Milliseconds a hint, start-up ({start_up:.1}) included (target: {MOST_MILLISECONDS})"
    );
    println!(
        "{:<12}{:>10}{:>8}{:>8}{:>14}{:>8}",
        "", "positions", "mean", "worst", "Knuth, worst", "ratio"
    );
    for (name, no_repeats) in [("repeats", false), ("no repeats", true)] {
        let positions = positions(no_repeats)?;
        let times: Vec<f64> =
            positions.iter().map(|p| start_up + best_time(|| advise(p, no_repeats))).collect();
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        let worst = times.into_iter().fold(0.0, f64::max);
        let knuth =
            positions.iter().map(|p| best_time(|| minimax(p, no_repeats))).fold(0.0, f64::max);
        let (count, ratio) = (positions.len(), worst / knuth);
        println!("{name:<12}{count:>10}{mean:>8.1}{worst:>8.1}{knuth:>14.1}{ratio:>8.2}");
        target_met &= worst < MOST_MILLISECONDS;
    }
    for no_repeats in [false, true] {
        let record = play_every_secret(no_repeats);
        println!("{} secrets take {} guesses in all.", record.secrets, record.total_guesses);
    }
    Ok(if target_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn positions(no_repeats: bool) -> Result<Vec<Vec<Guess>>> {
    let secrets: Vec<Pegs> = Pegs::secrets(no_repeats).collect();
    let mut positions = vec![Vec::new()];
    for code in ["RRRR", "RRRG", "RRGG", "GGRB", "RGBY"] {
        for secret in &secrets {
            let position = vec![Guess::against(*secret, code.parse()?)];
            if !positions.contains(&position) {
                positions.push(position);
            }
        }
    }
    let codes: Vec<Pegs> = Pegs::secrets(false).collect();
    let mut draws = Seed::new("bench")?.draws("mastermind", 0);
    for _ in 0..RANDOM_GAMES {
        let secret = secrets[draws.below(secrets.len())];
        let guesses = [(); 3].map(|()| Guess::against(secret, codes[draws.below(codes.len())]));
        positions.extend([guesses[..2].to_vec(), guesses.to_vec()]);
    }
    Ok(positions)
}

/// The guess whose worst answer leaves the fewest secrets.
fn minimax(guesses: &[Guess], no_repeats: bool) -> Option<Pegs> {
    let fits = |secret: &Pegs| guesses.iter().all(|guess| guess.fits(*secret));
    let secrets: Vec<Pegs> = Pegs::secrets(no_repeats).filter(fits).collect();
    Pegs::secrets(false).min_by_key(|code| {
        let mut sizes = [[0; 5]; 5];
        for answer in secrets.iter().map(|secret| secret.answer(*code)) {
            sizes[usize::from(answer.sinks)][usize::from(answer.hits)] += 1;
        }
        (sizes.into_iter().flatten().max(), !fits(code))
    })
}

fn milliseconds<T>(work: impl Fn() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

fn best_time<T>(work: impl Fn() -> T) -> f64 {
    (0..REPEATS).map(|_| milliseconds(&work)).fold(f64::INFINITY, f64::min)
}
