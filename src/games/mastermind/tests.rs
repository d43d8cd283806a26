use std::collections::HashMap;

use super::strategy::split;
use super::*;
use crate::games::draws::Seed;

/// The least total by trying every guess at every turn, with no bound and no symmetry.
fn plain_optimum(secrets: &[Pegs], known: &mut HashMap<Vec<usize>, u32>) -> u32 {
    let key: Vec<usize> = secrets.iter().map(|secret| secret.number()).collect();
    if let Some(total) = known.get(&key) {
        return *total;
    }
    let total_after = |code| {
        let parts = split(secrets, code);
        let tells = parts.values().all(|part| part.len() < secrets.len());
        tells.then(|| parts.values().map(|part| plain_optimum(part, known)).sum::<u32>())
    };
    let total = secrets.len() as u32 + Pegs::secrets(false).filter_map(total_after).min().unwrap();
    known.insert(key, total);
    total
}

/// Plays at random until at most `most` secrets fit.
fn random_position(most: usize, draws: &mut Draws) -> Vec<Pegs> {
    let mut secrets: Vec<Pegs> = Pegs::secrets(false).collect();
    let secret = secrets[draws.below(secrets.len())];
    while secrets.len() > most {
        let guess = Guess::against(secret, Pegs::numbered(draws.below(pegs::ROWS)));
        secrets.retain(|other| guess.fits(*other));
    }
    secrets
}

#[test]
fn pruning_loses_nothing_against_trying_every_guess() {
    let mut draws = Seed::new("pruning").unwrap().draws("test", 0);
    for _ in 0..30 {
        let secrets = random_position(10, &mut draws);
        assert_eq!(search::exact(&secrets).total, plain_optimum(&secrets, &mut HashMap::new()));
    }
}

#[test]
fn off_the_opening_a_hint_among_a_hundred_secrets_is_still_optimal() {
    let mut draws = Seed::new("bounded").unwrap().draws("test", 0);
    for _ in 0..30 {
        let secrets = random_position(100, &mut draws);
        assert_eq!(search::bounded(&secrets).total, search::exact(&secrets).total);
    }
}

#[test]
fn hints_are_optimal_without_repeats_too() {
    let secrets: Vec<Pegs> = Pegs::secrets(true).collect();
    assert_eq!(play_every_secret(true).total_guesses as u32, search::exact(&secrets).total);
}

#[test]
fn the_hint_for_the_last_try_can_win() {
    let wasted: Guess = "RRRR=3,0".parse().unwrap();
    assert!(!wasted.fits(advise(&[wasted], false).unwrap().guess));
    assert!(wasted.fits(advise(&[wasted; TRIES - 1], false).unwrap().guess));
}
