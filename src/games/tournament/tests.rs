use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::plan::ROUNDS_PER_BLOCK;
use super::*;
use crate::games::cards::{Ace, Contest, Suit, codes};
use crate::games::draws::Seed;

fn plan(contest: Contest, dealing: Dealing, rounds: u64) -> Plan {
    Plan {
        contest,
        dealing,
        rounds: Rounds::new(rounds).unwrap(),
        seed: Seed::new("friday").unwrap(),
    }
}

fn play(plan: &Plan, threads: usize, instructions: Instructions) -> Tally {
    simulate(plan, Threads::new(threads).unwrap(), instructions, &|_| Continue(())).unwrap()
}

fn every_variant() -> impl Iterator<Item = (Contest, Dealing)> {
    let with_ace = |ace| {
        [Contest::Highest(ace), Contest::Lowest(ace)]
            .into_iter()
            .chain(Suit::ALL.map(|trump| Contest::Briscola(ace, trump)))
    };
    let contests = with_ace(Ace::Low).chain(with_ace(Ace::High)).chain([Contest::Equal]);
    contests.flat_map(|contest| Dealing::ALL.map(|dealing| (contest, dealing)))
}

/// The figures come from a separate program that follows the manual's account of the mapping.
#[test]
fn a_seed_deals_the_same_rounds_in_every_release() {
    let plan = plan(Contest::Highest(Ace::Low), Dealing::Block, 200_000);
    let pinned: Vec<String> = (plan.each_round().take(65_537))
        .filter(|round| [1, 2, 65_536, 65_537].contains(&round.round))
        .map(|round| codes(round.hands.as_flattened()))
        .collect();
    let expected = [
        "7H 3C KS KC JS KH QS 2S 3H 10S",
        "JD 6D 5D 7C 9S KD 2C 7H 4D 5C",
        "KC 9C JD 10C 8D KD JC 7D 2C QD",
        "QS 9D 2H JD JS QH AH 6S AS 10H",
    ];
    assert_eq!(pinned, expected);
    let tally = Tally { wins: [82_846, 82_421], draws: 34_733 };
    for threads in [1, 2, 3, 64] {
        assert_eq!(play(&plan, threads, Instructions::fastest()), tally);
    }
}

#[test]
fn alternate_dealing_gives_out_the_same_cards_by_turns() {
    let round = plan(Contest::Equal, Dealing::Alternate, 1).each_round().next().unwrap();
    assert_eq!(round.hands.map(|hand| codes(&hand)), ["7H KS JS QS 3H", "3C KC KH 2S 10S"]);
}

#[test]
fn the_fast_paths_match_the_reference_round_for_round() {
    for (contest, dealing) in every_variant() {
        let mut expected = Tally::default();
        for round in plan(contest, dealing, 100).each_round() {
            expected.count(round.winner);
            for instructions in [Instructions::Portable, Instructions::fastest()] {
                let so_far = play(&plan(contest, dealing, round.round), 1, instructions);
                assert_eq!(so_far, expected, "{contest:?}, {dealing:?}, {instructions:?}");
            }
        }
    }
}

#[test]
fn the_fast_paths_match_the_reference_past_the_end_of_a_block() {
    for (contest, dealing) in every_variant() {
        let plan = plan(contest, dealing, ROUNDS_PER_BLOCK + 33);
        let expected = plan.reference_tally();
        for instructions in [Instructions::Portable, Instructions::fastest()] {
            assert_eq!(play(&plan, 2, instructions), expected, "{contest:?}, {dealing:?}");
        }
    }
}

#[test]
fn every_card_is_equally_likely_in_every_place() {
    const ROUNDS: u64 = 260_000;
    // Chi-squared with 51 degrees of freedom falls outside this range about once in 10,000.
    const LIKELY: std::ops::Range<f64> = 20.0..101.0;
    let mut seen = [[0.0; 52]; 10];
    for round in plan(Contest::Equal, Dealing::Block, ROUNDS).each_round() {
        for (place, card) in round.hands.as_flattened().iter().enumerate() {
            seen[place][usize::from(card.number())] += 1.0;
        }
    }
    let expected = ROUNDS as f64 / 52.0;
    for (place, counts) in seen.iter().enumerate() {
        let spread: f64 = counts.iter().map(|count| (count - expected).powi(2) / expected).sum();
        assert!(LIKELY.contains(&spread), "place {place}: {spread}");
    }
}

#[test]
fn rounds_are_drawn_as_often_as_the_exact_chances_say() {
    const ROUNDS: u64 = 3_000_000;
    for (contest, chance) in [
        (Contest::Highest(Ace::Low), 6_753_363.0 / 38_720_339.0),
        (Contest::Lowest(Ace::High), 6_753_363.0 / 38_720_339.0),
        (Contest::Equal, 55_920_325.0 / 116_161_017.0),
        (Contest::Briscola(Ace::Low, Suit::Clubs), 65_379.0 / 1_626_905.0),
    ] {
        let tally = play(&plan(contest, Dealing::Alternate, ROUNDS), 2, Instructions::fastest());
        let assert_near = |count: u64, chance: f64| {
            let mean = ROUNDS as f64 * chance;
            let deviations = (count as f64 - mean) / (mean * (1.0 - chance)).sqrt();
            assert!(deviations.abs() < 4.0, "{contest:?}: {tally:?}");
        };
        assert_near(tally.draws, chance);
        assert_near(tally.wins[0], (1.0 - chance) / 2.0);
    }
}

#[test]
fn a_watcher_hears_of_every_round_and_can_stop_the_longest_tournament() {
    let (threads, instructions) = (Threads::new(3).unwrap(), Instructions::fastest());
    let heard = AtomicU64::new(0);
    let listen = |rounds| {
        if heard.fetch_add(rounds, Relaxed) < 300_000 { Continue(()) } else { Break(()) }
    };
    let run = |rounds| {
        simulate(&plan(Contest::Equal, Dealing::Block, rounds), threads, instructions, &listen)
    };
    assert_eq!(run(200_001).map(Tally::rounds), Some(200_001));
    assert_eq!(heard.load(Relaxed), 200_001);
    assert_eq!(run(MOST_ROUNDS), None);
}

#[test]
fn rounds_are_read_with_or_without_thousands_marks_and_within_their_limits() {
    for (typed, count) in [("1", 1), (" 1,000 ", 1000), ("1_000_000_000_000", MOST_ROUNDS)] {
        assert_eq!(typed.parse::<Rounds>().unwrap().get(), count);
    }
    for typed in ["", "0", "-1", "1,5", ",100", "1.000", "ten", "1000000000001", &"9".repeat(30)] {
        assert!(typed.parse::<Rounds>().is_err(), "{typed}");
    }
}
