//! The puzzle solver beside a plain beam search, in moves and in time.
//!
//! Run with `cargo bench --bench puzzle [-- FILE]`. `FILE` is a CSV file with the columns `tiles`
//! and `optimal_moves`, such as Korf and Felner's 50 boards. The solver is timed as a new `circolo`
//! process for each board, so its start-up counts. The two take turns, board by board.

mod baseline;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use circolo::internals::Seed;
use circolo::internals::puzzle::{Board, Direction};
use serde::Deserialize;

const RANDOM_BOARDS: usize = 50;
const MOST_TIMES_OPTIMAL: f64 = 1.05;

#[derive(Deserialize)]
struct KnownBoard {
    tiles: String,
    optimal_moves: usize,
}

#[derive(Default)]
struct Effort {
    lengths: Vec<usize>,
    seconds: f64,
}

impl Effort {
    fn add(&mut self, board: Board, solve: impl Fn(Board) -> Result<Vec<Direction>>) -> Result<()> {
        let start = Instant::now();
        let slides = solve(board)?;
        self.seconds += start.elapsed().as_secs_f64();
        ensure!(board.after_all(&slides) == Some(Board::in_order()), "{board} was not solved");
        self.lengths.push(slides.len());
        Ok(())
    }

    fn moves(&self) -> usize {
        self.lengths.iter().sum()
    }
}

fn main() -> Result<ExitCode> {
    let named = std::env::args().skip(1).find(|word| !word.starts_with("--")).map(PathBuf::from);
    let mut target_met = true;
    match named {
        Some(path) => target_met &= known_boards(&path)?,
        None => println!("Skipped the boards with known optima: no file of them was named."),
    }

    println!("\n{RANDOM_BOARDS} random boards");
    let mut draws = Seed::new("bench").expect("a short seed").draws("puzzle", 0);
    let boards: Vec<Board> = (0..RANDOM_BOARDS).map(|_| Board::shuffled(&mut draws)).collect();
    let [plain, ours] = race(&boards)?;
    target_met &= ours.moves() < plain.moves() && ours.seconds <= plain.seconds;

    if !target_met {
        println!("\nA target was missed.");
    }
    Ok(if target_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn known_boards(path: &Path) -> Result<bool> {
    let mut file = csv::Reader::from_path(path).context(path.display().to_string())?;
    let known: Vec<KnownBoard> = file.deserialize().collect::<Result<_, _>>()?;
    let board = |row: &KnownBoard| row.tiles.parse().ok().with_context(|| row.tiles.clone());
    let boards: Vec<Board> = known.iter().map(board).collect::<Result<_>>()?;
    let optimal: usize = known.iter().map(|row| row.optimal_moves).sum();
    println!("{} boards whose optimal solutions total {optimal} moves", boards.len());
    let [plain, ours] = race(&boards)?;
    let times_optimal = |effort: &Effort| effort.moves() as f64 / optimal as f64;
    for (name, effort) in [("plain beam", &plain), ("circolo", &ours)] {
        let hits = effort.lengths.iter().zip(&known).filter(|(n, row)| **n == row.optimal_moves);
        println!(
            "{name:<12}{:.4}x the optimum, optimal on {}",
            times_optimal(effort),
            hits.count()
        );
    }
    Ok(times_optimal(&ours) <= MOST_TIMES_OPTIMAL && ours.seconds <= plain.seconds)
}

fn race(boards: &[Board]) -> Result<[Effort; 2]> {
    let [mut plain, mut ours] = [Effort::default(), Effort::default()];
    for board in boards {
        plain.add(*board, |board| Ok(baseline::solve(board)))?;
        ours.add(*board, run_circolo)?;
    }
    println!("{:<12}{:>8}{:>18}", "", "moves", "seconds a board");
    for (name, effort) in [("plain beam", &plain), ("circolo", &ours)] {
        println!("{name:<12}{:>8}{:>18.3}", effort.moves(), effort.seconds / boards.len() as f64);
    }
    let moves = ours.moves() as f64 / plain.moves() as f64;
    println!("{:<12}{moves:>8.3}{:>18.3}", "ratio", ours.seconds / plain.seconds);
    Ok([plain, ours])
}

fn run_circolo(board: Board) -> Result<Vec<Direction>> {
    #[derive(Deserialize)]
    struct Solution {
        moves: Vec<String>,
    }
    let output = Command::new(env!("CARGO_BIN_EXE_circolo"))
        .args(["solve", "puzzle", &board.to_string(), "--format", "json"])
        .output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let read = |name: &String| Direction::ALL.into_iter().find(|way| way.name() == name);
    let solution: Solution = serde_json::from_slice(&output.stdout)?;
    solution.moves.iter().map(read).collect::<Option<_>>().context("a move is not a direction")
}
