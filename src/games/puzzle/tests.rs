use std::collections::HashSet;

use super::*;
use crate::games::draws::Seed;

fn draws(purpose: &str) -> Draws {
    Seed::new("puzzle tests").unwrap().draws(purpose, 0)
}

/// A game on a board that is in order but for its last tiles.
fn ending_with(tiles: &str) -> Puzzle {
    let first = (1..=SQUARES - tiles.split(' ').count()).map(|tile| format!("{tile} "));
    Puzzle::start(&(first.collect::<String>() + tiles).parse().unwrap()).unwrap()
}

fn slide(game: &mut Puzzle, direction: Direction, draws: &mut Draws) -> LastMove {
    game.play(&Move::Slide(direction)).unwrap();
    if game.awaits_chance() {
        let stored = game.draw_chance(draws).unwrap().to_string();
        game.apply_chance(&stored.parse().unwrap()).unwrap();
    }
    game.last_step(Some(0))
}

/// Plays at random, without changing which rows are sorted.
fn dawdle(game: &mut Puzzle, moves: usize, draws: &mut Draws) {
    for _ in 0..moves {
        let direction = Reshuffle::draw(game.board, 1, draws).0[0];
        slide(game, direction, draws);
    }
}

#[test]
fn a_deal_is_solvable_with_its_first_row_unsorted_and_its_gap_anywhere() {
    let mut draws = draws("deals");
    let mut gaps = [0; SQUARES];
    for _ in 0..5_000 {
        let board = Board::shuffled(&mut draws);
        assert_eq!(board.to_string().parse(), Ok(board));
        assert_eq!(board.sorted_rows(), 0);
        gaps[board.gap()] += 1;
    }
    assert!(gaps.iter().all(|count| (140..260).contains(count)), "{gaps:?}");
}

#[test]
fn each_row_pays_once_and_rows_sorted_at_the_start_never_do() {
    let mut game = ending_with("16 17 18 19 0 21 22 23 24 20");
    let mut play = |direction| slide(&mut game, direction, &mut draws("unused"));
    let step = play(Direction::Up);
    assert_eq!((step.score, step.rows), (2_500 + 3_000 - 1, vec![4, 5]));
    assert_eq!(step.events, [Event::Row, Event::Win]);

    let mut game = ending_with("16 17 18 0 20 22 21 24 19 23");
    let scores = [Direction::Up, Direction::Down, Direction::Up]
        .map(|direction| slide(&mut game, direction, &mut draws("unused")).score);
    assert_eq!(scores, [2_499, 2_498, 2_497]);
}

#[test]
fn move_800_loses_and_pays_for_a_reshuffle_that_never_comes() {
    let mut draws = draws("loss");
    let mut game = Puzzle::start(&Board::shuffled(&mut draws)).unwrap();
    dawdle(&mut game, MOST_MOVES - 1, &mut draws);
    assert_eq!((game.status(0), game.view(Some(0), false).next_reshuffle_in), (Status::Open, None));
    dawdle(&mut game, 1, &mut draws);
    assert_eq!((game.status(0), game.score(0)), (Status::Lost, -800 - 10 * 350));
    assert_eq!(game.last_step(Some(0)).events, [Event::Loss]);
    let lengths: Vec<usize> = game.legs.iter().map(|leg| leg.reshuffle.len()).collect();
    assert_eq!(lengths, [0, 10, 20, 30, 40, 50, 60, 70, 80, 90]);
}

#[test]
fn a_win_on_the_80th_move_pays_350_and_is_not_reshuffled() {
    let mut game = ending_with("0 23 24");
    let waiting = [Direction::Left, Direction::Right].repeat(39);
    for direction in waiting.into_iter().chain([Direction::Left; 2]) {
        slide(&mut game, direction, &mut draws("unused"));
    }
    assert_eq!((game.status(0), game.score(0)), (Status::Won, 3_000 - 80 - 350));
    assert_eq!(game.last_step(Some(0)).events, [Event::Row, Event::Win]);
}

#[test]
fn a_reshuffle_keeps_the_sorted_rows_sorts_no_other_and_turns_back_only_at_a_dead_end() {
    let mut draws = draws("reshuffles");
    for ending in ["16 17 18 0 20 22 21 24 19 23", "0 24", "22 23 21 24 0"] {
        let mut board = ending_with(ending).board;
        let sorted = board.sorted_rows();
        let slides = Reshuffle::draw(board, 500, &mut draws).0;
        for pair in slides.windows(2) {
            board = board.after(pair[0]).unwrap();
            assert_eq!(board.sorted_rows(), sorted);
            assert!(board.gap() >= sorted * SIDE);
            let open = Direction::ALL.map(|way| board.after(way).map(|b| b.sorted_rows()));
            let is_dead_end = open.iter().filter(|rows| **rows == Some(sorted)).count() == 1;
            assert_eq!(pair[1] == pair[0].opposite(), is_dead_end);
        }
    }
}

#[test]
fn a_stored_reshuffle_that_breaks_the_rules_is_refused() {
    let board = ending_with("0 24").board;
    let applied = |stored: &str| stored.parse::<Reshuffle>().unwrap().applied_to(board, 2);
    assert!(applied("rr").is_some());
    for broken in ["r", "rrr", "rl", "lr", "du", "ur"] {
        assert_eq!(applied(broken), None, "{broken}");
    }
}

/// Each hint is worked out from the history alone, as a new process would.
fn follow_hints(game: &mut Puzzle, draws: &mut Draws) {
    let mut seen = HashSet::new();
    let mut longest = usize::MAX;
    while game.status(0) == Status::Open {
        let hint = game.hint().unwrap();
        assert!(hint.solution_length <= longest, "the plan grew");
        assert!(seen.insert((game.legs.len(), game.board)), "the hints went round in a circle");
        assert_eq!(slide(game, hint.direction, draws).tile, hint.tile);
        longest =
            if game.stops_moves_typed_ahead() { usize::MAX } else { hint.solution_length - 1 };
    }
    assert_eq!(game.status(0), Status::Won);
}

#[test]
fn following_hints_from_the_deal_wins_through_the_reshuffle() {
    let mut draws = draws("hints");

    let mut game = Puzzle::start(&Board::shuffled(&mut draws)).unwrap();
    follow_hints(&mut game, &mut draws);
    assert_eq!(game.legs.len(), 2);
}

#[test]
fn hints_rescue_a_game_that_began_without_them() {
    let mut draws = draws("rescue");
    let mut game = ending_with("24 23 22 21 20 19 18 17 16 0");
    dawdle(&mut game, MOVES_PER_RESHUFFLE + 6, &mut draws);
    follow_hints(&mut game, &mut draws);
}

#[test]
#[ignore = "takes minutes unless optimised"]
fn following_hints_wins_game_after_game() {
    let mut draws = draws("many hints");
    for dawdled in [0; 30].into_iter().chain([3, 75, 85, 165]) {
        let mut game = Puzzle::start(&Board::shuffled(&mut draws)).unwrap();
        dawdle(&mut game, dawdled, &mut draws);
        follow_hints(&mut game, &mut draws);
    }
}
