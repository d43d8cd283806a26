//! Random boards, checked against the rules followed square by square.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::dice::Toss;
use super::track::Track;
use super::{Analysis, Board, Goose, Position, Square};
use crate::games::draws::{Draws, Seed};
use crate::games::{Game, Status};

type Squares = BTreeMap<(i32, i32), Square>;

const SIDE: i32 = 7;
/// Right, up, left, down.
const HEADINGS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const MIXED: &str = "G B J 0 1 -2 3 5";
const MOSTLY_CHAINS: &str = "G G G B B 1";

fn draws(seed: u64) -> Draws {
    Seed::new("goose").unwrap().draws("test", seed)
}

fn beside((row, column): (i32, i32)) -> impl Iterator<Item = (i32, i32)> {
    HEADINGS.into_iter().map(move |(up, right)| (row + up, column + right))
}

/// A walk that never touches itself, with S and T anywhere on it.
fn random_track(draws: &mut Draws, kinds: &str) -> Squares {
    let on_board = |at: &(i32, i32)| (1..=SIDE).contains(&at.0) && (1..=SIDE).contains(&at.1);
    let mut path = vec![(1 + draws.below(7) as i32, 1 + draws.below(7) as i32)];
    for _ in 0..=draws.below(24) {
        let touches_one = |at| beside(at).filter(|it| path.contains(it)).count() == 1;
        let open: Vec<_> = beside(path[path.len() - 1])
            .filter(|at| on_board(at) && !path.contains(at) && touches_one(*at))
            .collect();
        path.extend(open.get(draws.below(open.len().max(1))));
    }
    draws.shuffle(&mut path);
    let kinds: Vec<&str> = kinds.split(' ').collect();
    let others = std::iter::repeat_with(|| kinds[draws.below(kinds.len())]);
    let squares = ["S", "T"].into_iter().chain(others).map(|kind| kind.parse().unwrap());
    path.into_iter().zip(squares).collect()
}

/// One run a square.
fn text_of(squares: &Squares) -> String {
    let run = |at| format!("1 {}", squares.get(&at).unwrap_or(&Square::Empty));
    let row = |row| (1..=SIDE).map(|column| run((row, column))).collect::<Vec<_>>().join(".") + "$";
    format!("{SIDE} {SIDE}|{}", (1..=SIDE).map(row).collect::<String>())
}

fn neighbours(squares: &Squares, at: (i32, i32)) -> impl Iterator<Item = (i32, i32)> {
    beside(at).filter(|it| squares.contains_key(it))
}

fn is_one_track(squares: &Squares) -> bool {
    let mut reached: Vec<_> = squares.keys().take(1).copied().collect();
    let mut done = 0;
    while let Some(&at) = reached.get(done) {
        let new: Vec<_> = neighbours(squares, at).filter(|it| !reached.contains(it)).collect();
        reached.extend(new);
        done += 1;
    }
    let touching = || squares.keys().map(|at| neighbours(squares, *at).count());
    reached.len() == squares.len() && touching().all(|it| it <= 2) && touching().any(|it| it == 1)
}

/// A pawn that knows only its square and the one that it has its back to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SlowPawn {
    at: (i32, i32),
    behind: Option<(i32, i32)>,
}

impl SlowPawn {
    fn on_start(squares: &Squares) -> Self {
        let at = *squares.iter().find(|(_, square)| **square == Square::Start).unwrap().0;
        Self { at, behind: neighbours(squares, at).nth(1) }
    }

    fn ahead(self, squares: &Squares) -> Option<(i32, i32)> {
        neighbours(squares, self.at).find(|it| Some(*it) != self.behind)
    }

    fn walk(&mut self, squares: &Squares, steps: i32) {
        if steps < 0 {
            self.behind = self.ahead(squares);
        }
        for _ in 0..steps.abs() {
            *self =
                Self { at: self.ahead(squares).or(self.behind).unwrap(), behind: Some(self.at) };
        }
        if steps < 0 {
            self.behind = self.ahead(squares);
        }
    }

    /// The squares stopped on, and the points.
    fn turn(&mut self, squares: &Squares, mut steps: i32) -> (Vec<(i32, i32)>, i64) {
        let (mut stops, mut left, mut factor) = (Vec::new(), BTreeSet::new(), 1);
        loop {
            self.walk(squares, steps);
            stops.push(self.at);
            (steps, factor) = match squares[&self.at] {
                Square::Goose => (steps, 2),
                Square::Back => (-3, 1),
                square => return (stops, square.points() * factor),
            };
            if !left.insert((*self, steps)) {
                return (stops, 0);
            }
        }
    }
}

fn pair(position: Position) -> (i32, i32) {
    (position.row.into(), position.column.into())
}

fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(63);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn printing_and_reading_give_a_board_back(seed: u64) {
        let squares = random_track(&mut draws(seed), MIXED);
        let board: Board = text_of(&squares).parse().unwrap();
        let printed = board.to_string();
        let read: Board = printed.parse().unwrap();
        prop_assert_eq!(read.track().map(|(at, it)| (pair(at), it)).collect::<Squares>(), squares);
        prop_assert_eq!(read, board);
        for row in printed.split('|').nth(1).unwrap().split('$') {
            let kinds: Vec<_> = row.split('.').map(|run| run.split(' ').nth(1)).collect();
            prop_assert!(kinds.windows(2).all(|pair| pair[0] != pair[1]), "{row}");
        }
    }

    #[test]
    fn a_board_is_accepted_exactly_when_it_is_one_track(
        seed: u64,
        flips in prop::collection::vec((1..=SIDE, 1..=SIDE), 1..4),
    ) {
        let mut squares = random_track(&mut draws(seed), "1");
        for at in flips {
            match squares.get(&at) {
                None => squares.insert(at, Square::Goose),
                Some(Square::Start | Square::Target) => None,
                Some(_) => squares.remove(&at),
            };
        }
        prop_assert_eq!(text_of(&squares).parse::<Board>().is_ok(), is_one_track(&squares));
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "[0-3] [0-3]\\|([0-3 ]{0,2} ?[STGEé1-]{0,2}[.$\n]){0,9}") {
        if let Ok(file) = super::BoardFile::read("any", &text) {
            prop_assert!(file.current.track_length() >= 2);
        }
    }

    #[test]
    fn every_turn_ends_where_walking_it_square_by_square_does(seed: u64, chains: bool) {
        let mut draws = draws(seed);
        let squares = random_track(&mut draws, if chains { MOSTLY_CHAINS } else { MIXED });
        let track = Track::of(&text_of(&squares).parse().unwrap());
        let (mut pawn, mut slow) = (track.start(), SlowPawn::on_start(&squares));
        for _ in 0..30 {
            let toss = Toss::ALL[draws.below(6)];
            let landing = track.land(pawn, toss);
            let stops = track.stops(pawn, toss).take(landing.walks).map(|(_, it)| pair(it.position));
            let expected = slow.turn(&squares, toss.pips() as i32);
            prop_assert_eq!((stops.collect(), landing.points), expected);
            pawn = landing.pawn;
            prop_assert_eq!(pair(track.position(pawn)), slow.at);
        }
    }
}

/// Whether a sample's mean lies within five standard errors of `expected`.
fn agrees(sample: &[f64], expected: f64) -> bool {
    let count = sample.len() as f64;
    let mean = sample.iter().sum::<f64>() / count;
    let variance = sample.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / count;
    (mean - expected).abs() <= 5.0 * (variance / count).sqrt() + 5.0 / count
}

/// The game's length, whether it finished, and how many turns ended on each square.
fn simulate(board: &Board, draws: &mut Draws) -> (f64, bool, BTreeMap<Position, f64>) {
    let first_line = r#"{"players":["A","B","C","D"],"board":{"name":"random"}}"#;
    let mut game = Goose::start(&format!("{first_line}\n{board}").parse().unwrap()).unwrap();
    let mut ended = BTreeMap::new();
    while game.status(0) == Status::Open {
        game.play(&"roll".parse().unwrap()).unwrap();
        game.apply_chance(&game.draw_chance(draws).unwrap()).unwrap();
        let turn = game.last_step(Some(0));
        *ended.entry(turn.position).or_default() += f64::from(!turn.jailed);
    }
    let view = game.view(Some(0), true);
    (view.round as f64, view.end == Some(super::End::Finish), ended)
}

#[test]
fn the_analysis_agrees_with_played_games_on_random_boards() {
    let mut compared = 0;
    for seed in 0..25 {
        let mut draws = draws(seed);
        let board: Board = text_of(&random_track(&mut draws, MIXED)).parse().unwrap();
        let analysis = Analysis::of(&board).unwrap();
        // Games of 10,000 rounds are too slow to sample; other tests give their exact chances.
        if analysis.never_finishes > 0.0 {
            continue;
        }
        compared += 1;
        let games: Vec<_> = (0..1000).map(|_| simulate(&board, &mut draws)).collect();
        let rounds: Vec<f64> = games.iter().map(|game| game.0).collect();
        assert!(games.iter().all(|game| game.1), "{board}");
        assert!(agrees(&rounds, analysis.mean_rounds), "{board}");
        let squared: Vec<f64> =
            rounds.iter().map(|it| (it - analysis.mean_rounds).powi(2)).collect();
        assert!(agrees(&squared, analysis.standard_deviation.powi(2)), "{board}");
        assert!(rounds.iter().all(|it| *it >= analysis.fewest_rounds as f64), "{board}");
        for square in &analysis.squares {
            let ended = games.iter().map(|game| *game.2.get(&square.position).unwrap_or(&0.0));
            assert!(agrees(&ended.collect::<Vec<_>>(), square.turns_ended), "{board} {square:?}");
        }
    }
    assert!(compared >= 15, "only {compared} boards were compared");
}

#[test]
fn a_game_on_the_sample_board_lasts_12_475_rounds() {
    let board = include_str!("../../../fixtures/goose/sample.txt").parse().unwrap();
    assert_eq!(format!("{:.3}", Analysis::of(&board).unwrap().mean_rounds), "12.475");
}
