//! Tournament rounds a second, and the time that poker's exact odds take.
//!
//! aya_poker ranks full poker hands, which is more work than these games ask. The floor is less:
//! it only draws the rounds' random words, from the same generator with the same instructions.
//!
//! Run with `cargo bench --bench cards`. The contestants take short turns, and each keeps its best,
//! so that other work on the machine weighs on none of them.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::Instant;

use aya_poker::base::Hand;
use aya_poker::deck::FullDeck;
use aya_poker::poker_rank;
use circolo::internals::cards::{Ace, Contest, Suit, read_cards};
use circolo::internals::poker::Advice;
use circolo::internals::tournament::{
    Dealing, Instructions, Plan, Rounds, Tally, Threads, simulate,
};
use circolo::internals::{Result, Seed};

const TURNS: usize = 60;
/// The peer's turn is the shorter, so it is the less likely to be interrupted.
const PEER_ROUNDS: u64 = 40_000;
const ROUNDS: u64 = 2_000_000;
const LEAST_RATIO: f64 = 3.0;
const MOST_SECONDS_FOR_ODDS: f64 = 1.0;

fn main() -> Result<ExitCode> {
    let targets_met = [one_thread()?, poker_odds()?];
    every_core()?;
    if targets_met.contains(&false) {
        println!("\nA target was missed.");
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}

fn one_thread() -> Result<bool> {
    let games = [
        Contest::Highest(Ace::Low),
        Contest::Lowest(Ace::Low),
        Contest::Equal,
        Contest::Briscola(Ace::Low, Suit::Hearts),
    ];
    println!("One thread, in millions of rounds a second (target: {LEAST_RATIO}x aya_poker)");
    println!("\"time\" is a round's, as a multiple of the floor of only drawing its random words");
    let headings = |name| format!("{name:>10}{:>8}{:>10}{:>8}", "ratio", "floor", "time");
    println!("{:<20}{:>10}{}{}", "", "aya_poker", headings("circolo"), headings("portable"));
    let mut target_met = true;
    for contest in games {
        for dealing in Dealing::ALL {
            let plan = plan(contest, dealing, ROUNDS)?;
            let expected = plan.reference_tally();
            let ours = |instructions| {
                rate(ROUNDS, || assert_eq!(play(&plan, Threads::ONE, instructions), Some(expected)))
            };
            let floor = |instructions: Instructions| {
                rate(ROUNDS, || instructions.only_draw_words(black_box(&plan)))
            };
            let [peer, fastest, fastest_floor, portable, portable_floor] = best_of(TURNS, || {
                let peer = rate(PEER_ROUNDS, peer_rounds);
                let (fastest, portable) = (Instructions::fastest(), Instructions::Portable);
                [peer, ours(fastest), floor(fastest), ours(portable), floor(portable)]
            });
            let name = format!("{}, {}", contest.name().as_str(), dealing.as_str());
            let figures = |rate: f64, floor: f64| {
                format!("{rate:>10.1}{:>7.1}x{floor:>10.1}{:>7.1}x", rate / peer, floor / rate)
            };
            println!(
                "{name:<20}{peer:>10.1}{}{}",
                figures(fastest, fastest_floor),
                figures(portable, portable_floor)
            );
            target_met &= fastest / peer >= LEAST_RATIO;
        }
    }
    Ok(target_met)
}

fn every_core() -> Result<()> {
    let rounds = 20 * ROUNDS;
    let plan = plan(Contest::Equal, Dealing::Block, rounds)?;
    let [one, all] = best_of(TURNS, || {
        [Threads::ONE, Threads::one_a_core()]
            .map(|threads| rate(rounds, || play(&plan, threads, Instructions::fastest())))
    });
    println!(
        "\nEvery core: {all:.1} million rounds of equal a second, {:.2}x one thread",
        all / one
    );
    Ok(())
}

fn poker_odds() -> Result<bool> {
    println!("\nA poker hint: exact odds and advice (target: under {MOST_SECONDS_FOR_ODDS} s)");
    let mut target_met = true;
    for held in ["7S 2H", "7S 2H KD 9C", "7S 2H KD 9C 4S"] {
        let cards = read_cards(held)?;
        let start = Instant::now();
        black_box(Advice::on(black_box(&cards))?);
        let seconds = start.elapsed().as_secs_f64();
        println!("{held:<20}{:>10.3} ms", seconds * 1e3);
        target_met &= seconds < MOST_SECONDS_FOR_ODDS;
    }
    Ok(target_met)
}

fn peer_rounds() -> [u64; 2] {
    let mut deck = FullDeck::with_seed(black_box(1));
    let mut wins = [0; 2];
    for _ in 0..PEER_ROUNDS {
        deck.reset();
        // Building the hand unchecked is the peer's quickest way.
        let mut deal = || {
            let mut hand = Hand::new();
            deck.deal(5).unwrap_or_default().iter().for_each(|card| hand.insert_unchecked(card));
            hand
        };
        let hands = [deal(), deal()];
        let (first, second) = (poker_rank(&hands[0]).0, poker_rank(&hands[1]).0);
        wins[0] += u64::from(first > second);
        wins[1] += u64::from(second > first);
    }
    wins
}

fn plan(contest: Contest, dealing: Dealing, rounds: u64) -> Result<Plan> {
    Ok(Plan { contest, dealing, rounds: Rounds::new(rounds)?, seed: Seed::new("benchmark")? })
}

fn play(plan: &Plan, threads: Threads, instructions: Instructions) -> Option<Tally> {
    simulate(black_box(plan), threads, instructions, &|_| ControlFlow::Continue(()))
}

/// In millions of rounds a second.
fn rate<T>(rounds: u64, work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    rounds as f64 / start.elapsed().as_secs_f64() / 1e6
}

fn best_of<const N: usize>(turns: usize, mut turn: impl FnMut() -> [f64; N]) -> [f64; N] {
    (0..turns).fold([0.0; N], |best, _| {
        let rates = turn();
        std::array::from_fn(|contestant| best[contestant].max(rates[contestant]))
    })
}
