//! How many of the possible faults are tried, and which.

use circolo::internals::{Draws, Seed};

pub fn draws(name: &str) -> Draws {
    Seed::new("faults").unwrap().draws(name, 0)
}

/// `CIRCOLO_FAULTS` is `all`, or how many times the usual sample to take.
pub fn sample_size(usual: usize) -> Option<usize> {
    match std::env::var("CIRCOLO_FAULTS").as_deref() {
        Ok("all") => None,
        Ok(times) => Some(usual * times.parse::<usize>().expect("CIRCOLO_FAULTS")),
        Err(_) => Some(usual),
    }
}

/// Takes from the groups in turn, so that a few syncs are not lost among many writes.
pub fn sample<T>(mut groups: Vec<Vec<T>>, usual: usize, draws: &mut Draws) -> Vec<T> {
    draws.shuffle(&mut groups);
    let mut ranked = Vec::new();
    for mut group in groups {
        draws.shuffle(&mut group);
        ranked.extend(group.into_iter().enumerate());
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.truncate(sample_size(usual).unwrap_or(usize::MAX));
    ranked.into_iter().map(|(_, item)| item).collect()
}
