//! Trains the puzzle solver's network from nothing but its own searches.
//!
//! `cargo run --release --example train_puzzle_network src/games/puzzle/solver/network.bin`
//!
//! A short beam search from a board gives a better estimate than the network's first glance, and
//! the network learns to give that estimate at once. The next board is one that the search liked,
//! so the network is corrected where it was too hopeful. The seed is fixed, and so is the result.

mod model;

use anyhow::{Context, Result};
use circolo::internals::puzzle::solver::network::Network;
use circolo::internals::puzzle::solver::{Beam, manhattan};
use circolo::internals::puzzle::{Board, Direction, GAP, SIDE};
use circolo::internals::{Draws, Seed};

use model::{Example, Model};

const EXAMPLES_PER_ROUND: usize = 16_384;
const BATCH: usize = 4_096;
/// Batches are drawn from at most this many of the latest rounds.
const ROUNDS_REMEMBERED: usize = 128;
/// Stops early estimates, which feed on each other, from running away.
const MOST_EXTRA: f32 = 50.0;
const MOST_MOVES_FROM_ONE_START: usize = 150;

struct Stage {
    rounds: usize,
    /// The beam that labels each example.
    width: usize,
    depth: usize,
    batches_per_round: usize,
    /// The learning rate falls from this to nothing over the stage.
    rate: f32,
}

const STAGES: [Stage; 3] = [
    Stage { rounds: 120, width: 8, depth: 12, batches_per_round: 16, rate: 0.005 },
    Stage { rounds: 500, width: 16, depth: 14, batches_per_round: 20, rate: 0.003 },
    Stage { rounds: 350, width: 32, depth: 18, batches_per_round: 24, rate: 0.001 },
];

fn main() -> Result<()> {
    let path = std::env::args().nth(1).context("Name the file to write the weights to.")?;
    let mut draws = Seed::new("network").expect("a short seed").draws("training", 0);
    let mut model = Model::random(&mut draws);
    let mut examples = Vec::new();
    let mut round = 0;
    for stage in STAGES {
        for done in 0..stage.rounds {
            round += 1;
            explore(
                &Network::from_bytes(&model.to_bytes()),
                &stage,
                round,
                &mut draws,
                &mut examples,
            );
            let remembered = (2 + round / 6).min(ROUNDS_REMEMBERED) * EXAMPLES_PER_ROUND;
            examples.drain(..examples.len().saturating_sub(remembered));

            let rate = stage.rate * (1.0 - done as f32 / stage.rounds as f32);
            let errors = (0..stage.batches_per_round)
                .map(|_| model.learn(&batch(&examples, &mut draws), rate));
            let error = (errors.sum::<f32>() / stage.batches_per_round as f32).sqrt();
            if round.is_multiple_of(20) {
                println!("Round {round}: the estimates are off by {error:.3} moves.");
            }
        }
        std::fs::write(&path, model.to_bytes()).with_context(|| format!("Cannot write {path}"))?;
    }
    Ok(())
}

/// Adds one round's examples.
fn explore(
    network: &Network,
    stage: &Stage,
    round: usize,
    draws: &mut Draws,
    examples: &mut Vec<Example>,
) {
    let wanted = examples.len() + EXAMPLES_PER_ROUND;
    let mut beam = Beam::new(stage.width);
    while examples.len() < wanted {
        let (mut board, most_moves) = starting_board(round, draws);
        for _ in 0..most_moves.div_ceil(stage.depth) {
            beam.start(network, board);
            let solution = (0..stage.depth).find_map(|_| beam.advance(network, stage.width));
            let moves = match (&solution, beam.best_estimate()) {
                (Some(solution), _) => solution.len() as f32,
                (None, Some(estimate)) => stage.depth as f32 + estimate,
                (None, None) => break,
            };
            let manhattan = manhattan(&board);
            let extra = (moves - f32::from(manhattan)).min(MOST_EXTRA);
            examples.push(Example { tiles: *board.tiles(), manhattan, extra });

            let chosen = draws.below(beam.boards().len());
            match beam.boards().nth(chosen) {
                Some(next) if solution.is_none() => board = next,
                _ => break,
            }
        }
    }
}

/// A board, and how far to follow it. Only boards near the goal tie the estimates to real lengths,
/// so training begins with those, and always keeps some.
fn starting_board(round: usize, draws: &mut Draws) -> (Board, usize) {
    if draws.below(STAGES[0].rounds) < round && draws.below(8) > 0 {
        return (Board::shuffled(draws), MOST_MOVES_FROM_ONE_START);
    }
    let length = 1 + draws.below(20 + 2 * round.min(STAGES[0].rounds));
    let (mut board, mut slides, mut last) = (Board::in_order(), 0, None);
    while slides < length || board.is_in_order() {
        let way = Direction::ALL[draws.below(Direction::ALL.len())];
        if let Some(next) = board.after(way).filter(|_| Some(way.opposite()) != last) {
            (board, slides, last) = (next, slides + 1, Some(way));
        }
    }
    (board, length.min(MOST_MOVES_FROM_ONE_START))
}

fn batch(examples: &[Example], draws: &mut Draws) -> Vec<Example> {
    let mut batch: Vec<Example> =
        (0..BATCH).map(|_| examples[draws.below(examples.len())]).collect();
    batch.iter_mut().step_by(2).for_each(mirror);
    batch
}

/// A board and its reflection in the diagonal need the same number of moves.
fn mirror(example: &mut Example) {
    let across = |square: usize| square % SIDE * SIDE + square / SIDE;
    example.tiles = std::array::from_fn(|square| match example.tiles[across(square)] {
        GAP => GAP,
        tile => across(usize::from(tile) - 1) as u8 + 1,
    });
}
